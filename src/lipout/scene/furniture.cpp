#include <lipout/scene/furniture.hpp>

#include <lipout/core/units.hpp>
#include <lipout/course/tees.hpp>
#include <lipout/mesh/primitives.hpp>
#include <lipout/scene/modelling.hpp>
#include <lipout/scene/palette.hpp>
#include <lipout/scene/pin.hpp>
#include <lipout/shapes/polygon.hpp>
#include <lipout/view/paint.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <utility>

namespace lipout {
namespace {

constexpr Color oak = rgb(0x8A6C48);
constexpr double plank_step = 0.4;  // Metres.

/// Whether a die with this `side` can stand at `spot`, with no wall through it or hiding it from
/// the tee.
bool has_room_for_marker(const World& world, Vec3 tee, Vec3 spot, double side) {
    constexpr int spokes = 8;
    constexpr double steepest_ground = 0.5;  // Upward part of the normal.
    const auto meets_wall = [&](Vec3 from, Vec3 to) {
        const auto hit = world.raycast(from + side / 2.0 * up, to + side / 2.0 * up);
        return hit && hit->normal.y < steepest_ground;
    };
    for (int spoke = 0; spoke < spokes; ++spoke) {
        if (meets_wall(spot, spot + 0.8 * side * heading_vector(2.0 * pi * spoke / spokes))) {
            return false;
        }
    }
    return !meets_wall(tee, spot);
}

/// A die on each side of the tee.
void add_tee_markers(std::vector<Instance>& markers, const BakedCourse& course,
                     const BakedHole& hole, const BakedTee& tee, Color color) {
    const bool is_pale = color.green > 200;
    const MeshPointer marker = share(die(1.0, color, is_pale ? rgb(0xC8281E) : rgb(0xFBF7EC)));
    const double heading = heading_of(plan(hole.line[tee.first_turn] - tee.position));
    const bool small = is_miniature(course, hole);
    const double side = small ? 0.06 : 0.2;
    const double apart = small ? 0.26 : 1.7;

    for (const double hand : {-1.0, 1.0}) {
        const auto spot_at = [&](double share) {
            return tee.position + hand * share * apart * heading_vector(heading + pi / 2.0) +
                   side * heading_vector(heading);
        };
        constexpr std::array shares{1.0, 0.75, 0.5};
        const auto fitting = std::ranges::find_if(shares, [&](double share) {
            return has_room_for_marker(course.world, tee.position, spot_at(share), side);
        });
        if (fitting == shares.end()) {
            continue;
        }
        const Vec3 spot = spot_at(*fitting);
        const auto ground = course.world.ground_near(spot);
        if (!ground || std::abs(ground->position.y - spot.y) > 0.2 * apart) {
            continue;
        }
        const Quat lean{up, ground->normal};
        const Quat turn = angleAxis(0.55 * hand - heading, up);
        const Quat face = angleAxis(hand < 0.0 ? 0.0 : pi / 2.0, Vec3{0.0, 0.0, 1.0});
        const Vec3 centre = ground->position + ground->normal * (side / 2.0);
        markers.push_back(
            {.mesh = marker,
             .world_from_model = placement(centre, 0.0, Vec3{side}) * mat4_cast(lean * turn * face),
             .caster = marker});
    }
}

Image sign_picture(const BakedHole& hole) {
    constexpr Color paint_color = rgb(0xF4EEDC);
    Canvas canvas;
    canvas.stroke({.points = {{4.0, 4.0}, {60.0, 4.0}, {60.0, 60.0}, {4.0, 60.0}},
                   .width = 1.5,
                   .closed = true},
                  paint_color);
    canvas.text({32.0, 25.0}, std::to_string(hole.number),
                {34.0, paint_color, Align::centre, Weight::bold});
    canvas.text({32.0, 49.0}, fmt::format("Par {}", hole.par),
                {14.0, paint_color, Align::centre, Weight::bold});
    return paint(canvas, Image{64, 64, rgb(0x24483A)});
}

/// A squared timber between two points that are not one over the other.
Mesh beam_mesh(Vec3 from, Vec3 to, Vec2 section, Color color) {
    const Vec3 side = normalize(cross(to - from, up));
    return transform(painted(cube(1.0), color),
                     {Vec4{section.x * side, 0.0}, Vec4{section.y * up, 0.0}, Vec4{from - to, 0.0},
                      Vec4{(from + to) / 2.0, 1.0}});
}

/// The two edges of a path at one place along it.
struct Crossing {
    Vec3 left{};
    Vec3 right{};
    bool is_over_water = false;
};

std::vector<Crossing> crossings_of(const Path& path, const World& world) {
    constexpr double most_crossings = 20'000.0;
    const std::vector<Vec2> line = path.smooth ? smoothed(path.rod).points : path.rod.points;
    const double step = std::max(plank_step, polyline_length(line) / most_crossings);
    const auto is_wet = [&](Vec2 point) {
        const auto ground = world.ground_at(point);
        return ground && ground->surface == SurfaceId::water;
    };
    std::vector<Crossing> crossings;
    double travel = 0.0;
    for (std::size_t index = 1; index < line.size(); ++index) {
        const Vec2 leg = line[index] - line[index - 1];
        for (; travel < length(leg); travel += step) {
            const Vec2 middle = line[index - 1] + travel * normalize(leg);
            const Vec2 aside = perpendicular(normalize(leg));
            const Vec2 half = path.rod.width / 2.0 * aside;
            if (const auto deck = world.ground_at(middle); deck && deck->surface == path.surface) {
                crossings.push_back(
                    {at_height(middle - half, deck->position.y),
                     at_height(middle + half, deck->position.y),
                     is_wet(middle - half - 0.6 * aside) && is_wet(middle + half + 0.6 * aside)});
            }
        }
        travel -= length(leg);
    }
    return crossings;
}

void add_bridge(Mesh& mesh, std::span<const Crossing> deck) {
    constexpr std::size_t planks_a_bay = 4;
    const auto put = [&mesh](const Mesh& part) { mesh = add(std::move(mesh), part); };
    for (std::size_t plank = 0; plank < deck.size(); ++plank) {
        const Crossing& here = deck[plank];
        put(beam_mesh(here.left, here.right, {0.94 * plank_step, 0.04},
                      brightened(oak, 1.1 + 0.08 * std::sin(2.4 * static_cast<double>(plank)))));
        if (plank % planks_a_bay != 0 && plank + 1 < deck.size()) {
            continue;
        }
        const Crossing& next = deck[std::min(plank + planks_a_bay, deck.size() - 1)];
        for (Vec3 Crossing::*edge : {&Crossing::left, &Crossing::right}) {
            put(translate(painted(cylinder(0.07, 2.0, 6), oak), here.*edge - up));
            for (const double rail : {-0.12, 0.5, 0.92}) {
                if (plan(next.*edge) != plan(here.*edge)) {
                    put(beam_mesh(here.*edge + rail * up, next.*edge + rail * up,
                                  {0.07, rail < 0.0 ? 0.3 : 0.08}, oak));
                }
            }
        }
    }
}

}  // namespace

std::vector<Instance> tee_markers(const BakedCourse& course, const BakedHole& hole) {
    std::vector<Instance> markers;
    for (std::size_t set = 0; set < course.tee_sets.size(); ++set) {
        const BakedTee tee = tee_of(hole, set);
        if (set == 0 || tee.position != tee_of(hole, set - 1).position) {
            add_tee_markers(markers, course, hole, tee, color_of(course.tee_sets[set]));
        }
    }
    return markers;
}

std::vector<Instance> tee_sign(const BakedCourse& course, const BakedHole& hole) {
    const double heading = heading_of(plan(hole.line[1] - hole.tee));
    const auto ground = course.world.ground_near(
        hole.tee + 2.5 * heading_vector(heading + pi / 2.0) + 0.4 * heading_vector(heading));
    const bool is_range = std::ranges::count(course.holes, hole.tee, &BakedHole::tee) > 1;
    if (course.course.kind != CourseKind::golf || course.course.terrain || is_range || !ground ||
        ground->surface == SurfaceId::water || std::abs(ground->position.y - hole.tee.y) > 1.0) {
        return {};
    }
    static const MeshPointer post =
        share(painted(add(translate(scale(cube(1.0), {0.06, 0.9, 0.06}), {0.0, 0.25, -0.05}),
                          translate(scale(cube(1.0), {0.36, 0.36, 0.03}), 0.62 * up)),
                      oak));
    static const MeshPointer face =
        share(translate(rotate(square(0.32), {1.0, 0.0, 0.0}, pi / 2.0), {0.0, 0.62, 0.018}));
    const Mat4 place = placement(ground->position, heading + 0.45);
    return {{.mesh = post, .world_from_model = place, .caster = post},
            {.mesh = face,
             .world_from_model = place,
             .material = {.texture = std::make_shared<const Image>(sign_picture(hole))}}};
}

Mesh footbridges(const BakedCourse& course) {
    constexpr std::ptrdiff_t planks_on_bank = 4;
    constexpr std::ptrdiff_t most_planks = 300;  // A longer one is a causeway.
    Mesh mesh;
    for (const Path& path : course.course.paths) {
        if (path.surface != SurfaceId::path || course.course.kind != CourseKind::golf) {
            continue;
        }
        const std::vector<Crossing> all = crossings_of(path, course.world);
        for (auto next = all.begin(); next != all.end();) {
            const auto first = std::ranges::find(next, all.end(), true, &Crossing::is_over_water);
            const auto last = std::ranges::find(first, all.end(), false, &Crossing::is_over_water);
            const auto start = first - std::min(planks_on_bank, first - next);
            next = last + std::min(planks_on_bank, all.end() - last);
            if (first != last && last - first < most_planks) {
                add_bridge(mesh, {start, next});
            }
        }
    }
    return mesh;
}

}  // namespace lipout
