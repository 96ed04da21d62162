#pragma once

#include <lipout/play/caddie.hpp>
#include <lipout/play/golfer.hpp>
#include <lipout/presenter/hud.hpp>
#include <lipout/presenter/shot_setup.hpp>

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lipout {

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
[[nodiscard]] CaddieDisplay caddie_display(const Round& round, const CourseScene& scene,
                                           Golfer golfer, int effort);

/// The caddie as a part of a screen. Once asked, it thinks in the background, each time for longer,
/// and sets the player up for its advice unless they have begun to choose for themselves. Its last
/// answer does not depend on how fast the machine is.
class Caddie {
public:
    Caddie(const Context& context, ShotSetup& setup) : context_(context), setup_(setup) {}

    /// About the ball whose turn it is. Ask again when the wind changes.
    Requests ask(const Round& round, const LoadedCoursePtr& loaded, const Golfer& golfer);

    /// Call it when the ball is hit or moved, or the course changes.
    void dismiss();

    /// `clock` is the world's, for the countdown to a moving obstacle's gap.
    void draw(Canvas& canvas, const Camera& camera, const HudLayout& layout, double clock) const;

    /// In place of the card, for a room or a phone.
    [[nodiscard]] std::string advice(double clock) const;

    [[nodiscard]] bool is_asked() const { return is_thinking() || display_; }
    [[nodiscard]] bool is_thinking() const { return receiver_.is_waiting(); }
    [[nodiscard]] const std::optional<CaddieDisplay>& display() const { return display_; }

private:
    Requests think(const Round& round, const LoadedCoursePtr& loaded, const Golfer& golfer,
                   std::size_t pass);

    const Context& context_;
    ShotSetup& setup_;
    Receiver receiver_;
    std::optional<CaddieDisplay> display_;
    bool left_handed_ = false;
    Swing left_as_;  ///< The player's swing as the caddie found it, or last set it.
};

}  // namespace lipout
