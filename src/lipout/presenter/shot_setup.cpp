#include <lipout/presenter/shot_setup.hpp>

#include <lipout/play/yardage_book.hpp>

#include <algorithm>
#include <cmath>

namespace lipout {
namespace {

/// 0, then 1, then -1, and round again.
double next_of_three(double choice) {
    return choice == 0.0 ? 1.0 : choice > 0.0 ? -1.0 : 0.0;
}

/// With a shorter club, or a longer if `steps` is negative. With one club, the scale changes.
Swing with_other_club(const Bag& bag, Swing swing, int steps, bool putter_only) {
    if (!putter_only) {
        return with_club(swing, bag.next_club(swing.club, steps));
    }
    const auto place = std::ranges::find(putt_scales, swing.putt_scale) - putt_scales.begin();
    swing.putt_scale =
        putt_scales[std::clamp<std::ptrdiff_t>(place - steps, 0, std::ssize(putt_scales) - 1)];
    return swing;
}

}  // namespace

void ShotSetup::step_up(const Suggestion& shot, const BakedCourse& course, const BakedHole& hole,
                        const Bag& bag, const Lie& lie) {
    *this = {};
    world_ = course.world;
    lie_ = lie;
    putter_only_ = course.course.kind == CourseKind::minigolf;
    aimed_ = shot;
    swing_ = shot.swing;

    const Vec3 drive = aiming_point(
        course, hole, lie, book_distance(bag, {.club = bag.in_place_of(Club::driver)}, lie));
    const bool goes_further = distance(drive, lie.position) > distance(shot.target, lie.position);
    far_target_ = goes_further && shot.target != hole.cup ? drive : shot.target;
}

/// The aimed swing keeps its power, and a putt its pace, which may be for a rebound or a ramp.
double ShotSetup::power_for_target(const Bag& bag) const {
    const Swing& aimed = aimed_.swing;
    if (swing_.club == aimed.club && swing_.kind == aimed.kind && swing_.curve == aimed.curve &&
        swing_.height == aimed.height) {
        const double scaling = bag.meter_length(aimed) / bag.meter_length(swing_);
        if (aimed.power < 1.0 || scaling == 1.0) {
            return std::min(aimed.power * scaling, 1.0);
        }
    }
    return suggest_power(world_, bag, swing_, lie_, target());
}

void ShotSetup::turn_by_keys(const Input& input) {
    // A tap moves the aim a little, and a key that is held gathers speed. Radians a second:
    constexpr double slowest = 0.07;
    constexpr double fastest = 1.2;
    const int way = input.held(Action::aim_right) - input.held(Action::aim_left);
    seconds_turning_ = way == 0 ? 0.0 : seconds_turning_ + tick_seconds;
    const bool fine = input.held(Key::shift) || input.held(Key::pad_trigger);
    const double rate =
        fine ? slowest / 4.0
             : glm::mix(slowest, fastest, glm::smoothstep(0.1, 1.8, seconds_turning_));
    swing_.heading += way * rate * tick_seconds;
}

std::optional<SwingEffort> ShotSetup::update(const Bag& bag, const Input& input,
                                             bool pointer_is_free, bool must_push) {
    if (!meter().active) {
        turn_by_keys(input);
        const int notches = input.pointer.right.down ? 0 : input.pointer.notches;
        for (int notch = 0; notch < std::abs(notches); ++notch) {
            choose(bag, notches > 0 ? Action::longer_club : Action::shorter_club);
        }
        if (input.press && input.press->action) {
            choose(bag, *input.press->action);
        }
    }

    std::optional<SwingEffort> effort;
    if (timed_.stage() == TimedSwing::Stage::idle) {
        constexpr double radians_a_viewport = 0.6;
        const DragSwing::Result drag = drag_.update(input, pointer_is_free, must_push);
        swing_.heading += drag.turn * radians_a_viewport * (input.held(Key::shift) ? 0.2 : 1.0);
        effort = drag.swing || drag_.reading().active ? drag.swing : stick_.update(input);
    }
    if (!effort && !drag_.reading().active && !stick_.reading().active) {
        effort = timed_.update(input);
    }
    swing_.heading = std::remainder(swing_.heading, 2.0 * pi);
    return effort;
}

void ShotSetup::abandon_swing() {
    timed_ = {};
    drag_ = {};
    stick_ = {};
    seconds_turning_ = 0.0;
}

void ShotSetup::choose(const Bag& bag, Action action) {
    const bool putting = swing_.kind == SwingKind::putt;
    switch (action) {
        case Action::longer_club:
        case Action::shorter_club:
            swing_ =
                with_other_club(bag, swing_, action == Action::shorter_club ? 1 : -1, putter_only_);
            break;
        case Action::shot_kind:
            swing_ = with_next_kind(swing_);
            break;
        case Action::shot_curve:
            swing_.curve = putting ? 0.0 : -next_of_three(-swing_.curve);
            break;
        case Action::shot_height:
            swing_.height = putting ? 0.0 : next_of_three(swing_.height);
            break;
        default:
            return;
    }
    swing_.power = power_for_target(bag);
}

void ShotSetup::take_club(const Bag& bag, Club club) {
    swing_ = with_club(swing_, club);
    swing_.power = power_for_target(bag);
}

void ShotSetup::aim_at(const Bag& bag, Vec3 point) {
    if (plan(point) != plan(lie_.position)) {
        swing_.heading = heading_of(plan(point - lie_.position));
        swing_.power = suggest_power(world_, bag, swing_, lie_, point);
        aimed_ = {swing_, point};
        far_target_ = point;
    }
}

MeterReading ShotSetup::meter(double seconds_since_tick) const {
    return drag_.reading().active    ? drag_.reading()
           : stick_.reading().active ? stick_.reading()
                                     : timed_.reading(seconds_since_tick);
}

Swing ShotSetup::swing_on_the_meter() const {
    Swing swing = swing_;
    if (const MeterReading reading = meter(); reading.active) {
        swing.power = std::max(reading.power, least_swing_power);
    }
    return swing;
}

}  // namespace lipout
