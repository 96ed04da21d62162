#include <lipout/architect/hole_sketch.hpp>

#include <lipout/architect/outlines.hpp>
#include <lipout/core/units.hpp>
#include <lipout/shapes/clipping.hpp>
#include <lipout/shapes/polygon.hpp>
#include <lipout/shapes/spline.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace lipout {
namespace {

/// On a line that carries straight on past its ends.
Vec2 point_on_line(const HoleRoute& route, double along) {
    const std::vector<Vec2>& line = route.line();
    return point_along(line, along) + std::min(along, 0.0) * normalize(line[1] - line[0]) +
           std::max(along - route.length(), 0.0) * normalize(line.back() - line[line.size() - 2]);
}

std::vector<Vec2> curve_of(const std::vector<Vec2>& outline) {
    return spline_through(outline, true, 0.2);
}

/// From the lowest point to the highest.
double relief_of(const LandSurvey& land, const std::vector<Vec2>& points) {
    const auto [low, high] =
        std::ranges::minmax(points, {}, [&](Vec2 at) { return land.height(at); });
    return land.height(high) - land.height(low);
}

}  // namespace

HoleSketch::HoleSketch(const HoleSetting& setting, bool may_have_water, Rng rng)
    : setting_(&setting),
      rng_(rng),
      hand_(dogleg_degrees() > 8.0 ? glm::sign(setting.route().dogleg())
            : toss()               ? 1.0
                                   : -1.0),
      drives_(setting.drives),
      may_have_water_(may_have_water) {
    // A drive comes down at about 40 degrees, so it gains about a metre for each that it falls.
    const double tee = setting.land.height(setting.route().tee());
    for (double* metres : {&drives_.scratch_carry, &drives_.scratch, &drives_.bogey}) {
        *metres += tee - setting.land.height(at({*metres, 0.0}));
    }
}

double HoleSketch::dogleg_degrees() const {
    return std::abs(setting_->route().dogleg()) / unit::degree;
}

double HoleSketch::about(double value, double share) {
    return value * rng_.uniform(1.0 - share, 1.0 + share);
}

Vec2 HoleSketch::at(Vec2 place) const {
    // The mean of a stretch of the line, which rounds its corners.
    constexpr double reach = 45.0;
    constexpr int steps = 4;
    const HoleRoute& route = setting_->route();
    Vec2 middle{};
    for (int step = -steps; step <= steps; ++step) {
        middle += point_on_line(route, place.x + reach * step / steps) / (2.0 * steps + 1.0);
    }
    const Vec2 way = point_on_line(route, place.x + reach) - point_on_line(route, place.x - reach);
    return to_decimetres(middle + hand_ * place.y * perpendicular(normalize(way)));
}

bool HoleSketch::is_free(Vec2 point, double margin) const {
    const LandSurvey& land = setting_->land;
    if (std::min(land.from_water(point), land.from_bounds(point)) <= margin) {
        return false;
    }
    const double own = setting_->route().outside_by(point);
    const std::span<const HoleRoute> routes = setting_->routes;
    for (std::size_t i = 0; i < routes.size(); ++i) {
        if (i != setting_->index && routes[i].outside_by(point) < own + margin) {
            return false;
        }
        if (i > 0) {
            const Vec2 to = routes[i].tee();
            const Vec2 from = mix(routes[i - 1].green(), to, 0.6);
            if (distance(point, nearest_on_segment(from, to, point)) < 2.0 + margin) {
                return false;  // On a walk.
            }
        }
    }
    return true;
}

bool HoleSketch::is_open(Vec2 point, double margin) const {
    return is_free(point, margin) &&
           std::ranges::none_of(taken_, [&](const std::vector<Vec2>& ring) {
               return contains(ring, point) || distance_to_polyline(ring, point, true) < margin;
           });
}

std::vector<Vec2> HoleSketch::on_plan(std::vector<Vec2> outline, const Oval& oval) const {
    outline =
        placed(bent(std::move(outline), oval.curvature), oval.centre, oval.degrees * unit::degree);
    for (Vec2& point : outline) {
        point = at(point);
    }
    return outline;
}

/// The outline with each point that lacks room drawn in towards the middle; nothing if that leaves
/// little of it, or the rest would still cover something.
std::optional<Area> HoleSketch::fitted(const Oval& oval, std::vector<Vec2> outline,
                                       double margin) const {
    const double wanted = std::abs(signed_area(outline));
    std::vector<Vec2> spine = outline;
    for (Vec2& point : spine) {
        point = {0.6 * point.x, 0.1 * point.y};
    }
    spine = on_plan(std::move(spine), oval);
    outline = on_plan(std::move(outline), oval);
    for (std::size_t i = 0; i < outline.size(); ++i) {
        for (int pull = 0; pull < 12 && !is_open(outline[i], 1.5 * margin); ++pull) {
            outline[i] = to_decimetres(mix(outline[i], spine[i], 0.15));
        }
    }
    const Shape shape = rewound({curve_of(outline)});
    const bool fits = area_of({&shape, 1}) > 0.55 * wanted && is_well_formed({&shape, 1}) &&
                      std::ranges::all_of(
                          shape.outer, [&](Vec2 point) { return is_open(point, 0.6 * margin); }) &&
                      std::ranges::none_of(
                          taken_, [&](const auto& ring) { return contains(shape, ring.front()); });
    return fits ? std::optional(Area{std::move(outline)}) : std::nullopt;
}

bool HoleSketch::add_sand(std::vector<Vec2> outline, double lift) {
    std::vector<Vec2> edge = curve_of(outline);
    if (!std::ranges::all_of(edge, [this](Vec2 point) {
            return is_open(point, 1.8) && setting_->land.slope(point) < 0.35;
        })) {
        return false;
    }
    // Its spoil is heaped at the far end, so that its face shows from the tee.
    const Vec2 tee = setting_->route().tee();
    const Vec2 far =
        std::ranges::max(outline, {}, [tee](Vec2 point) { return distance(point, tee); });
    const double size = std::sqrt(std::abs(signed_area(outline)));
    if (setting_->land.from_water(far) > 20.0) {
        works_.landforms.push_back({.spine = {far},
                                    .radius = std::round(5.0 + 0.65 * size),
                                    .height = std::round(5.0 + 0.45 * size) / 10.0});
    }
    taken_.push_back(std::move(edge));
    works_.regions.push_back({SurfaceId::sand, {std::move(outline)}, lift});
    return true;
}

bool HoleSketch::pot(Vec2 centre, double radius) {
    const Vec2 radii{about(1.15 * radius), about(0.9 * radius)};
    const Oval oval{centre, radii, rng_.uniform(0.0, 180.0)};
    return add_sand(on_plan(oval_outline(radii, 0.05, rng_), oval), -0.8);
}

bool HoleSketch::bunker(Oval oval) {
    if (setting_->style.bunkers == DesignStyle::Bunkers::pots) {
        const int count = std::clamp(static_cast<int>(about(oval.radii.x / 5.5, 0.3)), 1, 3);
        bool any = false;
        for (int i = 0; i < count; ++i) {
            const Vec2 offset{about(13.0) * (i - (count - 1) / 2.0),
                              (count - 1) * rng_.uniform(-0.3, 0.3) * oval.radii.y};
            const Vec2 centre =
                placed(bent({offset}, oval.curvature), oval.centre, oval.degrees * unit::degree)
                    .front();
            any = pot(centre, std::min(about(0.8 * oval.radii.y, 0.25), 5.5)) || any;
        }
        return any;
    }
    oval.radii *= setting_->style.bunker_size * Vec2{about(1.0), about(1.0)};
    for (int attempt = 0; attempt < 3; ++attempt, oval.radii *= 0.82) {
        std::vector<Vec2> outline = oval.radii.x < 6.0 ? oval_outline(oval.radii, 0.12, rng_)
                                                       : lobed_outline(oval.radii, rng_);
        if (add_sand(on_plan(std::move(outline), oval), -0.55)) {
            return true;
        }
    }
    return false;
}

bool HoleSketch::waste(const Oval& oval) {
    std::optional<Area> area = fitted(oval, lobed_outline(oval.radii, rng_), 2.5);
    if (area) {
        taken_.push_back(curve_of(area->outer));
        works_.regions.push_back({SurfaceId::sand, std::move(*area), -0.35});
    }
    return area.has_value();
}

bool HoleSketch::pond(const Oval& oval) {
    constexpr double deepest_cut = 3.5;  // Metres, at the high side of the pond.
    if (!may_have_water_ || !setting_->style.has_ponds) {
        return false;
    }
    std::optional<Area> area = fitted(oval, oval_outline(oval.radii, 0.16, rng_), 4.0);
    const auto is_by_water = [this](Vec2 point) { return setting_->land.from_water(point) < 22.0; };
    if (!area || relief_of(setting_->land, area->outer) > deepest_cut ||
        std::ranges::any_of(area->outer, is_by_water)) {
        return false;
    }
    taken_.push_back(curve_of(area->outer));
    works_.regions.push_back({SurfaceId::water, std::move(*area), -0.4});
    has_water_ = true;
    return true;
}

bool HoleSketch::stream(double along, double degrees) {
    constexpr double step = 11.0;
    if (!may_have_water_ || !setting_->style.has_streams) {
        return false;
    }
    const double phase = rng_.uniform(0.0, 2.0 * pi);
    const auto point_at = [&](int steps) {
        const Vec2 bend{4.5 * portable::sin(phase + 1.05 * steps), step * steps};
        return at(Vec2{along, 0.0} + turned(bend, -degrees * unit::degree));
    };
    glm::ivec2 ends{};
    while (ends.x > -7 && is_open(point_at(ends.x - 1), 5.0)) {
        --ends.x;
    }
    while (ends.y < 7 && is_open(point_at(ends.y + 1), 5.0)) {
        ++ends.y;
    }
    std::vector<Vec2> points;
    for (int steps = ends.x; steps <= ends.y; ++steps) {
        points.push_back(point_at(steps));
    }
    if (ends.x > -3 || ends.y < 3 || !is_open(point_at(0), 5.0)) {
        return false;
    }
    // A stream follows the land, so the land is made to fall one way along it.
    const LandSurvey& land = setting_->land;
    const Vec2 run = points.back() - points.front();
    const double source = land.height(points.front());
    const Vec2 fall = (land.height(points.back()) - source) * run / dot(run, run);
    if (glm::length(fall) > 0.05 || std::ranges::any_of(points, [&](Vec2 point) {
            return std::abs(source + dot(fall, point - points.front()) - land.height(point)) > 2.0;
        })) {
        return false;
    }
    works_.landforms.push_back({.kind = Landform::Kind::level,
                                .spine = {points.front(), points.back()},
                                .radius = 26.0,
                                .plateau = 6.0,
                                .height = std::round(10.0 * source) / 10.0,
                                .slope = glm::round(1e4 * fall) / 1e4});
    const Rod rod{points, std::round(about(5.5))};
    taken_.push_back(outline_of(rod).front().outer);
    works_.paths.push_back({SurfaceId::water, rod});
    break_fairway(along - 8.0, along + 8.0);
    has_water_ = true;
    return true;
}

bool HoleSketch::tree(Vec2 place, double height) {
    const bool fits = setting_->style.has_tall_trees && is_open(at(place), 4.0);
    if (fits) {
        const bool is_conifer = rng_.uniform() < setting_->style.wood.conifers;
        works_.trees.push_back({at(place), is_conifer ? TreeKind::conifer : TreeKind::broadleaf,
                                std::round(about(height))});
    }
    return fits;
}

void HoleSketch::mound(std::vector<Vec2> spine, double radius, double height, bool contour,
                       double plateau) {
    for (Vec2& point : spine) {
        point = at(point);
    }
    if (contour ||
        std::ranges::all_of(spine, [&](Vec2 point) { return is_free(point, 0.7 * radius); })) {
        const double scale = contour ? 1.0 : setting_->style.mounds;
        works_.landforms.push_back({.spine = std::move(spine),
                                    .radius = std::round(radius),
                                    .plateau = std::round(plateau),
                                    .height = std::round(20.0 * scale * height) / 20.0,
                                    .contour = contour});
    }
}

void HoleSketch::widen(double side, double along, double reach, double metres) {
    widenings_.push_back({side, along, reach, metres});
}

void HoleSketch::break_fairway(double from, double to) {
    breaks_.emplace_back(from, to);
}

void HoleSketch::green(Oval oval, std::optional<double> lift) {
    const double scale = setting_->style.green_size * std::clamp(length() / 130.0, 0.45, 1.0);
    oval.radii *= scale * Vec2{about(1.0, 0.08), about(1.0, 0.08)};
    oval.curvature /= scale;
    oval.centre.x += length();
    const std::vector<Vec2> outline = oval_outline(oval.radii, 0.09, rng_);
    green_ =
        curve_of(placed(bent(outline, oval.curvature), oval.centre, oval.degrees * unit::degree));
    works_.regions.push_back({SurfaceId::green, {on_plan(outline, oval)}, lift});
    taken_.push_back(curve_of(works_.regions.back().area.outer));
}

Vec2 HoleSketch::off_green(double degrees, double gap) const {
    const Vec2 way = turned({1.0, 0.0}, degrees * unit::degree);
    Vec2 place{length(), 0.0};
    while (contains(green_, place) || distance_to_polyline(green_, place, true) < gap) {
        place += 0.25 * way;
    }
    return place;
}

bool HoleSketch::guard(double degrees, Vec2 radii) {
    radii *= std::clamp(length() / 130.0, 0.55, 1.0);
    degrees += rng_.uniform(-8.0, 8.0);
    for (const double gap : {2.6, 4.0}) {
        const Vec2 centre = off_green(degrees, gap + setting_->style.bunker_size * radii.y);
        const Vec2 inwards = nearest_on_polyline(green_, centre, true).position - centre;
        const double tangent = portable::atan2(-inwards.x, inwards.y) / unit::degree;
        if (bunker({centre, radii, tangent, 1.0 / 26.0})) {
            return true;
        }
    }
    return false;
}

}  // namespace lipout
