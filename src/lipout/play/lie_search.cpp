#include <lipout/play/lie_search.hpp>

#include <lipout/core/units.hpp>

#include <algorithm>

namespace lipout {
namespace {

constexpr int stances = 8;

int stances_that_pass(const World& world, Vec3 point, const GroundTest& test) {
    constexpr double to_the_feet = 0.6;  // Metres.
    int count = 0;
    for (int i = 0; i < stances; ++i) {
        const auto ground =
            world.ground_near(point + to_the_feet * heading_vector(2.0 * pi * i / stances));
        count += ground && test(*ground) ? 1 : 0;
    }
    return count;
}

}  // namespace

std::optional<Lie> search_outwards(const World& world, Vec3 centre, double within,
                                   const std::function<bool(const Lie&)>& accept) {
    const auto try_at = [&](Vec3 point) {
        const std::optional<Lie> lie = lie_near(world, point);
        return lie && accept(*lie) ? lie : std::nullopt;
    };
    std::optional<Lie> found = try_at(centre);
    for (double radius = 0.0; !found && radius < within;) {
        // Near by, the rings are within a club-length of each other; far out, a tenth apart.
        const double gap = std::max(std::clamp(0.2 * radius, 0.05, 0.5), 0.1 * radius - 2.0);
        radius = std::min(radius + gap, within);
        const int points = std::max(32, static_cast<int>(pi * radius / gap));
        for (int i = 0; !found && i < points; ++i) {
            found = try_at(centre + radius * heading_vector(2.0 * pi * i / points));
        }
    }
    return found;
}

bool is_all_round(const World& world, Vec3 point, const GroundTest& test) {
    return stances_that_pass(world, point, test) == stances;
}

bool is_anywhere_round(const World& world, Vec3 point, const GroundTest& test) {
    return stances_that_pass(world, point, test) > 0;
}

std::vector<Vec3> track_of(const Lie& from, const Outcome& outcome, std::span<const Ball> path) {
    std::vector<Vec3> track{from.position};
    const auto go_to = [&track](Vec3 end, const auto& point_at) {
        constexpr double spacing = 0.25;
        constexpr double most_steps = 4000.0;  // A saved round may hold any numbers.
        const double metres = plan_distance(track.back(), end);
        const int steps = 1 + static_cast<int>(std::min(metres / spacing, most_steps));
        for (int step = 1; step <= steps; ++step) {
            track.push_back(point_at(static_cast<double>(step) / steps));
        }
    };
    for (std::size_t i = 1; i < path.size(); ++i) {
        const Ball& before = path[i - 1];
        const Ball& after = path[i];
        if (after.time > before.time) {
            go_to(after.position, [&](double share) {
                return between(before, after, glm::mix(before.time, after.time, share)).position;
            });
        }
    }
    for (const Vec3 end : {path.empty() ? outcome.landing : outcome.finish, outcome.finish}) {
        go_to(end, [start = track.back(), end](double share) { return mix(start, end, share); });
    }
    return track;
}

}  // namespace lipout
