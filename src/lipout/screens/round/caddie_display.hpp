#pragma once

#include <lipout/play/caddie.hpp>
#include <lipout/scene/hole_map.hpp>

#include <memory>
#include <string_view>
#include <vector>

namespace lipout {

/// What the caddie knows of the person that it advises.
struct Golfer {
    std::shared_ptr<const Bag> bag;
    Scatter scatter;
    int measured_clubs = 0;  ///< On the range; with none, the scatter is a scratch golfer's.
};

/// From the bytes of the range's file; one that is empty or damaged teaches nothing. With a
/// monitor, the person's real shots give both distances and scatter. With the meter, only its
/// shots count, and the distances stay those of `bag`.
[[nodiscard]] Golfer golfer_from(std::string_view practice_file, bool has_monitor,
                                 const BakedCourse& course, std::shared_ptr<const Bag> bag);

/// Advice, with all that it takes to show it.
struct CaddieDisplay {
    Golfer golfer;
    Advice advice;
    Vec3 ball{};
    Vec3 cup{};
    Reach reach;             ///< Of the swing from its lie, on level ground in calm air.
    std::vector<Vec3> line;  ///< Of the true shot.
    HoleMap map;             ///< Of the ground round the cloud, with the shot coming up it.
    bool is_minigolf = false;
};

inline constexpr Vec2 cloud_map_size{196.0, 140.0};  ///< Layout units.

/// Takes as long as `advise`, so it belongs in the background.
[[nodiscard]] CaddieDisplay caddie_display(const Round& round, const BakedCourse& course,
                                           Golfer golfer, int effort);

}  // namespace lipout
