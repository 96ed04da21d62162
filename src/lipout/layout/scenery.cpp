#include <lipout/layout/scenery.hpp>

#include <lipout/layout/plan_geometry.hpp>
#include <lipout/shapes/clipping.hpp>
#include <lipout/shapes/polygon.hpp>

#include <algorithm>
#include <iterator>

// Lengths are in metres.

namespace lipout {
namespace {

/// A coastline has the land on its left. Of the pieces that the coast cuts the extent into, the sea
/// is those on its right.
Shapes sea_of(const SitePlan& plan, std::span<const Polyline> lines) {
    const Box2 wider = grown(plan.extent(), 10.0);
    std::vector<Polyline> coasts;
    for (const PlanFeature& coast : plan.all(MapKind::coast)) {
        std::ranges::move(stretches_of(coast.line, wider, {}), std::back_inserter(coasts));
    }
    Shapes pieces = coasts.empty()
                        ? Shapes()
                        : subtract(Shapes{shape_of(plan.extent())}, band_round(coasts, 0.3));
    pieces = to_the_side_of(coasts, std::move(pieces));
    std::erase_if(pieces, [&](const Shape& piece) {
        const auto drowned = std::ranges::count_if(
            lines, [&](const Polyline& line) { return contains(piece, line.back()); });
        return 2 * drowned > std::ssize(lines);
    });
    return simplified(std::move(pieces), 0.4);
}

bool is_hidden(const PlanFeature& way) {
    const Tags& tags = way.source->tags;
    return is_tagged(tags, "tunnel") || is_tagged(tags, "intermittent") ||
           (way.tag("surface") == "grass" && !is_tagged(tags, "bridge")) ||
           way.tag("footway") == "sidewalk";
}

/// Of a footbridge. Longer ones are viaducts, whose height the map does not give.
constexpr double longest_bridge = 120.0;

Track bridge_along(Polyline points, double width) {
    // Its ends are often drawn at the water's edge, and must stand further up the bank.
    constexpr double abutment = 1.5;
    for (int end = 0; end < 2; ++end) {
        points.back() += abutment * normalize(points.back() - points[points.size() - 2]);
        std::ranges::reverse(points);
    }
    std::ranges::transform(points, points.begin(), to_centimetres);
    return {.kind = Track::Kind::bridge,
            .rod = {.points = std::move(points), .width = width},
            .smooth = false,
            .height = 0.4,
            .surface = SurfaceId::path,
            .color = rgb(0x9A8468)};
}

}  // namespace

void add_regions(Course& course, const SitePlan& plan, const MownGround& mown,
                 std::span<const Polyline> lines, const OutOfBounds& out) {
    const auto add = [&](SurfaceId surface, const Shapes& shapes, bool smooth) {
        for (const Shape& shape : simplified(shapes, 0.12)) {
            const Box2 box = bounds_of(shape.outer);
            const bool is_cut_off =
                !plan.extent().contains(box.low - 1.0) || !plan.extent().contains(box.high + 1.0);
            constexpr double largest_bunker = 3000.0;  // More sand than this is a beach or a waste.
            const bool is_flat =
                surface == SurfaceId::sand && signed_area(shape.outer) > largest_bunker;
            const bool is_oblong = surface == SurfaceId::tee && shape.outer.size() <= 8;
            if (signed_area(shape.outer) > 0.5) {
                course.regions.push_back({surface,
                                          area_for(shape, smooth && !is_cut_off && !is_oblong),
                                          is_flat ? std::optional(0.0) : std::nullopt});
            }
        }
    };
    add(SurfaceId::out_of_bounds, unite(together({out.beyond_outline, out.marked})), false);
    // Grass that is laid over out of bounds is in bounds again.
    add(SurfaceId::rough, subtract(plan.shapes(MapKind::rough), out.marked), true);
    add(SurfaceId::fairway, mown.fairways, true);
    add(SurfaceId::fairway, subtract(plan.shapes(MapKind::driving_range), out.marked), false);
    add(SurfaceId::path, plan.shapes(MapKind::pavement), false);
    add(SurfaceId::water, unite(together({plan.shapes(MapKind::water), sea_of(plan, lines)})),
        true);
    add(SurfaceId::sand, unite(plan.shapes(MapKind::sand)), true);
    add(SurfaceId::tee, mown.tees, true);
    add(SurfaceId::green, mown.greens, true);
    course.regions = in_usual_order(std::move(course.regions));
}

void add_paths(Course& course, const SitePlan& plan, const MownGround& mown) {
    const Shapes platforms = together({mown.tees, mown.greens});
    for (const MapKind kind : {MapKind::stream, MapKind::path}) {
        // A stream's bank reaches further than a path, and a pond already holds its stream.
        const Shapes obstacles =
            kind == MapKind::path ? offset(platforms, 2.0)
                                  : together({offset(platforms, 7.0), plan.shapes(MapKind::water)});
        for (const PlanFeature& way : plan.all(kind)) {
            for (Polyline& points : is_hidden(way)
                                        ? std::vector<Polyline>()
                                        : stretches_of(way.line, plan.extent(), obstacles)) {
                const double width = width_of(way);
                if (kind == MapKind::path && is_tagged(way.source->tags, "bridge") &&
                    polyline_length(way.line) <= longest_bridge &&
                    points.front() != points.back()) {
                    course.tracks.push_back(bridge_along(std::move(points), width));
                    continue;
                }
                points = with_steps(points, 25.0);
                std::ranges::transform(points, points.begin(), to_centimetres);
                course.paths.push_back(
                    {.surface = kind == MapKind::path ? SurfaceId::path : SurfaceId::water,
                     .rod = {.points = std::move(points), .width = width}});
            }
        }
    }
}

Shapes way_of_play(const MownGround& mown, std::span<const Polyline> lines) {
    return unite(together({band_round(lines, 6.0), mown.tees, mown.greens}));
}

void add_buildings(Course& course, const SitePlan& plan, const MownGround& mown,
                   std::span<const Polyline> lines, Repairs& repairs) {
    const Shapes open = way_of_play(mown, lines);
    for (const MapKind kind : {MapKind::clubhouse, MapKind::building}) {
        for (const PlanFeature& house : plan.all(kind)) {
            if (!house.is_area() || house.tag("building") == "roof") {
                continue;
            }
            if (lines_within(lines, house.shape.outer.front(), 80.0) > 0 &&
                !intersect(Shapes{house.shape}, open).empty()) {
                repairs.add(house.source->id, "it stands in the line of play, so it is left out");
                continue;
            }
            const double storeys = metres_in(house.tag("building:levels"), 1.0, 100.0,
                                             kind == MapKind::clubhouse ? 2.0 : 1.3);
            course.buildings.push_back(
                {area_for(house.shape, false),
                 metres_in(
                     first_tag(house.source->tags, {"height", "building:height", "est_height"}),
                     2.0, 400.0, 3.0 * storeys)});
        }
    }
}

}  // namespace lipout
