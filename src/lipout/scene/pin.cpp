#include <lipout/scene/pin.hpp>

#include <lipout/core/units.hpp>
#include <lipout/mesh/normals.hpp>
#include <lipout/mesh/primitives.hpp>
#include <lipout/scene/drape.hpp>
#include <lipout/scene/markings.hpp>
#include <lipout/scene/modelling.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>

namespace lipout {
namespace {

constexpr Vec2 flag_size{0.56, 0.38};  // Metres.

double flag_scale(const BakedCourse& course, const BakedHole& hole) {
    return is_miniature(course, hole) ? 0.4 : 1.0;
}

/// Of unit radius and height.
Mesh striped_stick() {
    constexpr int stripes = 7;
    Mesh mesh;
    for (int stripe = 0; stripe < stripes; ++stripe) {
        const Color color = stripe % 2 == 0 || stripe > 3 ? rgb(0xFFFFFF) : flag_color;
        mesh = add(std::move(mesh), circular_strip({1.0, (stripe + 1.0) / stripes}, color,
                                                   {1.0, 1.0 * stripe / stripes}, color, 8));
    }
    return mesh;
}

/// Cloth that hangs from the origin and flies towards -Z: limp in a calm, straight out in a gale.
Mesh waving_flag(double wind_speed, double clock) {
    constexpr int columns = 14;
    constexpr int rows = 4;
    const double lift = 1.0 - std::exp(-wind_speed / 3.5);
    const double droop = 0.85 * (1.0 - lift);
    Mesh mesh;
    for (int column = 0; column <= columns; ++column) {
        const double out = 1.0 * column / columns;
        for (int row = 0; row <= rows; ++row) {
            const double down = 1.0 * row / rows;
            const double phase = 8.0 * out + 1.6 * down - clock * (1.5 + 9.0 * lift);
            const double ripple =
                out * ((0.05 + 0.04 * droop) * std::sin(phase) +
                       0.012 * std::sin(2.3 * phase + 3.0 * down) + 0.03 * std::sin(0.37 * phase));
            const double sag = droop * (0.5 + 0.5 * out);
            const Vec3 position{
                ripple,
                -flag_size.y * down - flag_size.x * out * std::sin(sag) * (1.0 - 0.3 * down),
                -flag_size.x * out * std::cos(sag)};
            mesh.vertices.push_back(
                {.position = position,
                 .color = column == 0 ? rgb(0xF4F4F0) : flag_color});  // Its sleeve is white.
            if (column > 0 && row > 0) {
                const std::size_t last = mesh.vertices.size() - 1;
                add_quad(mesh, last, last - 1, last - rows - 2, last - rows - 1);
            }
        }
    }
    return with_smooth_normals(std::move(mesh));
}

/// The cloth of a flag, and the way that it flies.
struct Flutter {
    MeshPointer cloth;
    std::optional<double> heading;  ///< None in a calm.
};

Flutter flutter_in(Vec3 wind, double clock) {
    const bool calm = length(plan(wind)) < 0.01;
    return {share(waving_flag(length(wind), clock)),
            calm ? std::nullopt : std::optional{heading_of(plan(wind))}};
}

/// In a calm a flag hangs side-on to the line of play, where it is best seen.
double flag_heading(const Flutter& flutter, const BakedHole& hole) {
    return flutter.heading.value_or(heading_of(plan(hole.cup - hole.tee)) + pi / 2.0);
}

Instance flag_shadow(const Flutter& flutter, const BakedHole& hole, double size) {
    // Stouter than the stick, which would fall between the texels.
    static const Mesh pole = cylinder(0.022, flagstick_height, 6);
    return {.world_from_model = placement(hole.cup, flag_heading(flutter, hole), Vec3{size}),
            .material = {.two_sided = true},
            .caster = share(add(translate(*flutter.cloth, flagstick_height * up), pole)),
            .moving = true};
}

}  // namespace

bool is_miniature(const BakedCourse& course, const BakedHole& hole) {
    return course.course.kind == CourseKind::minigolf || hole.length < 12.0;
}

void add_flags(Frame& frame, const Viewpoint& viewpoint, const BakedCourse& course,
               const SceneState& state) {
    static const MeshPointer stick = share(striped_stick());
    // At low quality, shadows and other holes' flags hold still through gusts as the scenery does.
    const Flutter lively = flutter_in(state.wind, state.clock);
    const Flutter scenic =
        state.quality == Quality::low ? flutter_in(3.0 * round(state.wind / 3.0), 0.0) : lively;

    for (int index = 0; index < static_cast<int>(course.holes.size()); ++index) {
        const BakedHole& hole = course.holes[index];
        const bool in_play = index == state.hole;
        if (in_play && !state.flagstick_in) {
            continue;
        }
        const Flutter& flutter = in_play ? lively : scenic;
        const double size = flag_scale(course, hole);
        const double pixel = viewpoint.pixel_at(hole.cup) * viewpoint.line_scale();
        const double growth = std::clamp(7.0 * pixel / flag_size.x, 1.0, in_play ? 4.0 : 1.5);
        const double height = size * flagstick_height * std::sqrt(growth);
        // At low quality a thinner one would fall between the pixels of a moving picture.
        const double least = state.quality == Quality::low ? 1.0 : 0.7;
        const double radius = std::max(flagstick_radius, std::min(least * pixel, 0.06 * growth));
        const Vec3 foot = hole.cup - cup_depth * up;
        const Vec3 top = hole.cup + height * up;
        frame.instances.push_back(
            {.mesh = stick,
             .world_from_model = placement(foot, 0.0, {radius, top.y - foot.y, radius})});
        frame.instances.push_back(
            {.mesh = flutter.cloth,
             .world_from_model = placement(top, flag_heading(flutter, hole), Vec3{size * growth}),
             .material = {.finish = Finish::cloth, .two_sided = true}});
        if (in_play) {
            frame.instances.push_back(flag_shadow(scenic, hole, size));
        }
    }
}

std::vector<Instance> cup_instances(const World& world, Vec3 centre) {
    constexpr int sides = 32;
    constexpr double rim = 0.0008;  // The opening lies this far over the ground.
    const auto wall = [](double top, Color top_color, double bottom, Color bottom_color) {
        return circular_strip({cup_radius, bottom}, bottom_color, {cup_radius, top}, top_color,
                              sides);
    };
    const Color dark = rgb(0x1A1C1C);
    Mesh inside = wall(rim, rgb(0x3D5A2A), -0.008, rgb(0x58422C));
    inside = add(std::move(inside), wall(-0.008, rgb(0x58422C), -0.022, rgb(0x33261A)));
    inside = add(std::move(inside), wall(-0.022, rgb(0xD8D8D2), -cup_depth, rgb(0x3C3E40)));
    inside = add(std::move(inside),
                 circular_strip({0.0, -cup_depth}, dark, {cup_radius, -cup_depth}, dark, sides));
    const Mesh opening = circular_strip({0.0, rim}, {}, {cup_radius, rim}, {}, sides);
    const Color paint = rgb(0xFFFFFF, 0.7);
    const Mesh lip = circular_strip({cup_radius, rim}, paint, {cup_radius + 0.007, rim},
                                    faded(paint, 0.3), sides);

    return {draped(inside, world, centre, Finish::matte),
            draped(opening, world, centre, Finish::opening), draped(lip, world, centre)};
}

std::optional<Instance> cup_halo(const BakedCourse& course, const BakedHole& hole) {
    if (course.course.kind != CourseKind::minigolf || hole.pins.size() < 2) {
        return std::nullopt;
    }
    constexpr int sides = 32;
    constexpr double lift = 0.003;  // Metres over the carpet.
    double radius = 0.42;           // As the built-in course paints them; less beside a wall.
    const Vec3 centre = hole.cup + ball_radius * up;
    for (int spoke = 0; spoke < sides; ++spoke) {
        const Vec3 way = heading_vector(2.0 * pi * spoke / sides);
        if (const auto wall = course.world.raycast(centre, centre + radius * way)) {
            radius = std::max(distance(centre, wall->position), cup_radius);
        }
    }
    const Color paint = rgb(0xFFFFFF, 0.3);
    const Mesh ring = circular_strip({cup_radius, lift}, paint, {radius, lift}, paint, sides);
    return draped(ring, course.world, hole.cup);
}

std::optional<Box2> pin_in_picture(const BakedCourse& course, const BakedHole& hole,
                                   const Viewpoint& viewpoint, bool flagstick_in) {
    const Vec2 size =
        (flagstick_in ? flag_scale(course, hole) : 0.0) * Vec2{flag_size.x, flagstick_height};
    const auto foot = project(viewpoint.camera, viewpoint.viewport, hole.cup);
    const auto top = project(viewpoint.camera, viewpoint.viewport, hole.cup + size.y * up);
    if (!foot || !top) {
        return std::nullopt;
    }
    const double least = 10.0 * viewpoint.line_scale();  // A far flag is drawn larger than life.
    const double reach = std::max(size.x, cup_radius) / viewpoint.pixel_at(hole.cup);
    const Vec2 margin{std::max(reach, least), least};
    Box2 box{min(*foot, *top) - margin, max(*foot, *top) + margin};
    if (const std::optional<Box2> beacon = beacon_head(viewpoint, hole.cup)) {
        box.add(beacon->low);
        box.add(beacon->high);
    }
    return box;
}

}  // namespace lipout
