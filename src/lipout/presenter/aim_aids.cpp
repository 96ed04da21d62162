#include <lipout/presenter/aim_aids.hpp>

namespace lipout {

void AimAids::step_up(const World& world, const Lie& lie, Vec3 cup, const Assists& assists) {
    constexpr double furthest_read = 25.0;  // Metres.
    *this = {};
    assists_ = assists;
    const bool by_the_green = lie.surface == SurfaceId::green || lie.surface == SurfaceId::fringe;
    if (assists.slope_grid && by_the_green && distance(lie.position, cup) < furthest_read) {
        grid_ = SlopeGrid(world, lie.position, cup);
    }
}

void AimAids::update(const World& world, const Air& air, const Bag& bag, const ShotSetup& setup) {
    const Swing swing = setup.swing_on_the_meter();
    Air steady = air;
    steady.gusts = {};
    steady.wind = assists_.arc_in_wind ? air.wind : Vec3{};
    if (swing != swing_ || steady != air_) {
        preview_ = preview_of(world, steady, bag, swing, setup.lie(), assists_.putt_break);
        swing_ = swing;
        air_ = steady;
    }
}

void AimAids::draw(Canvas& canvas, const Camera& camera, Vec2 viewport, double clock) const {
    grid_.draw(canvas, camera, viewport, clock);
    if (swing_ && (assists_.arc || swing_->kind == SwingKind::putt)) {
        draw_preview(canvas, camera, viewport, preview_);
    }
}

}  // namespace lipout
