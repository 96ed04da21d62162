#include <lipout/physics/machinery.hpp>

#include <lipout/physics/bounce.hpp>
#include <lipout/physics/march.hpp>

#include <algorithm>
#include <cmath>

namespace lipout {
namespace {

/// Movers are this much thicker than their triangles, in metres, so that one which lies flush with
/// the floor takes the ball off it.
constexpr double mover_skin = 3e-4;
constexpr double mover_reach = ball_radius + mover_skin;

/// A ball this far into a mover has nowhere to go. Metres.
constexpr double crush_depth = 1e-3;

/// A tap sends the ball off at least this fast, in metres per second: a hop of 0.13 mm.
constexpr double least_tap = 0.05;

bool carries(const Contact& contact) {
    return contact.normal.y > 0.9;
}

double gap_to(const Mover& mover, Vec3 centre, double time) {
    constexpr double look_ahead = 0.04;
    if (const double far = mover.distance_to_box(centre, time) - mover_reach; far > look_ahead) {
        return far;
    }
    const auto point = mover.nearest(centre, time, mover_reach + look_ahead);
    return point ? distance(point->position, centre) - mover_reach : look_ahead;
}

/// The ball after a mover has hit it, with both velocities taken relative to the mover.
Ball tapped(Ball ball, const Contact& contact) {
    const double approach = std::max(-dot(ball.velocity, contact.normal), 0.0);
    Surface surface = *contact.material;
    surface.softness = 0.0;
    if (carries(contact) && approach < 1.0) {
        // The ball is rolling in effect, and has been for as long as gravity took to give it this
        // speed. Resistance with no grip at rest makes it spiral off a turntable, as real ones do.
        constexpr double rolling_drag = 1.0;
        const double kept = 1.0 / (1.0 + rolling_drag * (approach + least_tap) / gravity);
        ball.velocity *= kept;
        ball.spin *= kept;
        surface.restitution = 0.0;
        surface.friction *= 2.0;  // Half of the load is borne by the tap that sends it up again.
    }
    ball = bounce(ball, contact.normal, surface);
    ball.velocity += contact.normal * std::max(least_tap - dot(ball.velocity, contact.normal), 0.0);
    return ball;
}

/// A level velocity across the line of the squeeze. A ball that a corner has caught leaves on its
/// own side of that corner's path, and any other away from the middle of the mover's range.
Vec3 squeezed_out(const Ball& ball, const Mover& mover, Vec3 normal, Vec3 mover_velocity) {
    constexpr double speed = 0.8;
    Vec3 across = cross(up, std::abs(normal.y) < 0.7 ? normal : mover_velocity);
    across = dot(across, across) > 1e-12 ? normalize(across) : Vec3{1.0, 0.0, 0.0};
    const Vec3 beside_path = cross(up, mover_velocity);
    const double lean = dot(normal, beside_path);
    const Vec3 away = std::abs(lean) > 0.05 * length(beside_path)
                          ? lean * beside_path
                          : ball.position - mover.range().centre();
    return across * std::copysign(speed, dot(across, away));
}

}  // namespace

void Machinery::place(Ball& ball) {
    passing_.clear();
    first_strike_ = never;
    for (const Mover& mover : world_.movers()) {
        const auto touch = touch_of(mover, ball);
        if (touch && carries(touch->contact) && touch->contact.gap > -ball_radius / 2.0) {
            ball.position -= touch->contact.normal * touch->contact.gap;
        } else if ((touch && touch->contact.gap < -crush_depth) ||
                   mover.encloses(ball.position, ball.time)) {
            passing_.push_back(&mover);
        }
    }
}

double Machinery::free_time(const Arc& arc, double time, double duration) const {
    double free = never;
    for (const Mover& mover : world_.movers()) {
        const double limit = std::min(free, duration);
        if (meet(mover.range(), arc.bounds(limit, mover_reach)) && !is_passing(mover)) {
            const auto gap_at = [&](double t) { return gap_to(mover, arc.at(t), time + t); };
            free = std::min(free, march(gap_at, limit, arc.top_speed(limit) + mover.top_speed()));
        }
    }
    return free;
}

double Machinery::time_until_pushed(const Ball& ball) const {
    constexpr double longest_wait = 30.0;
    return free_time({.start = ball.position}, ball.time,
                     std::min(world_.longest_period(), longest_wait));
}

bool Machinery::strike(Ball& ball, Vec3 floor, ShotRecorder& recorder) {
    constexpr double least_bounce = 0.2;  // Metres per second; slower taps go unrecorded.
    std::erase_if(passing_, [&](const Mover* mover) {
        return mover->distance_to_box(ball.position, ball.time) > mover_reach;
    });
    bool carried = false;
    for (const Mover& mover : world_.movers()) {
        const auto touch = is_passing(mover) ? std::nullopt : touch_of(mover, ball);
        if (!touch) {
            continue;
        }
        const Contact& contact = touch->contact;
        first_strike_ = std::min(first_strike_, ball.time);
        recorder.touch(ball, contact);
        const double approach = dot(touch->velocity - ball.velocity, contact.normal);
        if (contact.gap < -crush_depth) {
            passing_.push_back(&mover);
            ball.velocity = squeezed_out(ball, mover, contact.normal, touch->velocity);
            ball.spin = {};
        } else if (approach > -least_tap) {
            if (approach > least_bounce) {
                recorder.bounce(ball, contact, approach);
            }
            ball.velocity -= touch->velocity;
            ball = tapped(ball, contact);
            ball.velocity = kept_on_floor(ball.velocity + touch->velocity, contact.normal, floor);
        }
        carried = carried || carries(contact);
    }
    return carried;
}

bool Machinery::is_endless(const Ball& ball) const {
    constexpr double patience = 30.0;
    return ball.time - first_strike_ > patience;
}

std::optional<Machinery::Touch> Machinery::touch_of(const Mover& mover, const Ball& ball) const {
    if (!meet(mover.range(), {ball.position - mover_reach, ball.position + mover_reach})) {
        return std::nullopt;
    }
    const auto point = mover.nearest(ball.position, ball.time, mover_reach);
    if (!point) {
        return std::nullopt;
    }
    Contact contact = contact_with(point->position, ball.position);
    contact.gap -= mover_skin;
    contact.surface = point->surface;
    contact.material = &world_.surface(point->surface);
    contact.solid = Solid::mover;
    return Touch{contact, point->velocity};
}

bool Machinery::is_passing(const Mover& mover) const {
    return std::ranges::find(passing_, &mover) != passing_.end();
}

}  // namespace lipout
