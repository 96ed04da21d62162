#include <lipout/course/checks.hpp>

#include <lipout/course/floors.hpp>
#include <lipout/physics/ball.hpp>
#include <lipout/shapes/polygon.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace lipout {

namespace {

/// Whether the first face of a part straight over `point` is a top, which it sees from within.
bool is_inside_a_part(const BakedCourse& baked, Vec3 point) {
    double nearest = HUGE_VAL;
    bool inside = false;
    for (const GroundPiece& piece : baked.parts) {
        if (!plan_of(piece.bounds).contains(plan(point))) {
            continue;
        }
        const Mesh& mesh = *piece.mesh;
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
            const auto corner = [&](std::size_t k) {
                return Vec3{mesh.vertices[mesh.indices[i + k]].position};
            };
            if (!contains(std::array{plan(corner(0)), plan(corner(1)), plan(corner(2))},
                          plan(point))) {
                continue;
            }
            const Vec3 normal = cross(corner(1) - corner(0), corner(2) - corner(0));
            const double rise = dot(corner(0) - point, normal) / normal.y;
            if (rise > 0.0 && rise < nearest) {
                nearest = rise;
                inside = normal.y > 0.0;
            }
        }
    }
    return inside;
}

/// Whether a solid takes up any of a circle on the floor.
bool is_obstructed(const BakedCourse& baked, Vec3 middle, double radius) {
    std::vector<Vec2> probes = regular_polygon(plan(middle), radius, 12);
    probes.push_back(plan(middle));
    return std::ranges::any_of(probes, [&](Vec2 probe) {
        return is_inside_a_part(baked, at_height(probe, middle.y + ball_radius));
    });
}

/// What is wrong with a tee or a cup of this `radius`, as the end of a sentence.
std::optional<std::string> fault_at(const BakedCourse& baked, const Spot& spot, double radius) {
    const std::optional<GroundPoint> floor = floor_of(baked, spot);
    if (!floor) {
        return "is off the ground";
    }
    if (floor->surface == SurfaceId::water) {
        return "is in water";
    }
    if (is_obstructed(baked, floor->position, radius)) {
        return "is inside a wall or another solid";
    }
    if (std::ranges::any_of(baked.trees, [&](const PlacedTree& tree) {
            return distance(tree.foot, floor->position) < tree.trunk_radius + radius;
        })) {
        return "is inside a tree";
    }
    if (baked.world.is_out_of_bounds(floor->position, floor->surface)) {
        return "is out of bounds";
    }
    if (!baked.world.holds_ball(*floor)) {
        return fmt::format("is on a slope of {:.0f}%, where no ball can rest",
                           100.0 * length(plan(floor->normal)) / floor->normal.y);
    }
    return std::nullopt;
}

}  // namespace

std::vector<CourseFault> check_course(const BakedCourse& baked) {
    const std::vector<Hole>& holes = baked.course.holes;
    if (holes.empty()) {
        return {{.message = "The course has no holes"}};
    }
    std::vector<CourseFault> faults;
    for (std::size_t i = 0; i < holes.size(); ++i) {
        const Hole& hole = holes[i];
        const auto check = [&](const Spot& spot, double radius, const std::string& name) {
            if (const std::optional<std::string> fault = fault_at(baked, spot, radius)) {
                faults.push_back(
                    {fmt::format("Hole {}: {} {}", hole.number, name, *fault), i, spot.position});
            }
        };
        if (hole.tee) {
            check(*hole.tee, ball_radius, "the tee");
        } else {
            faults.push_back({fmt::format("Hole {} has no tee", hole.number), i});
        }
        for (const HoleTee& tee : hole.tees) {
            check(tee.spot, ball_radius, fmt::format("the {} tee", tee.set));
        }
        if (hole.pins.empty()) {
            faults.push_back({fmt::format("Hole {} has no cup", hole.number), i});
        }
        for (std::size_t pin = 0; pin < hole.pins.size(); ++pin) {
            check(hole.pins[pin], cup_radius,
                  hole.pins.size() == 1 ? "the cup" : fmt::format("the cup at pin {}", pin + 1));
        }
    }
    return faults;
}

}  // namespace lipout
