#include <lipout/architect/turfing.hpp>

#include <lipout/architect/outlines.hpp>
#include <lipout/core/noise.hpp>
#include <lipout/course/landscape.hpp>
#include <lipout/shapes/polygon.hpp>

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

namespace lipout {
namespace {

/// How far a tee must be raised to see over the ground on the way to its target, within reason.
double tee_lift(const LandSurvey& land, Vec2 tee, Vec2 target, double most) {
    double lift = 0.4;
    for (int step = 1; step < 12; ++step) {
        const double share = step / 16.0;
        const double sight = std::lerp(land.height(tee) - 1.0, land.height(target), share);
        lift = std::max(lift, (land.height(mix(tee, target, share)) - sight) / (1.0 - share));
    }
    return std::round(10.0 * std::min(lift, most)) / 10.0;
}

/// The tees step forward on alternate sides, each on the most level ground near its usual place.
/// Returns how far along the last one is.
double add_tees(HoleSketch& sketch, HoleWorks& works) {
    const HoleRoute& route = sketch.setting().route();
    const LandSurvey& land = sketch.setting().land;
    const Vec2 target = route.line()[1];
    const auto add_box = [&](Vec2 middle, double most_lift) {
        const Vec2 way = normalize(target - middle);
        const Vec2 half = Vec2{5.5, 4.0} * std::clamp(route.length() / 130.0, 0.45, 1.0);
        Area area;
        for (const Vec2 corner : {Vec2{1.0, 0.6},
                                  {0.75, 1.0},
                                  {-0.75, 1.0},
                                  {-1.0, 0.6},
                                  {-1.0, -0.6},
                                  {-0.75, -1.0},
                                  {0.75, -1.0},
                                  {1.0, -0.6}}) {
            area.outer.push_back(to_decimetres(middle + corner.x * half.x * way +
                                               corner.y * half.y * perpendicular(way)));
        }
        works.regions.push_back(
            {SurfaceId::tee, std::move(area), tee_lift(land, middle, target, most_lift)});
    };
    works.hole.tee = Spot{route.tee()};
    add_box(route.tee(), std::min(route.length() / 70.0, 2.0));
    double last = 0.0;
    for (std::size_t set = 1; set < designed_tee_sets.size() && route.length() > 100.0; ++set) {
        const double usual = set == 1 ? std::max(0.08 * route.length(), 17.0)
                                      : std::max(0.21 * route.length(), 36.0);
        std::optional<Vec2> best;
        double least = 0.35;
        for (const double on : {0.0, 6.0, 12.0}) {
            for (const double aside : {4.0, 8.0}) {
                const Vec2 place{usual + on, set == 1 ? aside : -aside};
                const Vec2 point = sketch.at(place);
                const double cost = land.slope(point) + on / 300.0;
                if (cost < least && place.x > last + 15.0 && sketch.is_free(point, 8.0)) {
                    least = cost;
                    best = place;
                }
            }
        }
        if (best) {
            last = best->x;
            add_box(sketch.at(*best), set == 1 ? 1.1 : 0.5);
            works.hole.tees.push_back({std::string(designed_tee_sets[set]), {sketch.at(*best)}});
        }
    }
    return last;
}

/// One stretch of fairway, from `ends.x` to `ends.y` along the hole.
Area fairway_between(const HoleSketch& sketch, Vec2 ends, double half_width, std::uint64_t seed) {
    const auto edge = [&](double along, double side) {
        const double to_green = sketch.length() - along;
        double aside = half_width * (0.62 + 0.38 * glm::smoothstep(15.0, 80.0, to_green)) *
                       (1.0 + 0.2 * value_noise({along / 45.0, 7.0 * side}, seed));
        for (const HoleSketch::Widening& widening : sketch.widenings()) {
            if (widening.side == side) {
                aside +=
                    widening.metres * fade_out(std::abs(along - widening.along) / widening.reach);
            }
        }
        while (aside > 4.0 && !sketch.is_free(sketch.at({along, side * aside}), 3.0)) {
            aside -= 1.0;
        }
        return side * aside;
    };
    const double nose = std::min(9.0, (ends.y - ends.x) / 4.0);
    const int steps = static_cast<int>((ends.y - ends.x - 2.0 * nose) / 19.0) + 1;
    Area area;
    for (const double side : {1.0, -1.0}) {
        const Vec2 run =
            side > 0.0 ? Vec2{ends.x + nose, ends.y - nose} : Vec2{ends.y - nose, ends.x + nose};
        const double middle = (edge(run.x, 1.0) + edge(run.x, -1.0)) / 2.0;
        area.outer.push_back(sketch.at({run.x - side * nose, middle}));
        for (int step = 0; step <= steps; ++step) {
            const double along = std::lerp(run.x, run.y, static_cast<double>(step) / steps);
            const double taper = step == 0 || step == steps ? 0.8 : 1.0;
            const double centre = (edge(along, 1.0) + edge(along, -1.0)) / 2.0;
            const double reach = std::max(side * (edge(along, side) - centre), 4.0);
            area.outer.push_back(sketch.at({along, centre + side * taper * reach}));
        }
    }
    return area;
}

/// It stops short of the hazards that cross it, made or found.
void add_fairway(HoleSketch& sketch, HoleWorks& works, double start, int ease) {
    constexpr double shortest = 40.0;  // Unless it is the apron of the green.
    const HoleSetting& setting = sketch.setting();
    const double half_width = std::min(
        sketch.about(setting.style.fairway_half_width, 0.08) + 2.5 * ease, 0.14 * sketch.length());
    const auto seed = static_cast<std::uint64_t>(sketch.about(1e6, 1.0));
    const auto is_mown = [&](double along) {
        return along < sketch.length() + 2.0 &&
               setting.land.from_water(sketch.at({along, 0.0})) > 6.0 &&
               std::ranges::none_of(sketch.fairway_breaks(),
                                    [along](Vec2 gap) { return along > gap.x && along < gap.y; });
    };
    for (auto from = static_cast<int>(start); from < sketch.length();) {
        int to = from;
        while (is_mown(to)) {
            ++to;
        }
        if (to - from >= (to > sketch.length() ? 16.0 : shortest)) {
            works.regions.push_back(
                {SurfaceId::fairway, fairway_between(sketch, {from, to}, half_width, seed)});
        }
        from = to + 1;
    }
}

/// Eases the landing areas that are too steep to hold a ball, about their own middles, so that what
/// is cut on one side fills the other.
void grade_landings(const HoleSketch& sketch, HoleWorks& works, int ease) {
    const HoleRoute& route = sketch.setting().route();
    const LandSurvey& land = sketch.setting().land;
    const double steepest = 0.085 - 0.012 * ease;
    std::vector<double> landings;
    if (route.par() > 3) {
        landings = {sketch.drives().bogey - 5.0, sketch.drives().scratch};
    }
    if (route.par() > 4) {
        landings.push_back(route.length() - 95.0);
    }
    for (const double along : landings) {
        const Vec2 middle = sketch.at({along, 0.0});
        const Vec2 tilt = land.gradient(middle, 18.0);
        if (length(tilt) > steepest && along < route.length() - 55.0 &&
            land.from_water(middle) > 40.0) {
            works.landforms.insert(
                works.landforms.begin(),
                {.kind = Landform::Kind::level,
                 .spine = {middle},
                 .radius = 42.0,
                 .plateau = 16.0,
                 .height = std::round(10.0 * land.height(middle)) / 10.0,
                 .slope = glm::round(1000.0 * steepest * normalize(tilt)) / 1000.0});
        }
    }
}

/// From the last green, past the tees, to where the fairway starts. It ends where it meets water or
/// a hazard.
void add_path(const HoleSketch& sketch, HoleWorks& works, double end) {
    const HoleSetting& setting = sketch.setting();
    const Vec2 tee = setting.route().tee();
    const Vec2 from = setting.index > 0 ? setting.routes[setting.index - 1].green() : tee;
    const double side =
        distance(sketch.at({0.0, 1.0}), from) < distance(sketch.at({0.0, -1.0}), from) ? 1.0 : -1.0;
    std::vector<Vec2> points;
    if (const Vec2 exit = mix(from, tee, 0.62);
        distance(exit, sketch.at({4.0, 10.0 * side})) > 8.0 && distance(from, tee) > 40.0 &&
        distance(from, tee) < 120.0 && setting.land.from_water(exit) > 20.0) {
        points.push_back(to_decimetres(exit));
    }
    for (int step = 0; 4.0 + 18.0 * step < end; ++step) {
        const double along = 4.0 + 18.0 * step;
        const Vec2 point = sketch.at(
            {along, side * (std::min(10.0 + 0.25 * along, 16.0) + portable::sin(1.9 * step))});
        if (std::min(setting.land.from_water(point), setting.land.from_bounds(point)) < 13.0 ||
            std::ranges::any_of(sketch.works().regions, [point](const Region& region) {
                return grown(bounds_of(region.area.outer), 5.0).contains(point);
            })) {
            break;
        }
        points.push_back(point);
        if (points.size() == 3 &&
            dot(normalize(points[1] - points[0]), normalize(point - points[1])) < 0.0) {
            points.erase(points.begin() + 1);  // No hairpin.
        }
    }
    if (points.size() >= 3) {
        works.paths.push_back({SurfaceId::path, {std::move(points), 2.0}});
    }
}

/// The places on a green that are three paces from its edge and slope no more than `steepest`.
std::vector<Vec2> cup_places(const Landscape& whole, Vec2 middle, double steepest) {
    constexpr int reach = 16;
    constexpr double step = 1.5;
    const Landscape near = whole.within(grown({middle, middle}, reach * step + 2.0));
    const Patch* green = near.patch_at(middle);
    std::vector<Vec2> places;
    for (int row = -reach; row <= reach && green != nullptr; ++row) {
        for (int column = -reach; column <= reach; ++column) {
            const Vec2 point = to_decimetres(middle + step * Vec2{column, row});
            const auto is_level = [&](Vec2 offset) {
                return length(plan(near.normal(point + offset))) < steepest;
            };
            if (green->footprint.signed_distance(point, 4.0) < -3.2 &&
                std::ranges::all_of(std::array<Vec2, 3>{{{1.0, 0.0}, {-0.5, 0.9}, {-0.5, -0.9}}},
                                    is_level)) {
                places.push_back(point);
            }
        }
    }
    return places;
}

}  // namespace

HoleWorks turfed(HoleSketch sketch, int ease) {
    const HoleRoute& route = sketch.setting().route();
    HoleWorks works = sketch.works();
    works.hole = {.number = static_cast<int>(sketch.setting().index) + 1,
                  .par = route.par(),
                  .turns = {route.line().begin() + 1, route.line().end() - 1},
                  .pins = {{route.green()}}};
    const double last_tee = add_tees(sketch, works);
    const double start = route.par() == 3
                             ? route.length() - std::min(sketch.about(44.0), 0.45 * route.length())
                             : std::max(last_tee + 22.0, sketch.about(105.0));
    add_fairway(sketch, works, start, ease);
    grade_landings(sketch, works, ease);
    if (route.length() > 100.0) {
        add_path(sketch, works, start + 5.0);
    }
    return works;
}

Course with_pins_set(Course course) {
    constexpr double least_gap = 4.0;
    const Landscape landscape(course);
    for (Hole& hole : course.holes) {
        const Vec2 middle = hole.pins.front().position;
        const std::vector<Vec2> places = cup_places(landscape, middle, 0.032);
        if (places.empty()) {
            continue;
        }
        hole.pins = {{std::ranges::min(places, {},
                                       [middle](Vec2 place) { return distance(place, middle); })}};
        const auto gap_at = [&hole](Vec2 place) {
            double gap = HUGE_VAL;
            for (const Spot& pin : hole.pins) {
                gap = std::min(gap, distance(pin.position, place));
            }
            return gap;
        };
        while (hole.pins.size() < 4 && gap_at(std::ranges::max(places, {}, gap_at)) > least_gap) {
            hole.pins.push_back({std::ranges::max(places, {}, gap_at)});
        }
    }
    return course;
}

}  // namespace lipout
