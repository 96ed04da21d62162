#include <lipout/play/commands.hpp>

#include <lipout/play/format.hpp>
#include <lipout/play/misreads.hpp>
#include <lipout/play/mulligan.hpp>
#include <lipout/play/partners.hpp>
#include <lipout/play/relief.hpp>
#include <lipout/play/suggestion.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace lipout {
namespace {

bool is_possible(const Launch& launch) {
    constexpr double fastest = 200.0;     // Metres per second.
    constexpr double most_spin = 10'000;  // Radians per second.
    return launch.speed >= 0.0 && launch.speed <= fastest &&
           std::abs(launch.spin_rate) <= most_spin &&
           length(Vec3{launch.elevation, launch.heading, launch.spin_tilt}) <= 100.0 * pi;
}

/// Carries out one command on a step. Each throws `Error` before it changes anything, or not at
/// all.
struct CommandRunner {
    Round& round;
    std::vector<RoundEvent>& events;
    const BakedCourse& course;
    const Bag& bag;
    int player;

    static void require(bool holds, const std::string& otherwise) {
        if (!holds) {
            throw Error(otherwise);
        }
    }

    void require_turn(bool to_choose = false) const {
        require(!is_hole_over(round), "the hole was over");
        require(player == round.turn || !is_played_at_once(round),
                "the ball was not theirs to play just then");
        require(player == round.turn, round.player().name + " was to play");
        require(must_choose_ball(round) == to_choose,
                to_choose ? "there was no ball to choose" : "the team had to choose a ball first");
    }

    void require_stroke() const {
        require_turn();
        require(!is_card_full(round),
                fmt::format("a round holds at most {} strokes, so the ball must be picked up",
                            most_strokes_in_a_round));
    }

    void require_in_bag(Club club) const {
        require(club == Club::putter || course.course.kind != CourseKind::minigolf,
                "mini-golf is played with the putter alone");
    }

    [[nodiscard]] bool is_teed_up() const {
        constexpr double longest_chip = 20.0;  // Metres.
        const Lie& lie = round.ball().lie;
        return (round.ball().strokes == 0 || lie.surface == SurfaceId::tee) &&
               distance(lie.position, round.hole().cup) > longest_chip;
    }

    void begin_turn(Round next) {
        round = std::move(next);
        round.club.reset();
        round.aim.reset();
        events.push_back(standing_event(round));
    }

    void operator()(const Strike& strike) { hit(strike); }

    void hit(const Strike& strike) {
        require_stroke();
        require_in_bag(strike.club);
        const double time = strike.time.value_or(next_stroke_time(round));
        require(is_possible(strike.launch) && time >= 0.0 && time <= 1e8,
                "no ball can be hit like that");
        PlayedStroke played = play_stroke(round, course, strike.club, strike.launch, time);
        played.stroke.is_misread = strike.is_misread;
        events.emplace_back(Struck{std::move(played.shot)});
        events.emplace_back(Stopped{});
        begin_turn(after_stroke(round, course, std::move(played.stroke)));
    }

    void operator()(MeasuredShot shot) {
        require_stroke();
        require(shot.launch.speed > 0.0, "the ball's speed must be above 0");
        require(is_possible(shot.launch), "no ball can be hit like that");
        const Swing suggested =
            shot.club && shot.line ? Swing{} : suggest_shot(round, course, bag).swing;
        const Club club = shot.club.value_or(round.club.value_or(suggested.club));
        require(!is_teed_up() || !is_nudge(shot.launch, club),
                "the ball was only nudged off the tee, which is no stroke");
        const bool is_misread = looks_misread(shot.launch, club, bag);
        shot.launch.heading += shot.line.value_or(line_of_aim(round, suggested));
        const Lie& lie = round.ball().lie;
        hit({club,
             launch_from_lie(shot.launch, club,
                             round.setup.rules.lie_effects ? lie : as_on_a_mat(lie, club)),
             shot.time, is_misread});
    }

    void operator()(const Aim& aim) {
        require_turn();
        const double away = distance(aim.at, plan(round.ball().lie.position));
        require(away > ball_radius && std::isfinite(away),
                "the aim must be at a point clear of the ball");
        round.aim = aim.at;
        events.emplace_back(Ready{.is_same_turn = true});
    }

    void operator()(const ChooseClub& choice) {
        require_turn();
        require_in_bag(choice.club);
        round.club = choice.club;
        events.emplace_back(Ready{.is_same_turn = true});
    }

    void operator()(const TakeDrop& drop) {
        require_stroke();
        const std::vector<Drop> drops = drops_on_offer(round, course);
        require(!next_in_scramble(round), "a team may drop only before any of it has hit");
        require(!drops.empty(), "no drop is on offer before the first stroke on a hole");
        require(
            drop.option >= 0 && drop.option < std::ssize(drops),
            fmt::format("there is no drop {}; expected 0 to {}", drop.option, drops.size() - 1));
        begin_turn(after_drop(round, drops[drop.option]));
    }

    void operator()(const PlaceBall& place) {
        require_turn();
        require(!format_of(round).is_scored, "a ball may be placed only in practice");
        const bool is_over_ground = plan_of(course.bounds).contains(place.at);
        const auto lie = is_over_ground ? lie_on_top(course.world, place.at) : std::nullopt;
        require(lie && is_playable(course.world, *lie),
                "a ball would not stay there; expected dry, gentle ground in bounds");
        round.holes[round.current].balls[round.turn].lie = *lie;
        round.stations = {*lie};
        begin_turn(std::move(round));
    }

    void operator()(const ChooseBall& choice) {
        require_turn(true);
        require(std::ranges::count(team_of(round.setup, player), choice.player) > 0,
                "the ball must be one of the team's own");
        begin_turn(after_choice(round, choice.player));
    }

    void operator()(AskCaddie /*command*/) {
        require_turn();
        if (round.setup.rules.difficulty != Difficulty::easy && !round.hole().was_advised(player)) {
            round.holes[round.current].advised.push_back(player);
        }
        events.emplace_back(Ready{.is_same_turn = true});
    }

    void operator()(PickUp /*command*/) {
        require_turn();
        begin_turn(pick_up(round));
    }

    void take_own_mulligan(bool is_for_misread) {
        const Stroke* stroke = own_stroke_to_take_back(round, player);
        require(stroke != nullptr, "there is no stroke of their own to take back on this hole");
        const bool is_free = is_for_misread && stroke->is_misread;
        require(is_free || mulligans_left(round, player) > 0 || !format_of(round).is_scored,
                "there is no mulligan left");
        begin_turn(after_own_mulligan(round, player, is_free));
    }

    void operator()(Mulligan mulligan) {
        if (mulligan.is_own) {
            take_own_mulligan(mulligan.is_for_misread);
            return;
        }
        const Stroke* stroke = stroke_to_take_back(round);
        require(stroke != nullptr, "there is no stroke to take back");
        begin_turn(after_mulligan(round, course, mulligan.is_for_misread && stroke->is_misread));
    }

    void operator()(RestartHole /*command*/) { begin_turn(back_to_tee(round, course)); }

    void operator()(NextHole /*command*/) {
        require(is_hole_over(round), "the hole was not over");
        require(!is_round_over(round), "the round was over");
        begin_turn(next_hole(round, course));
    }

    void operator()(const SetWind& change) {
        constexpr double strongest = 50.0;  // Metres per second.
        require(course.course.kind != CourseKind::minigolf, "mini-golf has no wind");
        require(length(change.wind) <= strongest, "no wind is that strong");
        round = with_wind(std::move(round), change.wind);
        if (!is_hole_over(round) && !must_choose_ball(round)) {
            events.emplace_back(Ready{.is_same_turn = true});
        }
    }
};

}  // namespace

Step apply(Round round, const BakedCourse& course, const Bag& bag, int player,
           const RoundCommand& command) {
    Step step{std::move(round)};
    const int turn = step.round.turn;
    step.round.turn = may_play(step.round, player) ? player : turn;
    try {
        std::visit(CommandRunner{step.round, step.events, course, bag, player}, command);
    } catch (const Error& refusal) {
        step.round.turn = turn;
        step.events = {Refused{refusal.what()}};
    }
    return step;
}

RoundEvent standing_event(const Round& round) {
    if (is_hole_over(round)) {
        return CardChanged{};
    }
    return must_choose_ball(round) ? RoundEvent{BallsToChoose{}} : Ready{};
}

bool is_card_full(const Round& round) {
    int strokes = 0;
    for (const HolePlay& hole : round.holes) {
        for (const PlayerBall& ball : hole.balls) {
            strokes += ball.strokes;
        }
    }
    return strokes >= most_strokes_in_a_round;
}

double next_stroke_time(const Round& round) {
    constexpr double seconds_to_walk = 20.0;  // So that each stroke meets other gusts.
    if (is_played_at_once(round)) {
        return seconds_to_walk * round.ball().strokes;
    }
    return round.hole().strokes.empty() ? 0.0 : round.hole().strokes.back().time + seconds_to_walk;
}

double line_of_aim(const Round& round, const Swing& suggested) {
    return round.aim ? heading_of(*round.aim - plan(round.ball().lie.position)) : suggested.heading;
}

}  // namespace lipout
