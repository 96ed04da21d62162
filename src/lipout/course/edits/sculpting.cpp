#include <lipout/course/edits/sculpting.hpp>

#include <lipout/course/ground_heights.hpp>
#include <lipout/shapes/polygon.hpp>

#include <optional>
#include <utility>
#include <vector>

namespace lipout {
namespace {

/// Draws the ground about a point towards the plane that fits a ring round it best.
template <typename Height>
Landform smoothing_dab(Landform dab, Vec2 centre, const Height& height_at) {
    constexpr int samples = 12;
    const double reach = 0.7 * dab.radius;
    dab.spine = {centre};
    dab.strength = 0.6;
    for (const Vec2 arm : regular_polygon({}, reach, samples)) {
        const double height = height_at(centre + arm);
        dab.height += height / samples;
        dab.slope += arm * height * 2.0 / (samples * reach * reach);
    }
    dab.slope = clamp(dab.slope, -100.0, 100.0);  // As a course file allows.
    return dab;
}

}  // namespace

Course sculpted(Course course, const GroundBrush& brush, std::span<const Vec2> stroke,
                const BakedCourse& baked) {
    using Kind = GroundBrush::Kind;
    const std::optional<GroundPoint> start = floor_of(baked, {stroke.front()});
    Landform form{.spine = {stroke.begin(), stroke.end()},
                  .radius = brush.radius,
                  .contour = start && start->surface == SurfaceId::green};
    std::vector<Landform>& landforms = course.ground.landforms;
    if (brush.kind == Kind::raise || brush.kind == Kind::lower) {
        form.height = brush.kind == Kind::raise ? brush.height : -brush.height;
        landforms.push_back(std::move(form));
        return course;
    }

    const GroundHeights heights(course.ground, course.seed);
    const auto height_at = [&](Vec2 point) {
        const auto floor = form.contour ? floor_of(baked, {point}) : std::nullopt;
        return floor ? floor->position.y : heights.height(point);
    };
    form.kind = Landform::Kind::level;
    if (brush.kind == Kind::flatten) {
        form.height = height_at(stroke.front());
        form.plateau = brush.radius / 2.0;
        landforms.push_back(std::move(form));
        return course;
    }
    const double spacing = brush.radius / 2.0;
    const auto dabs = static_cast<int>(polyline_length(stroke) / spacing);
    for (int dab = 0; dab <= dabs; ++dab) {
        landforms.push_back(smoothing_dab(form, point_along(stroke, dab * spacing), height_at));
    }
    return course;
}

}  // namespace lipout
