// Prints a hash of all that a ball can meet on each built-in course, and on one of awkward parts.
// Every platform must print the same, for a round touches too few triangles to show a difference.

#include <lipout/core/rng.hpp>
#include <lipout/course/bake.hpp>
#include <lipout/formats/courses/builtin.hpp>
#include <lipout/shapes/polygon.hpp>

#include <fmt/core.h>

#include <bit>
#include <cstdint>

namespace lipout {
namespace {

/// FNV-1a, a word at a time.
std::uint64_t hash_of(const BakedCourse& baked) {
    std::uint64_t hash = 0xcbf29ce484222325;
    const auto add = [&hash](Vec3 point) {
        for (const double value : {point.x, point.y, point.z}) {
            hash = std::rotl(hash ^ std::bit_cast<std::uint64_t>(value), 29) * 0x100000001b3;
        }
    };
    for (const auto* pieces : {&baked.ground, &baked.parts, &baked.moving}) {
        for (const GroundPiece& piece : *pieces) {
            for (const std::uint32_t index : piece.mesh->indices) {
                add(piece.mesh->vertices[index].position);
            }
        }
    }
    for (const PlacedTree& tree : baked.trees) {
        add(tree.foot);
        add({tree.height, tree.crown_radius, tree.trunk_radius});
    }
    for (const BakedHole& hole : baked.holes) {
        for (const Vec3 pin : hole.pins) {
            add(pin);
        }
        for (const BakedTee& tee : hole.tees) {
            add(tee.position);
        }
    }
    return hash;
}

/// Round outlines, whose triangles are chosen by ties, and outlines that cross themselves.
Course awkward_parts() {
    Course course = builtin_course("meadow").value();
    for (int index = 0; index < 60; ++index) {
        Rng rng(1, index);
        const Vec2 centre{index % 10 * 9 - 45, index / 10 * -9 - 20};
        Area area{regular_polygon(centre, 4.0, 4 + index % 20)};
        if (index % 3 == 1) {
            area.holes = {regular_polygon(centre, 1.0, 3 + index % 7)};
        } else if (index % 3 == 2) {
            for (Vec2& corner : area.outer) {
                corner = centre + Vec2{rng.below(9), rng.below(9)};
            }
        }
        course.buildings.push_back({.footprint = area});
        area.smooth = index % 4 == 0;
        course.decks.push_back({.area = area, .height = 2.0, .open = true});
    }
    return course;
}

}  // namespace
}  // namespace lipout

int main() {  // NOLINT(bugprone-exception-escape)
    using namespace lipout;
    for (const BuiltinCourse& course : builtin_courses()) {
        fmt::print("{:016x} {}\n", hash_of(bake(builtin_course(course.name).value())), course.name);
    }
    fmt::print("{:016x} awkward parts\n", hash_of(bake(awkward_parts())));
}
