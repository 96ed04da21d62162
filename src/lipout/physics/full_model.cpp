#include <lipout/physics/full_model.hpp>

#include <lipout/physics/bounce.hpp>
#include <lipout/physics/march.hpp>

#include <algorithm>
#include <cmath>

namespace lipout {
namespace {

/// A hop lower than this never clears the grass, so the ball stays in contact. Metres.
constexpr double least_hop = 2e-3;

/// Normal speeds below this are rounding. Metres per second.
constexpr double still = 1e-9;

/// Whether leaving `contact` at `speed` is too slow to count as a hop. The lowest hop takes a
/// racing ball yards, so it counts.
bool is_too_slow_to_hop(double speed, const Contact& contact, const Ball& ball) {
    constexpr double least_rebound = 0.01;  // From a wall, which gravity does not lead back to.
    const double height = least_hop * (1.0 - racing_share(ball.velocity));
    return speed * speed <=
           std::max(2.0 * gravity * contact.normal.y * height, least_rebound * least_rebound);
}

/// Whether a ball that has come off `contact` by a hair is in truth still on it.
bool stays_on(const Ball& ball, const Contact& contact) {
    const double speed = std::abs(dot(ball.velocity, contact.normal));
    if (contact.face != nullptr) {
        return is_too_slow_to_hop(speed, contact, ball);
    }
    // Round an edge, gravity must supply v² / r; a stride turns the normal by its length over r.
    return speed * length(ball.velocity) <= gravity * contact.normal.y * round_stride;
}

bool is_grass(const Contact& contact) {
    return contact.material->softness > 0.0;
}

/// How long, up to `limit`, the ball can follow `arc` while `contact` describes what it is on.
double time_on(const Contact& contact, const Arc& arc, double limit) {
    if (contact.face != nullptr) {
        return time_to_leave(*contact.face, arc, round_stride, limit);
    }
    return std::min(limit,
                    time_to_close(round_stride, -length(arc.velocity), -length(arc.acceleration)));
}

/// Takes the work of lifting the ball by `height` out of its motion.
void pay_for_lift(Ball& ball, double height) {
    const double motion = dot(ball.velocity, ball.velocity) +
                          ball_inertia * ball_radius * ball_radius * dot(ball.spin, ball.spin);
    if (height > 0.0 && motion > 0.0) {
        const double scale = std::sqrt(std::max(1.0 - 2.0 * gravity * height / motion, 0.0));
        ball.velocity *= scale;
        ball.spin *= scale;
    }
}

}  // namespace

FullModel::FullModel(const World& world, const Aerodynamics& air, double step)
    : world_(world),
      air_(air),
      ground_step_(std::min(step, 0.1)),
      surroundings_(world),
      machinery_(world) {}

void FullModel::start(Ball ball, Shot* shot) {
    machinery_.place(ball);
    surroundings_.place(ball.position);
    ball.phase = Phase::flying;
    ball_ = ball;
    recorder_.emplace(world_, ball, shot);
    floor_ = {};
    hollows_ = Hollows(ball.time);
    in_foliage_ = false;
    stops_ = 0;
    stop_mark_ = ball.position;
    follow_ground(false);
}

bool FullModel::advance(const Flight<double>& next) {
    const Ball before = ball_;
    const Ball after = ball_of(next);
    const double step = after.time - before.time;
    const Vec3 bend = after.position - before.position - before.velocity * step;
    const Arc arc{before.position, before.velocity, bend * (2.0 / (step * step))};
    const Clearance clear = clearance_along(arc, step, {});
    if (!clear.blocked && clear.retention == 1.0) {
        flight_ = next;
        ball_ = after;
        in_foliage_ = false;
        recorder_->fly(before, after);
        recorder_->check_time(after);
        return true;
    }
    ball_ = between(before, after, before.time + clear.time);
    ball_.position = arc.at(clear.time);
    floor_ = {};
    arrive();
    recorder_->fly(before, ball_);
    brush_foliage(clear.retention);
    count_stop();
    follow_ground(true);
    return false;
}

FullModel::Clearance FullModel::clearance_along(const Arc& arc, double duration, Vec3 floor,
                                                const Triangle* face) {
    double free = surroundings_.free_time(arc, duration, floor, face);
    if (!world_.movers().empty()) {
        free = std::min(free, machinery_.free_time(arc, ball_.time, std::min(free, duration)));
    }
    if (const Forest* forest = world_.forest()) {
        const FoliageDrag drag = forest->drag_along(arc, std::min(free, duration));
        return {drag.duration, free <= drag.duration, drag.retention};
    }
    return {std::min(free, duration), free <= duration};
}

void FullModel::brush_foliage(double retention) {
    const bool enters = retention < 1.0 && !in_foliage_;
    in_foliage_ = retention < 1.0;
    if (enters) {
        recorder_->rustle(ball_);
    }
    if (in_foliage_) {
        ball_.velocity *= retention;
        ball_.spin *= retention;
    }
}

void FullModel::follow_ground(bool may_cling) {
    while (!ended()) {
        hollows_.note_pace(ball_);
        if (!world_.movers().empty()) {
            const bool carried = machinery_.strike(ball_, floor_, *recorder_);
            may_cling = may_cling && !carried;
            if (machinery_.is_endless(ball_) && (carried || floor_ != Vec3{})) {
                recorder_->rest(ball_);
            }
        }
        answer_impacts();
        if (ended()) {
            return;
        }
        if (may_cling) {
            cling();
        }
        may_cling = true;
        const std::optional<Stance> stance = take_stance();
        if (ended()) {
            return;
        }
        if (!stance) {
            ball_.phase = Phase::flying;
            recorder_->pass(ball_);
            flight_ = flight_of(ball_, recorder_->start_height());
            recorder_->check_time(ball_);
            return;
        }
        move_on_ground(*stance);
    }
}

Vec3 FullModel::racing_air() const {
    const double racing = racing_share(ball_.velocity);
    if (racing == 0.0) {
        return {};
    }
    return air_.drag_and_lift(ball_, ball_.position.y - recorder_->start_height()) * racing;
}

void FullModel::arrive() {
    const double height = ball_.position.y;
    surroundings_.arrive(ball_.position);
    pay_for_lift(ball_, ball_.position.y - height);
}

void FullModel::answer_impacts() {
    constexpr int most_rebounds = 8;
    touching_.clear();
    for (const Contact& contact : surroundings_.contacts()) {
        if (contact.touches()) {
            touching_.push_back(contact);
        }
    }
    const auto rate = [&](const Contact& contact) { return dot(ball_.velocity, contact.normal); };
    for (int count = 0; count < most_rebounds && !touching_.empty(); ++count) {
        const Contact& hit = *std::ranges::min_element(touching_, {}, rate);
        const double approach = -rate(hit);
        if (approach <= still) {
            return;
        }
        recorder_->touch(ball_, hit);
        if (ended()) {
            return;
        }
        if (is_too_slow_to_hop(approach, hit, ball_)) {
            break;
        }
        recorder_->bounce(ball_, hit, approach);
        ball_ = bounce(ball_, hit.normal, *hit.material);
        if (hit.solid == Solid::ground && hit.material != &cup_rim) {
            ball_.velocity = kept_on_floor(ball_.velocity, hit.normal, floor_);
        }
    }
    ball_.velocity = constrain(ball_.velocity, touching_).free;
}

// Sets the ball down again after a stride over an edge, or after a bounce too weak to lift it.
void FullModel::cling() {
    constexpr double least_floor_normal = 0.05;
    const auto rate = [&](const Contact& contact) { return dot(ball_.velocity, contact.normal); };
    Contact* floor = nullptr;
    for (Contact& contact : surroundings_.contacts()) {
        if (contact.normal.y < least_floor_normal) {
            continue;
        }
        if (contact.touches() && rate(contact) <= still) {
            return;
        }
        if (stays_on(ball_, contact) && (floor == nullptr || rate(contact) < rate(*floor))) {
            floor = &contact;
        }
    }
    if (floor == nullptr) {
        return;
    }
    ball_.velocity -= floor->normal * rate(*floor);
    if (!floor->touches()) {
        ball_.position -= floor->normal * floor->gap;
        if (surroundings_.contacts().size() == 1) {
            floor->gap = 0.0;
        } else {
            arrive();
        }
    }
    answer_impacts();
}

std::optional<FullModel::Stance> FullModel::take_stance() {
    bearing_.clear();
    for (const Contact& contact : touching_) {
        if (dot(ball_.velocity, contact.normal) <= still) {
            bearing_.push_back(contact);
        }
    }
    const Constrained weight = constrain(-up, bearing_);
    if (weight.first == nullptr && !weight.wedged) {
        return std::nullopt;
    }
    if (weight.wedged) {
        recorder_->touch(ball_, *std::ranges::max_element(
                                    bearing_, {}, [](const Contact& c) { return c.normal.y; }));
        recorder_->rest(ball_);
        return std::nullopt;
    }
    if (weight.second == nullptr && dot(racing_air() - up * gravity, weight.first->normal) > 0.0) {
        return std::nullopt;  // Lift carries it off.
    }
    Stance stance = stance_on(weight.first, weight.second);
    const Contact* blocker = blocker_of(stance);
    if (blocker != nullptr && stance.second == nullptr) {
        stance = stance_on(stance.first, blocker);
        blocker = blocker_of(stance);
    }
    if (blocker != nullptr && (ball_.velocity != Vec3{} || ball_.spin != Vec3{})) {
        // Driven into a corner: from here on only its weight can move it.
        ball_.velocity = {};
        ball_.spin = {};
        return take_stance();
    }
    return stance;
}

FullModel::Stance FullModel::stance_on(const Contact* first, const Contact* second) const {
    Footing footing = second == nullptr ? footing_on(*first) : footing_between(*first, *second);
    const double factor = hollows_.resistance_factor(ball_.time, is_grass(*first));
    footing.rolling *= factor;
    footing.friction *= factor;
    double step = ground_step_;
    if (racing_share(ball_.velocity) > 0.0) {
        footing = under_way(footing, ball_.velocity, racing_air());
        // A glide takes these forces as steady, so it must end before they have changed much.
        step /= 4.0;
    } else if (!air_.is_calm() && first->solid != Solid::cup) {
        // Its pull on a roll is 5/7 of this at most, so that no gale keeps a ball going.
        footing.pull += air_.wind_on_ground(ball_, footing.rolling);
    }
    return {Glide(ball_, footing, step), footing, first, second};
}

// A contact that bears no weight, but that the ball would be back against almost at once.
const Contact* FullModel::blocker_of(const Stance& stance) const {
    if (touching_.size() < 2) {
        return nullptr;
    }
    const double soon = std::max(ground_step_ / 4.0, 1e-3);
    const Arc arc = stance.glide.arc();
    for (const Contact& contact : touching_) {
        const Vec3 across = stance.footing.along(contact.normal);
        const double rate = dot(arc.velocity, across);
        if (dot(across, across) > 1e-12 &&
            std::min(rate, rate + dot(arc.acceleration, across) * soon) < -still) {
            return &contact;
        }
    }
    return nullptr;
}

void FullModel::move_on_ground(const Stance& stance) {
    const Contact* main = stance.first;
    if (stance.second != nullptr && stance.second->normal.y > main->normal.y) {
        main = stance.second;
    }
    recorder_->touch(ball_, *main);
    floor_ = main->normal;
    if (ended() || stance.glide.phase() == Phase::resting) {
        wait_or_rest();
        return;
    }
    const bool on_grass = is_grass(*main);
    if (main->face != nullptr && surroundings_.contacts().size() == 1 && world_.movers().empty()) {
        cross_face(stance);
    } else {
        make_move(stance, nullptr);
    }
    if (!on_grass) {
        hollows_.note_hard_ground(ball_.time);
    }
    if (!ended()) {
        arrive();
        recorder_->pass(ball_);
    }
}

// A ball that has one face to itself keeps it from step to step, with no need to look for contacts.
// It therefore changes triangle at the same place wherever the steps happen to end.
void FullModel::cross_face(const Stance& stance) {
    const Triangle face = *stance.first->face;  // The original lasts only until the next search.
    Contact contact = *stance.first;
    contact.face = &face;
    const auto keeps_face = [&](const Stance& on) {
        return make_move(on, &face) && !ended() && !surroundings_.is_by_cup();
    };
    for (bool kept = keeps_face(stance); kept;) {
        recorder_->pass(ball_);
        hollows_.note_pace(ball_);
        const Stance next = stance_on(&contact, nullptr);
        kept = next.glide.phase() != Phase::resting && keeps_face(next);
    }
}

bool FullModel::make_move(const Stance& stance, const Triangle* face) {
    const Glide& glide = stance.glide;
    Arc arc = glide.arc();
    if (recorder_->keeps_path()) {
        recorder_->pass(glide.after(arc, 0.0));
    }
    double duration = time_on(*stance.first, arc, glide.horizon());
    if (stance.second != nullptr) {
        duration = time_on(*stance.second, arc, duration);
    }
    arc = glide.arc(duration);
    const bool whole = duration == glide.horizon();
    const Clearance clear = clearance_along(arc, duration, floor_, whole ? face : nullptr);
    ball_ = glide.after(arc, clear.time);
    brush_foliage(clear.retention);
    if (clear.blocked) {
        count_stop();
    }
    recorder_->check_time(ball_);
    return whole && !clear.blocked;
}

void FullModel::wait_or_rest() {
    const double wait = ended() ? never : machinery_.time_until_pushed(ball_);
    if (wait == never) {
        recorder_->rest(ball_);
        return;
    }
    ball_ = {.position = ball_.position, .time = ball_.time, .phase = Phase::resting};
    recorder_->pass(ball_);
    ball_.time += wait;
    recorder_->pass(ball_);
    recorder_->check_time(ball_);
    hollows_ = Hollows(ball_.time);
}

// A ball that is stopped over and over without getting anywhere is jammed between solids.
void FullModel::count_stop() {
    constexpr int most_stops = 200;
    constexpr double least_progress = 1e-4;
    const Vec3 progress = ball_.position - stop_mark_;
    if (dot(progress, progress) > least_progress * least_progress) {
        stops_ = 0;
        stop_mark_ = ball_.position;
    } else if (++stops_ > most_stops) {
        recorder_->rest(ball_);
    }
}

}  // namespace lipout
