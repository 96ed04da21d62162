#include "real_courses.hpp"

#include <lipout/core/rng.hpp>
#include <lipout/play/format.hpp>
#include <lipout/play/session.hpp>
#include <lipout/saves/round_file.hpp>

#include <gtest/gtest.h>
#include <array>
#include <lipout/play/handicap.hpp>
#include <lipout/play/partners.hpp>
#include <vector>

namespace lipout {
namespace {

/// Mostly within its range, and now and then what no device would send.
double wild(Rng& rng, double least, double most) {
    const std::array odd{0.0, -1.0, 1e-300, 1e300, -1e12, HUGE_VAL, std::nan("")};
    return rng.below(40) == 0 ? odd[rng.below(odd.size())] : rng.uniform(least, most);
}

RoundCommand any_command(const Round& round, Rng& rng) {
    const auto club = rng.below(2) == 0 ? Club::putter : static_cast<Club>(rng.below(club_count));
    const double reach = rng.below(2) == 0 ? 3.0 : 300.0;
    const Vec2 point =
        plan(round.hole().cup) + Vec2{wild(rng, -reach, reach), wild(rng, -reach, reach)};
    const Launch launch{wild(rng, 0.0, rng.below(2) == 0 ? 6.0 : 130.0), wild(rng, -0.3, 1.5),
                        wild(rng, -0.4, 0.4), wild(rng, -500.0, 1500.0), wild(rng, -1.0, 1.0)};
    const double to_cup = heading_of(plan(round.hole().cup - round.ball().lie.position));
    const std::array<RoundCommand, 15> commands{
        Strike{club, launch, wild(rng, 0.0, 100.0)},
        MeasuredShot{launch, club, to_cup},
        MeasuredShot{launch, club, to_cup},
        MeasuredShot{launch, club, to_cup},
        MeasuredShot{launch, club,
                     rng.below(10) == 0 ? std::nullopt : std::optional(wild(rng, -4.0, 4.0))},
        Aim{point},
        rng.below(2) == 0 ? RoundCommand{ChooseClub{club}} : AskCaddie{},
        TakeDrop{rng.below(6) - 1},
        PlaceBall{point},
        ChooseBall{round.turn + rng.below(3) - 1},
        Mulligan{},
        NextHole{},
        SetWind{{wild(rng, -40.0, 40.0), 0.0, wild(rng, -40.0, 40.0)}},
        rng.below(3) == 0 ? RoundCommand{PickUp{}} : NextHole{},
        rng.below(10) == 0 ? RoundCommand{RestartHole{}} : TakeDrop{}};
    return commands[rng.below(commands.size())];
}

Round any_round(const BakedCourse& course, Rng& rng) {
    const int first = rng.below(static_cast<int>(course.holes.size()) - 1);
    const auto format = static_cast<Format>(rng.below(static_cast<int>(formats().size())));
    const FormatInfo& info = formats()[static_cast<int>(format)];
    const bool in_pairs = info.side_size == 2 && info.balls != BallPlay::scramble;
    std::vector<Player> players(in_pairs ? 4 + 2 * rng.below(3) : 1 + rng.below(8));
    for (Player& player : players) {
        player = {.handicap = rng.uniform(-10.0, 54.0), .tees = rng.below(2) == 0 ? "forward" : ""};
    }
    const Rules rules{.format = format,
                      .gimme = 0.6 * rng.below(2),
                      .pick_up = rng.below(2) == 0,
                      .net = rng.below(2) == 0,
                      .team_size = 2 + rng.below(3),
                      .mulligans = rng.below(3),
                      .auto_putt = static_cast<AutoPutt>(rng.below(3)),
                      .lie_effects = rng.below(2) == 0};
    return with_handicaps(start_round(course, {players, {first, first + 1}, rng.bits(), rules}),
                          course, rating_by_length(course));
}

/// Each ball that is left is putted once and picked up. None of that may be refused.
Round finished_in_haste(Round round, const CourseAndBag& place) {
    for (bool putts = true; !is_round_over(round); putts = !putts) {
        const RoundCommand command = is_hole_over(round) ? RoundCommand{NextHole{}}
                                     : must_choose_ball(round)
                                         ? RoundCommand{ChooseBall{round.turn}}
                                     : putts ? RoundCommand{Strike{Club::putter, {.speed = 1.0}}}
                                             : PickUp{};
        Step step = apply(round, place.course, place.bag, round.turn, command);
        if (const auto* refusal = std::get_if<Refused>(&step.events.front())) {
            throw Error(refusal->reason);
        }
        round = std::move(step.round);
    }
    return round;
}

// Each round is then finished, some by the computer, and its file reads back the same.
TEST(RandomCommands, AHundredThousandCrashNothingAndLeaveEveryRoundToBeFinished) {
    int accepted = 0;
    int unfinished = 0;
    for (int number = 0; number < 1000; ++number) {
        SCOPED_TRACE(number);
        Rng rng(17, number);
        const CourseAndBag& place = number % 10 == 0 ? the_gardens() : the_links();
        Round round = any_round(place.course, rng);
        for (int count = 0; count < 100; ++count) {
            const int player = rng.below(10) == 0 ? rng.below(6) - 1 : round.turn;
            Step step = apply(round, place.course, place.bag, player, any_command(round, rng));
            const bool refused =
                !step.events.empty() && std::holds_alternative<Refused>(step.events[0]);
            ASSERT_TRUE(!refused || step.round == round);
            ASSERT_TRUE(is_hole_over(step.round) || step.round.ball().is_in_play());
            accepted += refused ? 0 : 1;
            round = std::move(step.round);
        }
        unfinished += is_round_over(round) ? 0 : 1;
        round = number % 200 == 1
                    ? autoplay(round, place.course, place.bag, {.strategy = Strategy::straight})
                    : finished_in_haste(round, place);
        ASSERT_TRUE(is_round_over(round));
        ASSERT_EQ(parse_round(round_text({.round = round}), "saved").round.holes, round.holes);
    }
    EXPECT_GT(accepted, 30'000);
    EXPECT_GT(unfinished, 300);
}

}  // namespace
}  // namespace lipout
