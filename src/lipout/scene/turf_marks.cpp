#include <lipout/scene/turf_marks.hpp>

#include <lipout/mesh/primitives.hpp>
#include <lipout/scene/drape.hpp>
#include <lipout/scene/modelling.hpp>
#include <lipout/scene/sprays.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace lipout {
namespace {

constexpr Color bare_soil = rgb(0x46321E, 0.8);

/// A soft oval on the ground, with half its width and length in `radii`.
Instance oval_mark(const World& world, Vec3 centre, double heading, Vec2 radii, Color color) {
    constexpr double lift = 0.002;
    const Mesh oval = add(circular_strip({0.0, lift}, color, {0.7, lift}, color, 12),
                          circular_strip({0.7, lift}, color, {1.0, lift}, faded(color, 0.0), 12));
    return draped(transform(oval, placement({}, heading, {radii.x, 1.0, radii.y})), world, centre);
}

bool takes_divot(const Stroke& stroke) {
    constexpr double least_speed = 22.0;  // Of the ball, metres per second: a chip only brushes.
    const SurfaceId lie = stroke.from.surface;
    return stroke.club > Club::hybrid && stroke.club != Club::putter &&
           stroke.launch.speed > least_speed &&
           (lie == SurfaceId::fairway || lie == SurfaceId::rough || lie == SurfaceId::tee);
}

}  // namespace

void TurfMarks::note(const World& world, const Stroke& stroke, const Shot& shot) {
    constexpr std::ptrdiff_t most_kept = 24;
    marks_.erase(marks_.begin(), marks_.end() - std::min(std::ssize(marks_), most_kept));
    for (Mark& mark : marks_) {
        mark.made = -HUGE_VAL;
    }
    const auto leave = [&](Vec3 near, Vec2 radii, Color color, double made) {
        if (const auto ground = world.ground_near(near)) {
            marks_.push_back(
                {oval_mark(world, ground->position, stroke.launch.heading, radii, color), made});
        }
    };
    const Vec3 ahead = heading_vector(stroke.launch.heading);
    constexpr Color hollow = rgb(0x40301A, 0.3);
    dug_.reset();
    thrown_ = 3.4 * ahead + 3.2 * up;
    if (stroke.from.surface == SurfaceId::sand && stroke.club != Club::putter) {
        dug_ = stroke.from;
        leave(dug_->position, {0.11, 0.22}, hollow, 0.0);
    } else if (takes_divot(stroke)) {
        dug_ = stroke.from;
        leave(dug_->position + 0.1 * ahead, {0.045, 0.13}, bare_soil, 0.0);
    }
    constexpr double denting = 9.0;  // Metres per second into the ground.
    for (const Impact& impact : shot.impacts) {
        const double made = impact.time - shot.path.front().time;
        if (impact.solid == Solid::ground && impact.speed > denting) {
            if (impact.surface == SurfaceId::green || impact.surface == SurfaceId::fringe) {
                leave(impact.position, {0.035, 0.05}, bare_soil, made);
            } else if (impact.surface == SurfaceId::sand) {
                leave(impact.position, {0.08, 0.1}, hollow, made);
            }
        }
    }
}

void TurfMarks::add_to(Frame& frame, Vec2 viewport, double seconds) const {
    for (const Mark& mark : marks_) {
        if (seconds > mark.made) {
            frame.instances.push_back(mark.instance);
        }
    }
    if (!dug_ || seconds <= 0.0) {
        return;
    }
    draw_strike_spray(frame, viewport, *dug_, thrown_, seconds);
    const double height = thrown_.y * seconds - 4.9 * seconds * seconds;
    if (dug_->surface != SurfaceId::sand && height > 0.0) {
        static const MeshPointer sod = share(
            add(painted(scale(uv_sphere(1.0, 8, 4), {0.04, 0.012, 0.085}), faded(bare_soil, 1.0)),
                painted(translate(scale(uv_sphere(1.0, 8, 4), {0.04, 0.01, 0.085}), 0.006 * up),
                        rgb(0x4A7034))));
        frame.instances.push_back(
            {.mesh = sod,
             .world_from_model =
                 placement(dug_->position + at_height(seconds * plan(thrown_), height),
                           heading_of(plan(thrown_))) *
                 mat4_cast(angleAxis(-16.0 * seconds, Vec3{1.0, 0.0, 0.0}))});
    }
}

double peg_height(const Lie& lie, Club club) {
    if (lie.surface != SurfaceId::tee || club == Club::putter) {
        return 0.0;
    }
    return club == Club::driver ? 0.035 : club <= Club::hybrid ? 0.02 : 0.01;
}

Instance tee_peg(const Lie& lie, double height, double heading, double seconds) {
    constexpr double length = 0.07;
    constexpr double flip_seconds = 0.5;
    static const MeshPointer peg = share(translate(
        painted(add(cylinder(0.0035, length, 6),
                    translate(truncated_cone(0.0035, 0.009, 0.014, 8), (length - 0.014) * up)),
                rgb(0xFFB43C)),
        -length * up));
    const double flown = std::clamp(seconds / flip_seconds, 0.0, 1.0);
    const Vec3 head = lie.position + (glm::mix(height, 0.008, flown) - ball_radius) * up +
                      0.3 * flown * heading_vector(heading) + 1.1 * flown * (1.0 - flown) * up;
    return {.mesh = peg,
            .world_from_model = placement(head, heading + flown) *
                                mat4_cast(angleAxis(-2.5 * pi * flown, Vec3{1.0, 0.0, 0.0}))};
}

}  // namespace lipout
