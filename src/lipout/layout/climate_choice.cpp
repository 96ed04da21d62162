#include <lipout/layout/climate_choice.hpp>

#include <lipout/shapes/clipping.hpp>
#include <lipout/text/strings.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>

namespace lipout {
namespace {

/// Rough boxes of longitude and latitude round the great deserts.
constexpr std::array<Box2, 10> deserts{{{{-116.8, 22.8}, {-109.0, 37.3}},    // Mojave and Sonora.
                                        {{-109.0, 26.0}, {-103.0, 35.5}},    // Chihuahua.
                                        {{-81.5, -28.0}, {-68.0, -16.5}},    // Atacama.
                                        {{-81.5, -16.5}, {-76.6, -5.0}},     // The coast of Peru.
                                        {{-15.0, 16.0}, {34.0, 31.9}},       // Sahara.
                                        {{34.0, 15.0}, {60.0, 31.5}},        // Arabia.
                                        {{39.0, 25.0}, {73.0, 34.0}},        // Iraq to the Thar.
                                        {{12.0, -30.5}, {23.5, -19.0}},      // Namib and Kalahari.
                                        {{113.0, -27.5}, {119.0, -20.0}},    // Pilbara.
                                        {{119.0, -32.0}, {144.0, -19.0}}}};  // Central Australia.

/// Metres over the sea from which a place at a latitude is among mountains. Chosen by eye.
double mountain_height(double latitude) {
    return std::clamp(900.0 + 130.0 * (46.0 - std::abs(latitude)), 500.0, 3000.0);
}

bool is_palm(const PlanFeature& tree) {
    return is_among(tree.tag("leaf_type"), "palm") ||
           is_among(tree.genus(), "arecaceae cocos phoenix roystonea sabal syagrus washingtonia");
}

}  // namespace

Climate climate_for(const Course& course, const SitePlan& plan, std::span<const Polyline> lines) {
    const Vec2 place = plan.on_globe({});
    const double latitude = std::abs(place.y);
    const auto is_by_play = [&](const PlanFeature& feature, double metres) {
        return std::ranges::any_of(lines, [&](const Polyline& line) {
            return std::min(feature.distance_to(line.front()), feature.distance_to(line.back())) <
                   metres;
        });
    };
    const auto lies_on = [&](std::string_view cover) {
        return std::ranges::any_of(plan.all(MapKind::landcover), [&](const PlanFeature& feature) {
            return is_among(feature.tag("natural"), cover) && is_by_play(feature, 60.0);
        });
    };
    if (course.altitude.value_or(0.0) > mountain_height(latitude)) {
        return Climate::alpine;
    }
    if (lies_on("desert") ||
        std::ranges::any_of(deserts, [place](const Box2& box) { return box.contains(place); })) {
        return Climate::desert;
    }
    const std::span<const PlanFeature> trees = plan.all(MapKind::tree);
    if ((latitude < 27.0 && course.altitude.value_or(0.0) < 1400.0) ||
        (latitude < 40.0 && 2 * std::ranges::count_if(trees, is_palm) > std::ssize(trees))) {
        return Climate::tropical;
    }
    const Shapes grounds = band_round(lines, 80.0);
    const bool is_open =
        area_of(intersect(grounds, plan.shapes(MapKind::wood))) < 0.05 * area_of(grounds) &&
        trees.size() < 3 * lines.size();
    const bool is_by_sea =
        std::ranges::any_of(plan.all(MapKind::coast),
                            [&](const PlanFeature& coast) { return is_by_play(coast, 250.0); });
    if (lies_on("dune") || (is_by_sea && is_open && latitude > 35.0)) {
        return Climate::links;
    }
    return lies_on("heath") ? Climate::heath : Climate::parkland;
}

}  // namespace lipout
