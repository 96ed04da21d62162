#pragma once

#include <lipout/presenter/hud.hpp>
#include <lipout/presenter/shot_setup.hpp>
#include <lipout/screens/round/caddie_display.hpp>

#include <functional>
#include <optional>

namespace lipout {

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
