#include <lipout/scene/hole_map.hpp>

#include <lipout/course/bake.hpp>
#include <lipout/scene/course_scene.hpp>
#include <lipout/scene/land_map.hpp>
#include <lipout/scene/palette.hpp>
#include <lipout/scene/stakes.hpp>
#include <lipout/shapes/polygon.hpp>
#include <lipout/view/paint.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace lipout {
namespace {

constexpr Color no_ground = rgb(0x223D30);

HoleMap map_framing(const BakedHole& hole, Vec2 pixels) {
    HoleMap map;
    if (const Vec2 way = plan(hole.cup - hole.tee); length(way) > 1e-6) {
        map.ahead = normalize(way);
    }
    const Vec2 right = perpendicular(map.ahead);
    Box2 box;
    for (const Vec3 point : hole.line) {
        box.add({dot(plan(point - hole.tee), right), dot(plan(point - hole.tee), map.ahead)});
    }
    const Vec2 needed = box.size() + 2.0 * std::min(0.3 * hole.length + 0.5, 32.0);
    map.centre = plan(hole.tee) + box.centre().x * right + box.centre().y * map.ahead;
    map.extent = pixels * std::max(needed.x / pixels.x, needed.y / pixels.y);
    return map;
}

/// The rough turns to waste where it does in shaders/turf.glsl, but with no grain.
Color flat_color(const MapSource& source, SurfaceId surface, Vec2 point) {
    const SurfaceLook look = look_of(surface, source.course.course.climate);
    if (look.finish != Finish::wild) {
        return look.color;
    }
    const LandMap& land = source.land;
    const double wild = std::clamp(5.0 * wildness_at(land, point) - 2.0, 0.0, 1.0);
    const Color waste = blend(land.waste[0], land.waste[1], 0.45);
    // Out of bounds is darker, or waste would hide where it starts.
    return blend(look.color, surface == SurfaceId::rough ? waste : brightened(waste, 0.8), wild);
}

/// Slopes are shaded as if lit from the top left, as on printed maps.
Color map_color(const MapSource& source, const HoleMap& map, Vec2 place) {
    const auto ground = source.course.world.ground_at(map.plan_from_picture(place));
    if (!ground) {
        return no_ground;
    }
    const double facing = dot(plan(ground->normal), map.ahead - perpendicular(map.ahead));
    return brightened(flat_color(source, ground->surface, plan(ground->position)),
                      1.0 + std::clamp(0.5 * facing, -0.3, 0.2));
}

/// The trees, and the edges of the penalty areas.
Canvas map_symbols(const BakedCourse& course, const HoleMap& map, Vec2 pixels) {
    Canvas canvas;
    for (const PlacedTree& tree : course.trees) {
        const Vec2 centre = map.picture_from_plan(plan(tree.foot)) * pixels;
        const double radius = tree.crown_radius * pixels.x / map.extent.x;
        if (Box2{Vec2{-radius}, pixels + radius}.contains(centre)) {
            canvas.fill_disc(centre, radius, rgb(0x22452F));
            canvas.fill_disc(centre - 0.18 * radius, 0.72 * radius, brightened(tree.color, 0.85));
        }
    }
    for (const PenaltyArea& marked : course.course.penalty_areas) {
        for (std::vector<Vec2>& ring : rings_of(marked.area)) {
            for (Vec2& point : ring) {
                point = map.picture_from_plan(point) * pixels;
            }
            canvas.stroke({.points = std::move(ring), .width = 1.5, .closed = true},
                          color_of(marked));
        }
    }
    return canvas;
}

}  // namespace

MapSource::MapSource(const CourseScene& scene) : MapSource(scene.course(), scene.land()) {}

Vec2 HoleMap::picture_from_plan(Vec2 point) const {
    return Vec2{dot(point - centre, perpendicular(ahead)), -dot(point - centre, ahead)} / extent +
           0.5;
}

Vec2 HoleMap::plan_from_picture(Vec2 place) const {
    const Vec2 offset = (place - 0.5) * extent;
    return centre + offset.x * perpendicular(ahead) - offset.y * ahead;
}

HoleMap hole_map(const MapSource& source, int hole, int columns, int rows) {
    const Vec2 pixels{std::max(columns, 1), std::max(rows, 1)};
    return painted_map(source, map_framing(source.course.holes[hole], pixels), columns, rows);
}

HoleMap close_map(const MapSource& source, Vec3 ball, Vec3 cup, double relief, int columns,
                  int rows) {
    const Vec2 pixels{columns, rows};
    const Vec2 way = plan(cup - ball);
    HoleMap map{.centre = plan(ball) + way / 2.0,
                .ahead = plan(heading_vector(heading_of(way))),
                .extent = pixels / pixels.y * (1.3 * length(way) + 4.0)};
    Image image{columns, rows};
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const Vec2 place = (Vec2{column, row} + 0.5) / pixels;
            const auto ground = source.course.world.ground_at(map.plan_from_picture(place));
            Color& color = image(column, row) =
                ground ? flat_color(source, ground->surface, plan(ground->position)) : no_ground;
            if (ground && ground->surface == SurfaceId::green) {
                // In steps, whose edges are contours.
                const Color wash =
                    height_wash(std::round(4.0 * (ground->position.y - cup.y) / relief) / 4.0);
                color = blend(color, wash, wash.alpha / 200.0);
                color.alpha = 255;
            }
        }
    }
    map.picture = std::make_shared<const Image>(std::move(image));
    return map;
}

HoleMap painted_map(const MapSource& source, HoleMap map, int columns, int rows) {
    Image image{std::max(columns, 1), std::max(rows, 1)};
    const Vec2 pixels{image.columns(), image.rows()};
    for (int row = 0; row < image.rows(); ++row) {
        for (int column = 0; column < image.columns(); ++column) {
            const auto sample = [&](double x, double y) {  // Four, on a turned grid.
                return map_color(source, map, Vec2{column + x, row + y} / pixels);
            };
            image(column, row) = blend(blend(sample(0.375, 0.125), sample(0.875, 0.375), 0.5),
                                       blend(sample(0.125, 0.625), sample(0.625, 0.875), 0.5), 0.5);
        }
    }
    map.picture = std::make_shared<const Image>(
        paint(map_symbols(source.course, map, pixels), std::move(image)));
    return map;
}

}  // namespace lipout
