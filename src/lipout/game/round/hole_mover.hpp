#pragma once

#include <lipout/game/background.hpp>
#include <lipout/game/hud/hud.hpp>
#include <lipout/game/mode.hpp>
#include <lipout/game/venue.hpp>

#include <memory>
#include <optional>

namespace lipout {

/// Lets the player put the tee and the cup of a hole anywhere that a ball can stay, seen from
/// above. It ends by playing the hole.
class HoleMover : public Mode {
public:
    /// `hole` is an index in `BakedCourse::holes`.
    HoleMover(const Context& context, std::shared_ptr<const Venue> venue, int hole);

    Requests update(const Input& input) override;
    [[nodiscard]] Frame draw(Vec2 viewport, double seconds_since_tick) const override;

private:
    [[nodiscard]] Camera camera(Vec2 viewport) const;
    [[nodiscard]] ActionButtons buttons(const HudLayout& layout) const;
    [[nodiscard]] std::optional<Vec3> ground_at_cursor(Vec2 viewport) const;
    void move_cursor(const Input& input, bool pointer_is_free);
    Requests place(std::optional<Vec3> point);

    const Context& context_;
    std::shared_ptr<const Venue> venue_;
    int hole_;
    Vec3 tee_;
    Vec3 cup_;
    bool placing_cup_ = false;
    Vec2 cursor_{0.5};  ///< As a share of the viewport.
    Vec2 centre_;       ///< Of the view, in the plan.
    double zoom_ = 1.0;
    Background<std::shared_ptr<const Venue>> moved_;
};

/// The venue with one hole, by its index, running straight from `tee` to `cup`.
[[nodiscard]] std::shared_ptr<const Venue> with_hole_moved(const Venue& venue, int hole, Vec3 tee,
                                                           Vec3 cup);

}  // namespace lipout
