#include <lipout/layout/bounds.hpp>

#include <lipout/layout/plan_geometry.hpp>
#include <lipout/maps/chains.hpp>
#include <lipout/shapes/clipping.hpp>
#include <lipout/shapes/polygon.hpp>
#include <lipout/text/strings.hpp>

#include <algorithm>
#include <cmath>
#include <iterator>

// Lengths are in metres. `lines` are the lines of play.

namespace lipout {
namespace {

constexpr double hole_reach = 40.0;  ///< Ground so near a line of play is the hole's own.

bool holds_a_hole(const Shape& shape, std::span<const Polyline> lines) {
    return std::ranges::any_of(lines, [&](const Polyline& line) {
        return contains(shape, line.front()) || contains(shape, line.back());
    });
}

bool any_holds_a_hole(const Shapes& shapes, std::span<const Polyline> lines) {
    return std::ranges::any_of(shapes,
                               [&](const Shape& shape) { return holds_a_hole(shape, lines); });
}

Shapes beyond_outline(const SitePlan& plan, const MownGround& mown,
                      std::span<const Polyline> lines) {
    const Shapes outline = plan.shapes(MapKind::course);
    const Shapes played = together({band_round(lines, outline.empty() ? 70.0 : hole_reach),
                                    offset(together({mown.fairways, mown.greens}), 15.0)});
    Shapes inside = offset(offset(together({outline, played}), 30.0), -30.0);
    for (Shape& shape : inside) {
        std::erase_if(shape.holes, [&](const Polyline&) { return outline.empty(); });
    }
    return simplified(subtract(Shapes{shape_of(plan.extent())}, inside), 1.5);
}

/// The stakes, turned if need be so that the nearer holes do not lie to their `perpendicular`.
Polyline facing_out(Polyline stakes, std::span<const Polyline> lines) {
    const Polyline steps = with_steps(stakes, 10.0);
    double holes_beyond = 0.0;
    for (std::size_t i = 1; i < steps.size(); ++i) {
        const Vec2 middle = (steps[i - 1] + steps[i]) / 2.0;
        Vec2 to_play{HUGE_VAL};
        for (const Polyline& line : lines) {
            const Vec2 way = nearest_on_polyline(line, middle).position - middle;
            to_play = length(way) < length(to_play) ? way : to_play;
        }
        holes_beyond += dot(perpendicular(steps[i] - steps[i - 1]), to_play) /
                        std::max(dot(to_play, to_play), 100.0);
    }
    if (holes_beyond > 0.0) {
        std::ranges::reverse(stakes);
    }
    return stakes;
}

/// All that lies to the `perpendicular` of the stakes. Where they end, the boundary turns away
/// from play at a right angle.
Shapes land_behind(const Polyline& stakes, const Box2& extent) {
    const double span = polyline_length(stakes);
    const double far = length(extent.size());
    const auto ray = [&](Vec2 end, double from, double to) {
        const Vec2 along = point_along(stakes, to) - point_along(stakes, from);
        return extent.contains(end) && length(along) > 0.0
                   ? Polyline{end, end + far * perpendicular(normalize(along))}
                   : Polyline{end};
    };
    const std::vector<Polyline> cuts{stakes, ray(stakes.front(), 0.0, 20.0),
                                     ray(stakes.back(), span - 20.0, span)};
    return to_the_side_of({&stakes, 1}, subtract(Shapes{shape_of(extent)}, band_round(cuts, 0.05)));
}

/// The land behind a boundary, less what holes that lie there need. Stakes between two holes
/// count for only one of them, which a course cannot say.
Shapes spared_for_holes(Shapes behind, const Polyline& stakes, const SitePlan& plan,
                        std::span<const Polyline> lines, Repairs& repairs) {
    std::vector<Polyline> crossing;
    for (const Polyline& line : lines) {
        if (any_holds_a_hole(behind, {&line, 1})) {
            std::ranges::move(stretches_of(line, plan.extent(),
                                           subtract(Shapes{shape_of(plan.extent())}, behind)),
                              std::back_inserter(crossing));
        }
    }
    if (crossing.empty()) {
        return behind;
    }
    repairs.add(
        "holes lie on both sides of an out-of-bounds line, so only ground that is well clear of "
        "those behind it is out");
    Shapes clear = subtract(intersect(behind, band_round({&stakes, 1}, 2.0 * hole_reach)),
                            band_round(crossing, hole_reach));
    std::erase_if(clear, [&](const Shape& shape) {
        return std::ranges::none_of(
            shape.outer, [&](Vec2 corner) { return distance_to_polyline(stakes, corner) < 1.0; });
    });
    return clear;
}

Shapes marked_out(const SitePlan& plan, std::span<const Polyline> lines, Repairs& repairs) {
    Shapes marked;
    Shapes enclosed;  // Some mappers draw the boundary, and so the course itself, with this tag.
    std::vector<Polyline> pieces;
    for (const PlanFeature& feature : plan.all(MapKind::out_of_bounds)) {
        if (feature.is_area()) {
            (holds_a_hole(feature.shape, lines) ? enclosed : marked).push_back(feature.shape);
        } else if (feature.line.size() == 1) {
            repairs.add(feature.source->id, "a lone out-of-bounds stake is left out; draw a line");
        } else {
            pieces.push_back(feature.line);
        }
    }
    const auto add = [&](const Shapes& shapes) { marked = together({marked, shapes}); };
    for (const Polyline& chain : chained(std::move(pieces))) {
        const Shapes ring = unite(Shapes{{without_repeats(chain, true), {}}});
        const bool is_nearly_closed =
            distance(chain.front(), chain.back()) < polyline_length(chain) / 2.0;
        if (is_nearly_closed && !any_holds_a_hole(ring, lines)) {
            add(intersect(ring, Shapes{shape_of(plan.extent())}));
        } else if (is_ring(chain)) {
            enclosed = together({enclosed, ring});
        } else {
            for (const Polyline& stakes : stretches_of(chain, grown(plan.extent(), 10.0), {})) {
                add(spared_for_holes(land_behind(facing_out(stakes, lines), plan.extent()), stakes,
                                     plan, lines, repairs));
            }
        }
    }
    const Shapes outside = subtract(Shapes{shape_of(plan.extent())}, enclosed);
    if (!any_holds_a_hole(outside, lines)) {
        add(outside);
    }
    return unite(marked);
}

bool has_yellow_stakes(const PlanFeature& feature) {
    return is_among(first_tag(feature.source->tags,
                              {"penalty_area", "golf:penalty_area", "stakes", "colour", "color"}),
                    "yellow #ff0 #ffff00");
}

}  // namespace

OutOfBounds out_of_bounds_of(const SitePlan& plan, const MownGround& mown,
                             std::span<const Polyline> lines, Repairs& repairs) {
    return {beyond_outline(plan, mown, lines), marked_out(plan, lines, repairs)};
}

void add_penalty_areas(Course& course, const SitePlan& plan, const MownGround& mown,
                       const OutOfBounds& out) {
    const Shapes never = unite(together({mown.tees, mown.greens, out.beyond_outline, out.marked}));
    for (const MapKind kind : {MapKind::stream, MapKind::penalty_area, MapKind::water}) {
        for (const PlanFeature& feature : plan.all(kind)) {
            const Tags& tags = feature.source->tags;
            const bool is_dry = kind == MapKind::penalty_area || is_tagged(tags, "intermittent");
            // Water is a red penalty area as it is.
            if ((!is_dry && !has_yellow_stakes(feature)) || is_tagged(tags, "tunnel")) {
                continue;
            }
            Shapes shapes = feature.is_area()
                                ? Shapes{feature.shape}
                                : band_round(stretches_of(feature.line, plan.extent(), {}),
                                             width_of(feature) / 2.0);
            // A watercourse that is not mapped as golf is piped under the fairways that it crosses.
            shapes = subtract(shapes,
                              is_tagged(tags, "golf") ? never : together({never, mown.fairways}));
            for (const Shape& shape : simplified(std::move(shapes), 0.12)) {
                if (signed_area(shape.outer) > 4.0) {
                    course.penalty_areas.push_back(
                        {area_for(shape, false), has_yellow_stakes(feature)
                                                     ? PenaltyArea::Stakes::yellow
                                                     : PenaltyArea::Stakes::red});
                }
            }
        }
    }
}

}  // namespace lipout
