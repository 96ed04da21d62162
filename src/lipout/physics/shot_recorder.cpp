#include <lipout/physics/shot_recorder.hpp>

#include <lipout/collision/bvh.hpp>

#include <algorithm>

namespace lipout {

ShotRecorder::ShotRecorder(const World& world, const Ball& start, Shot* shot)
    : world_(&world), shot_(shot), start_(start) {
    pass(start);
}

void ShotRecorder::pass(const Ball& ball) {
    outcome_.apex = std::max(outcome_.apex, ball.position.y - start_.position.y);
    if (shot_ == nullptr) {
        return;
    }
    std::vector<Ball>& path = shot_->path;
    // Of the states at one moment, keep the one that it was reached in and the one it is left in.
    const bool replaces = !path.empty() && path.back().time == ball.time &&
                          (path.back().velocity == ball.velocity ||
                           (path.size() > 1 && path[path.size() - 2].time == ball.time));
    if (replaces) {
        path.back() = ball;
    } else {
        path.push_back(ball);
    }
}

void ShotRecorder::fly(const Ball& before, const Ball& after) {
    if (before.velocity.y > 0.0 && after.velocity.y < 0.0) {
        const double share = before.velocity.y / (before.velocity.y - after.velocity.y);
        const Ball top = between(before, after, before.time + (after.time - before.time) * share);
        outcome_.apex = std::max(outcome_.apex, top.position.y - start_.position.y);
    }
    pass(after);
    if (has_left_world(after)) {
        end(Ending::out, after);
    }
}

void ShotRecorder::touch(const Ball& ball, const Contact& contact) {
    land(ball);
    if (ended_) {
        return;
    }
    outcome_.surface = contact.surface;
    if (contact.surface == SurfaceId::water) {
        if (shot_ != nullptr) {
            shot_->impacts.push_back({ball.time, ball.position, contact.normal,
                                      -dot(ball.velocity, contact.normal), contact.surface});
        }
        const bool out = world_->is_out_of_bounds(ball.position, contact.surface);
        end(out ? Ending::out : Ending::water, ball);
    }
}

void ShotRecorder::bounce(const Ball& ball, const Contact& contact, double speed) {
    ++outcome_.bounces;
    if (shot_ != nullptr) {
        shot_->impacts.push_back(
            {ball.time, ball.position, contact.normal, speed, contact.surface, contact.solid});
    }
}

void ShotRecorder::rustle(const Ball& ball) {
    if (const double speed = length(ball.velocity); shot_ != nullptr && speed > 0.0) {
        shot_->impacts.push_back({ball.time, ball.position, -ball.velocity / speed, speed,
                                  SurfaceId::rough, Solid::foliage});
    }
}

void ShotRecorder::rest(Ball ball) {
    ball = {.position = ball.position, .time = ball.time, .phase = Phase::resting};
    if (std::ranges::any_of(world_->cup_shapes(),
                            [&](const CupShape& cup) { return cup.holds(ball.position); })) {
        end(Ending::holed, ball);
    } else {
        const bool out = world_->is_out_of_bounds(ball.position, outcome_.surface);
        end(out ? Ending::out : Ending::rest, ball);
    }
}

void ShotRecorder::check_time(const Ball& ball) {
    constexpr double most_seconds = 3600.0;
    constexpr long most_moves = 4'000'000;
    if (!(ball.time - start_.time < most_seconds) || ++checks_ > most_moves) {
        end(Ending::timeout, ball);
    }
}

void ShotRecorder::end(Ending ending, const Ball& ball) {
    if (ended_) {
        return;
    }
    land(ball);
    pass(ball);
    ended_ = true;
    outcome_.ending = ending;
    outcome_.finish = ball.position;
    outcome_.finish_time = ball.time - start_.time;
}

void ShotRecorder::land(const Ball& ball) {
    if (!landed_) {
        landed_ = true;
        outcome_.landing = ball.position;
        outcome_.landing_velocity = ball.velocity;
        outcome_.landing_time = ball.time - start_.time;
    }
}

// Beyond the edge, a ball is followed until it comes down to the height it started from, so that
// its flight still has a length.
bool ShotRecorder::has_left_world(const Ball& ball) const {
    if (ball.velocity.y >= 0.0) {
        return false;
    }
    const Box3& box = world_->bvh().bounds();
    if (ball.position.y < box.low.y - 2.0 * cup_depth) {
        return true;
    }
    if (ball.position.y > start_.position.y) {
        return false;
    }
    const Vec2 beyond = plan(ball.position - clamp(ball.position, box.low, box.high));
    return dot(beyond, beyond) > 1.0 && dot(beyond, plan(ball.velocity)) >= 0.0;
}

}  // namespace lipout
