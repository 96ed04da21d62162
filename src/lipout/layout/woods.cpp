#include <lipout/layout/scenery.hpp>

#include <lipout/core/noise.hpp>
#include <lipout/core/rng.hpp>
#include <lipout/course/landscape.hpp>
#include <lipout/layout/plan_geometry.hpp>
#include <lipout/shapes/clipping.hpp>
#include <lipout/shapes/polygon.hpp>
#include <lipout/text/strings.hpp>

#include <algorithm>
#include <cmath>
#include <iterator>

// Lengths are in metres.

namespace lipout {
namespace {

double conifer_share(const PlanFeature& feature, double usual) {
    constexpr std::string_view conifers =
        "abies araucaria cedrus chamaecyparis cryptomeria cupressus juniperus larix metasequoia "
        "picea pinus pseudotsuga sequoia sequoiadendron taxodium taxus thuja tsuga";
    const std::string_view leaves = feature.tag("leaf_type");
    if (is_among(leaves, "mixed")) {
        return 0.5;
    }
    if (is_among(leaves, "needleleaved") || is_among(feature.genus(), conifers)) {
        return 1.0;
    }
    return is_among(leaves, "broadleaved") || !feature.genus().empty() ? 0.0 : usual;
}

/// `chance` runs from 0 to 1.
TreeKind tree_kind_of(const PlanFeature& tree, double conifers, double chance) {
    const double share = conifer_share(tree, conifers);
    if (chance < share || share == 1.0) {
        return TreeKind::conifer;
    }
    return is_among(tree.genus(), "populus") ? TreeKind::poplar : TreeKind::broadleaf;
}

/// The woods, and the penalty areas that are overgrown.
std::vector<PlanFeature> woods_on(const SitePlan& plan) {
    const std::span<const PlanFeature> mapped = plan.all(MapKind::wood);
    std::vector<PlanFeature> woods(mapped.begin(), mapped.end());
    std::ranges::copy_if(
        plan.all(MapKind::penalty_area), std::back_inserter(woods),
        [](const PlanFeature& area) { return is_among(area.tag("natural"), "wood scrub"); });
    return woods;
}

void add_woods(Course& course, const Shapes& shapes, Wood wood) {
    for (const Shape& shape : simplified(shapes, 1.5)) {
        if (signed_area(shape.outer) > 80.0) {
            wood.area = area_for(shape, false);
            course.woods.push_back(wood);
        }
    }
}

void add_single_trees(Course& course, const SitePlan& plan, const Shapes& open, double conifers,
                      Repairs& repairs) {
    for (const PlanFeature& feature : plan.all(MapKind::tree)) {
        Polyline places = feature.line.size() == 1 ? feature.line : Polyline();
        for (const Polyline& row : stretches_of(feature.line, plan.extent(), {})) {
            std::ranges::copy(without_repeats(with_steps(row, 3.0), false, 7.0),
                              std::back_inserter(places));
        }
        for (const Vec2 place : places) {
            const double chance = (value_noise(place * 0.7, 1) + 1.0) / 2.0;
            if (std::ranges::any_of(
                    open, [place](const Shape& shape) { return contains(shape, place); })) {
                repairs.add(feature.source->id, "it stands in the line of play, so it is left out");
            } else if (plan.extent().contains(place)) {
                course.trees.push_back(
                    {to_centimetres(place), tree_kind_of(feature, conifers, chance),
                     metres_in(first_tag(feature.source->tags, {"height", "est_height"}), 1.0, 60.0,
                               std::round(12.0 + 4.0 * value_noise(place * 0.7, 2)))});
            }
        }
    }
}

/// Round clearings, which break belts of trees into copses.
Shapes glades_in(const Box2& extent) {
    constexpr double spacing = 120.0;
    const glm::ivec2 count{glm::ceil(extent.size() / spacing)};
    Shapes glades;
    for (int row = 0; row < count.y; ++row) {
        for (int column = 0; column < count.x; ++column) {
            const Vec2 cell{column, row};
            const Vec2 shift{value_noise(cell, 3), value_noise(cell, 4)};
            glades.push_back({regular_polygon(extent.low + spacing * (cell + 0.5 + 0.4 * shift),
                                              30.0 + 14.0 * value_noise(cell, 5), 12),
                              {}});
        }
    }
    return glades;
}

/// Scatters trees on the rough of `strips`, where holes lie too close for a wood between them.
void add_dividing_trees(Course& course, const Shapes& strips, std::span<const Polyline> lines) {
    constexpr double ground_a_tree = 170.0;
    const Landscape landscape(course);
    Rng rng(course.seed);
    for (const Shape& strip : strips) {
        const Box2 box = bounds_of(strip.outer);
        for (auto tries = static_cast<int>(box.size().x * box.size().y / ground_a_tree); tries > 0;
             --tries) {
            const Vec2 place = to_centimetres(
                {rng.uniform(box.low.x, box.high.x), rng.uniform(box.low.y, box.high.y)});
            if (lines_within(lines, place, 45.0) > 1 && contains(strip, place) &&
                landscape.surface_of(landscape.patch_at(place)) == SurfaceId::rough) {
                course.trees.push_back(
                    {place, rng.uniform() < 0.2 ? TreeKind::poplar : TreeKind::broadleaf,
                     std::round(rng.uniform(8.0, 13.0))});
            }
        }
    }
}

}  // namespace

void add_trees(Course& course, const SitePlan& plan, const MownGround& mown,
               std::span<const Polyline> lines, Repairs& repairs) {
    const double conifers = std::abs(plan.on_globe({}).y) < 35.0 ? 0.06 : 0.35;
    add_single_trees(course, plan, way_of_play(mown, lines), conifers, repairs);

    // Far from play, fewer and larger trees look the same and cost less.
    const Shapes near = band_round(lines, 80.0);
    const Shapes corridors = band_round(lines, 19.0);
    for (const PlanFeature& wood : woods_on(plan)) {
        const Shapes whole = wood.is_area() ? subtract(Shapes{wood.shape}, corridors) : Shapes();
        const double usual = is_among(wood.tag("natural"), "scrub") ? 4.9 : 14.0;
        const double height = metres_in(wood.tag("height"), 1.0, 45.0, usual);
        add_woods(course, intersect(whole, near),
                  {.spacing = 9.0, .height = height, .conifers = conifer_share(wood, conifers)});
        add_woods(
            course, subtract(whole, near),
            {.spacing = 15.0, .height = 1.2 * height, .conifers = conifer_share(wood, conifers)});
    }

    const Shapes turf = together({mown.fairways, mown.tees, mown.greens});
    const Shapes kept_open =
        together({band_round(lines, 31.0), offset(turf, 9.0), plan.shapes(MapKind::driving_range)});
    const Shapes belts = subtract(near, kept_open);
    const Shapes mapped = plan.shapes(MapKind::wood);
    constexpr double shade_a_tree = 150.0;
    if (area_of(intersect(belts, mapped)) +
            shade_a_tree * static_cast<double>(course.trees.size()) <
        0.3 * area_of(belts)) {
        add_woods(course, subtract(belts, together({mapped, glades_in(plan.extent())})),
                  {.spacing = 10.0, .height = 13.0, .conifers = conifers});
        add_dividing_trees(course,
                           subtract(kept_open, together({band_round(lines, 18.0), offset(turf, 6.0),
                                                         plan.shapes(MapKind::building),
                                                         plan.shapes(MapKind::clubhouse)})),
                           lines);
        repairs.add("the map has few trees, so more are planted between the holes");
    }
}

}  // namespace lipout
