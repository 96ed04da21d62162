#include <lipout/architect/hole_route.hpp>

#include <lipout/shapes/polygon.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

// The weights and limits here are chosen by feel.

namespace lipout {
namespace {

constexpr double pacing = 10.0;  // Metres between looks at the land.

constexpr double squared(double value) {
    return value * value;
}

/// The mean slope of the ground that a green or a landing area would take up.
double slope_round(const LandSurvey& land, Vec2 point, double reach) {
    double sum = land.slope(point);
    for (const Vec2 way : {Vec2{1.0, 0.0}, {-1.0, 0.0}, {0.0, 1.0}, {0.0, -1.0}}) {
        sum += land.slope(point + reach * way);
    }
    return sum / 5.0;
}

/// Of one shot from `from` to `to`, by what lies between and by its rise or fall.
std::optional<double> shot_cost(const LandSurvey& land, Vec2 from, Vec2 to, bool is_tee_shot) {
    const double metres = distance(from, to);
    const double eye = land.height(from) + (is_tee_shot ? 2.4 : 1.7);
    const double rise = land.height(to) - land.height(from);
    const int steps = static_cast<int>(metres / pacing) + 1;
    double hidden = 0.0;  // How far the ground stands over the line of sight.
    for (int step = 1; step < steps; ++step) {
        const double share = static_cast<double>(step) / steps;
        const double ground = land.height(mix(from, to, share));
        hidden = std::max(hidden, ground - std::lerp(eye, land.height(to) + 0.5, share));
        if (ground > eye + 0.13 * share * metres) {
            return std::nullopt;  // A drive would fly into the bank.
        }
    }
    const double grade = rise / metres;
    if (hidden > 6.0 || grade < -0.22) {
        return std::nullopt;
    }
    // The more steeply the eye looks onto the ground at the target, the more of the hole it sees.
    const double tilt = dot(land.gradient(to, 25.0), (to - from) / metres);
    const double view = std::clamp((std::min(tilt, 0.04) - grade) / 0.04, -0.5, 1.0);
    return (is_tee_shot ? 0.9 : 0.6) * hidden + squared(std::max(grade, 0.0) / 0.05) +
           squared(std::min(grade + 0.06, 0.0) / 0.06) - (is_tee_shot ? 3.0 : 0.7) * view;
}

/// Of the places where balls are meant to finish.
std::optional<double> landing_cost(const HoleRoute& route, const LandSurvey& land) {
    const double room = route.half_width(route.length());
    double cost = 0.0;
    for (std::size_t i = 1; i < route.line().size(); ++i) {
        const Vec2 point = route.line()[i];
        const double slope = slope_round(land, point, room / 2.0);
        if (slope > 0.24 || land.from_water(point) < 0.8 * room) {
            return std::nullopt;
        }
        cost += squared(slope / (point == route.green() ? 0.06 : 0.08));  // A green is levelled.
    }
    return cost;
}

/// Of the way between them.
std::optional<double> corridor_cost(const HoleRoute& route, const LandSurvey& land) {
    const int steps = static_cast<int>(route.length() / pacing) + 1;
    const double carry = std::min(110.0, 0.75 * route.length());  // That anyone can make.
    double cost = 0.0;
    int wet_steps = 0;
    int waterside_steps = 0;
    for (int step = 0; step <= steps; ++step) {
        const double along = route.length() * step / steps;
        const Vec2 point = point_along(route.line(), along);
        const double room = land.from_bounds(point) / route.half_width(along);
        wet_steps += along > carry && land.from_water(point) < 12.0 ? 1 : 0;
        waterside_steps += land.from_water(point) < 55.0 ? 1 : 0;
        if (room < 1.0 || wet_steps > 4) {
            return std::nullopt;
        }
        cost += 4.0 * squared(std::max(2.0 - room, 0.0)) / steps;
        if (along > carry) {
            cost += 2.0 * squared(std::max(land.slope(point) - 0.04, 0.0) / 0.07) / steps;
        }
    }
    return cost - 2.6 * std::min(waterside_steps / 16.0, 1.0);
}

}  // namespace

HoleRoute::HoleRoute(std::vector<Vec2> line)
    : line_(std::move(line)), length_(polyline_length(line_)) {
    const int steps = static_cast<int>(length_ / std::min(0.1 * length_, 22.0)) + 1;
    corridor_.reserve(steps + 1);
    for (int step = 0; step <= steps; ++step) {
        const double along = length_ * step / steps;
        const Disc disc{point_along(line_, along), half_width(along)};
        corridor_.push_back(disc);
        bounds_.add(disc.centre - disc.radius);
        bounds_.add(disc.centre + disc.radius);
    }
}

double HoleRoute::dogleg() const {
    if (line_.size() < 3) {
        return 0.0;
    }
    return turn_between(line_[1] - line_[0], line_[2] - line_[1]);
}

double HoleRoute::half_width(double along) const {
    const double widest = std::clamp(0.2 * length_, 11.0, 38.0);
    const double at_green = std::min(widest, 30.0);
    return std::min({std::clamp(0.1 * length_, 10.0, 12.0) + 0.15 * along, widest,
                     at_green + 0.2 * (length_ - along)});
}

double HoleRoute::outside_by(Vec2 point) const {
    double least = HUGE_VAL;
    for (const Disc& disc : corridor_) {
        least = std::min(least, distance(point, disc.centre) - disc.radius);
    }
    return least;
}

bool HoleRoute::overlaps(const HoleRoute& other) const {
    return overlap(bounds_, other.bounds_) && std::ranges::any_of(corridor_, [&](const Disc& disc) {
               return grown(other.bounds_, disc.radius).contains(disc.centre) &&
                      other.outside_by(disc.centre) < disc.radius;
           });
}

bool HoleRoute::is_crossed_by(Vec2 from, Vec2 to) const {
    return overlap(bounds_, {glm::min(from, to), glm::max(from, to)}) &&
           std::ranges::any_of(corridor_, [&](const Disc& disc) {
               const double near = std::max(0.6 * disc.radius, std::min(disc.radius, 12.0));
               return distance(disc.centre, nearest_on_segment(from, to, disc.centre)) < near;
           });
}

std::optional<double> cost_on_land(const HoleRoute& route, const LandSurvey& land) {
    const double tee_slope = land.slope(route.tee());
    if (tee_slope > 0.3 || land.from_water(route.tee()) < 10.0) {
        return std::nullopt;
    }
    std::optional<double> cost = landing_cost(route, land);
    const auto add = [&cost](std::optional<double> part) {
        cost = part ? std::optional(*cost + *part) : std::nullopt;
    };
    if (cost) {
        add(corridor_cost(route, land));
    }
    for (std::size_t i = 1; cost && i < route.line().size(); ++i) {
        add(shot_cost(land, route.line()[i - 1], route.line()[i], i == 1));
    }
    if (cost) {
        add(squared(tee_slope / 0.18));
    }
    return cost;
}

}  // namespace lipout
