#include <lipout/play/routes.hpp>

#include <lipout/play/lie.hpp>
#include <lipout/play/line_of_play.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <queue>
#include <tuple>

namespace lipout {
namespace {

constexpr std::size_t most_places = 20'000;
constexpr double leap_length = 3.0;  ///< Metres that a way is longer for leaving the floor.

constexpr std::array<glm::ivec2, 8> cells_around{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

std::uint64_t key_of(glm::ivec2 cell) {
    return (std::uint64_t{static_cast<std::uint32_t>(cell.x)} << 32U) |
           static_cast<std::uint32_t>(cell.y);
}

/// How far a floor with this normal rises over `way`.
double rise_over(Vec3 normal, Vec2 way) {
    return -dot(plan(normal), way) / normal.y;
}

/// Whether the floor between two of its points has no step in it. The slopes at the two ends cannot
/// tell, for the bevel on top of a low wall looks like a ramp.
bool is_one_slope(const World& world, Vec3 from, Vec3 to) {
    constexpr int parts = 5;
    const double most_rise = plan_distance(from, to) / parts + 0.005;
    double height = from.y;
    for (int part = 1; part <= parts; ++part) {
        const Vec2 point = plan(mix(from, to, static_cast<double>(part) / parts));
        const auto floor = world.raycast(at_height(point, height + most_rise),
                                         at_height(point, height - most_rise));
        if (!floor) {
            return false;
        }
        height = floor->position.y;
    }
    return std::abs(height - to.y) < 0.005;
}

}  // namespace

Routes::Routes(const World& world, const BakedHole& hole)
    : world_(world), cup_(hole.cup + ball_radius * up) {
    while (!survey(hole) && cell_size_ < hole.length) {
        cell_size_ *= 2.0;
    }
}

std::optional<double> Routes::length_from(Vec3 ball) const {
    if (const std::optional<Place> place = joined(ball)) {
        return place->length;
    }
    return open_ ? std::optional(std::max(places_.back().length, distance(ball, cup_)))
                 : std::nullopt;
}

Vec3 Routes::point_ahead(Vec3 ball) const {
    const std::optional<Place> start = joined(ball);
    return start ? places_[furthest_seen(*start)].position : cup_;
}

std::optional<Vec3> Routes::floor_point_ahead(Vec3 ball) const {
    const std::optional<Place> start = joined(ball);
    if (!start) {
        return std::nullopt;
    }
    const int ahead = furthest_seen(*start);
    for (int index = start->next; !places_[index].leaps; index = places_[index].next) {
        if (index == ahead) {
            return places_[ahead].position;
        }
    }
    return std::nullopt;
}

bool Routes::leaps_from(Vec3 ball) const {
    const std::optional<Place> start = joined(ball);
    for (int index = start ? start->next : -1; index >= 0; index = places_[index].next) {
        if (places_[index].leaps) {
            return true;
        }
    }
    return false;
}

int Routes::furthest_seen(const Place& start) const {
    // Not the nearest place, whose direction says nothing, even if the one after it is unseen.
    int ahead = places_[start.next].next >= 0 ? places_[start.next].next : start.next;
    for (int index = ahead; index >= 0; index = places_[index].next) {
        ahead = world_.raycast(start.position, places_[index].position) ? ahead : index;
    }
    return ahead;
}

/// Floods from the cup, and from each stretch of the line of play that is still dry, until the tee
/// is reached. Returns whether it was.
bool Routes::survey(const BakedHole& hole) {
    places_.clear();
    places_by_cell_.clear();
    const Lie green = lie_near(world_, hole.cup).value_or(Lie{cup_});
    const Lie tee = lie_near(world_, hole.tee).value_or(Lie{hole.tee + ball_radius * up});
    open_ = !flood({green.position, green.normal});

    const LineOfPlay line(hole);
    Place last{green.position, green.normal, 0.0, 0};
    const int steps = 1 + static_cast<int>(line.length() / cell_size_);
    for (int i = steps - 1; i >= 0 && !open_ && !joined(tee.position); --i) {
        const auto lie = i == 0 ? tee : lie_near(world_, line.point_at(line.length() * i / steps));
        if (!lie || (lie->surface != green.surface && lie->surface != tee.surface)) {
            continue;
        }
        if (!joined(lie->position)) {
            const double length = last.length + distance(last.position, lie->position);
            open_ = !flood({lie->position, lie->normal, length + leap_length, last.next, true});
        }
        last = joined(lie->position).value_or(last);
    }
    return !open_ || joined(tee.position);
}

/// Dijkstra's algorithm. Returns false if it ran out of places.
bool Routes::flood(const Place& source) {
    // No two places tie, since libraries break a heap's ties in different ways.
    const auto longer = [](const Place& a, const Place& b) {
        return std::tie(a.length, a.next, a.position.x, a.position.z) >
               std::tie(b.length, b.next, b.position.x, b.position.z);
    };
    std::priority_queue<Place, std::vector<Place>, decltype(longer)> frontier(longer);
    frontier.push(source);
    for (bool first = true; !frontier.empty() && places_.size() < most_places; first = false) {
        const Place place = frontier.top();
        frontier.pop();
        const glm::ivec2 cell = cell_of(place.position);
        if (!first && has_place(cell, place.position.y)) {
            continue;
        }
        const int index = static_cast<int>(places_.size());
        places_.push_back(place);
        places_by_cell_.emplace(key_of(cell), index);
        for (const glm::ivec2 offset : cells_around) {
            if (const std::optional<Place> next = step(index, cell + offset)) {
                frontier.push(*next);
            }
        }
    }
    return frontier.empty();
}

/// The new place in `cell` from which a ball can roll to the place `from`.
std::optional<Routes::Place> Routes::step(int from, glm::ivec2 cell) const {
    const Place& here = places_[from];
    if (has_place(cell, here.position.y)) {
        return std::nullopt;
    }
    const Vec2 point = plan(cup_) + cell_size_ * Vec2{cell};
    const Vec2 way = point - plan(here.position);
    const double height = here.position.y - ball_radius;
    const auto floor = world_.raycast(at_height(point, height + length(way)),
                                      at_height(point, height - length(way)));
    constexpr double steepest = 0.7;  // The least upward part of a floor's normal: 45°.
    if (!floor || floor->normal.y < steepest || floor->surface == SurfaceId::water ||
        floor->surface == SurfaceId::out_of_bounds) {
        return std::nullopt;
    }
    // A rise that neither end's slope explains is a step, such as the top of a wall.
    const double rise = floor->position.y - height;
    const auto [least, most] =
        std::minmax({rise_over(here.normal, way), rise_over(floor->normal, way)});
    const Vec3 position = floor->position + ball_radius * up;
    if (rise < least - ball_radius || rise > most + ball_radius ||
        (std::abs(rise) > ball_radius &&
         !is_one_slope(world_, here.position - ball_radius * up, floor->position)) ||
        world_.raycast(here.position, position)) {
        return std::nullopt;
    }
    return Place{position, floor->normal, here.length + distance(here.position, position), from};
}

glm::ivec2 Routes::cell_of(Vec3 point) const {
    return glm::round(plan(point - cup_) / cell_size_);
}

bool Routes::has_place(glm::ivec2 cell, double height) const {
    const auto [first, last] = places_by_cell_.equal_range(key_of(cell));
    return std::any_of(first, last, [&](const auto& entry) {
        return std::abs(places_[entry.second].position.y - height) < cell_size_;
    });
}

/// The ball as a place, whose next is the best of those that it can see close by.
std::optional<Routes::Place> Routes::joined(Vec3 ball) const {
    constexpr int reach = 2;  // Cells: the tip of a sharp corner has no place of its own.
    std::optional<Place> best;
    for (int row = -reach; row <= reach; ++row) {
        for (int column = -reach; column <= reach; ++column) {
            const auto cell =
                places_by_cell_.equal_range(key_of(cell_of(ball) + glm::ivec2{column, row}));
            for (auto entry = cell.first; entry != cell.second; ++entry) {
                const Place& place = places_[entry->second];
                const double length = place.length + distance(ball, place.position);
                if ((!best ||
                     std::tie(length, entry->second) < std::tie(best->length, best->next)) &&
                    std::abs(place.position.y - ball.y) < 0.8 * cell_size_ &&
                    !world_.raycast(ball, place.position)) {
                    best = Place{ball, up, length, entry->second};
                }
            }
        }
    }
    return best;
}

}  // namespace lipout
