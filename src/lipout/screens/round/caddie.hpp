#pragma once

#include <lipout/play/caddie.hpp>
#include <lipout/presenter/hud.hpp>
#include <lipout/presenter/shot_setup.hpp>

#include <functional>
#include <memory>
#include <optional>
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

/// The caddie as a part of a screen. Once asked, it thinks in the background, each time for longer,
/// and sets the player up for its advice unless they have begun to choose for themselves. Its last
/// answer does not depend on how fast the machine is.
class Caddie {
public:
    Caddie(const Context& context, ShotSetup& setup) : context_(context), setup_(setup) {}

    /// About the ball whose turn it is. Ask again when the wind changes.
    Requests ask(const Round& round, const LoadedCoursePtr& loaded);

    /// Call it when the ball is hit or moved, or the course changes.
    void dismiss();

    /// `clock` is the world's, for the countdown to a moving obstacle's gap.
    void draw(Canvas& canvas, const Camera& camera, const HudLayout& layout, double clock) const;

    [[nodiscard]] bool is_asked() const { return is_thinking() || display_; }
    [[nodiscard]] bool is_thinking() const { return receiver_.is_waiting(); }
    [[nodiscard]] const std::optional<CaddieDisplay>& display() const { return display_; }

private:
    Requests think(const Round& round, const LoadedCoursePtr& loaded,
                   std::function<Golfer()> golfer, std::size_t pass);

    const Context& context_;
    ShotSetup& setup_;
    Receiver receiver_;
    std::optional<CaddieDisplay> display_;
    Swing left_as_;  ///< The player's swing as the caddie found it, or last set it.
};

}  // namespace lipout
