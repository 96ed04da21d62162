#include <net/gathering.hpp>

#include <lipout/core/error.hpp>
#include <lipout/core/rng.hpp>
#include <lipout/play/format.hpp>
#include <lipout/play/partners.hpp>
#include <lipout/saves/round_file.hpp>

#include <array>

namespace lipout {
namespace {

SharedRound four_at_once(Format format, int mulligans = 0) {
    return {two_short_holes(),
            {.rules = {.format = format, .mulligans = mulligans, .ready_golf = true}},
            {{{"Ann"}, {"Bo"}, {"Cy"}, {"Di"}}}};
}

void make(SharedRound& shared, int player, const RoundCommand& command) {
    shared.play(shared.move_for(player, command, usual_bag()));
}

TEST(ReadyGolf, EveryoneMayPlayInAStrokeFormatAndOneInAMatch) {
    EXPECT_EQ(four_at_once(Format::stableford).waiting(), (std::vector{0, 1, 2, 3}));
    EXPECT_EQ(four_at_once(Format::foursomes).waiting(), (std::vector{0, 2}));
    EXPECT_EQ(four_at_once(Format::four_ball_match).waiting(), std::vector{0});
}

TEST(ReadyGolf, SameStrokeMeetsTheSameGustsWhoeverIsFirst) {
    SharedRound shared = four_at_once(Format::stroke_play);
    for (const int player : {3, 3, 0, 0}) {
        make(shared, player, short_drive);
    }
    EXPECT_EQ(shared.round().hole().balls[0], shared.round().hole().balls[3]);
    EXPECT_EQ(shared.waiting(), (std::vector{1, 2, 3, 0}));
}

TEST(ReadyGolf, EachTeamOfAScrambleWaitsOnlyForItsOwn) {
    SharedRound shared = four_at_once(Format::scramble);
    for (const int player : {0, 3, 2}) {
        make(shared, player, short_drive);
    }
    EXPECT_EQ(shared.waiting(), (std::vector{1, 2}));
    EXPECT_TRUE(must_choose_ball(shared.turn_of(2)));
    EXPECT_THROW(make(shared, 0, ChooseBall{0}), Error);
    make(shared, 2, ChooseBall{3});
    EXPECT_EQ(shared.waiting(), (std::vector{1, 2, 3}));
}

TEST(ReadyGolf, MulliganTakesBackOnlyThePlayersOwnStroke) {
    SharedRound shared = four_at_once(Format::stroke_play, 1);
    SharedRound without = shared;
    make(shared, 0, short_drive);
    for (SharedRound* copy : {&shared, &without}) {
        make(*copy, 1, short_drive);
    }
    make(shared, 0, Mulligan{});
    EXPECT_EQ(shared.round().hole(), without.round().hole());
    EXPECT_TRUE(shared.round().counts);
    make(shared, 0, short_drive);
    EXPECT_THROW(make(shared, 0, Mulligan{}), Error);
}

TEST(ReadyGolf, MovesInAnyOrderLeaveSomeoneToPlayAndARoundThatCanBeSaved) {
    for (std::size_t format = 0; format < formats().size(); ++format) {
        SharedRound shared = four_at_once(static_cast<Format>(format), 5);
        Rng lots(format);
        for (int count = 0; count < 150 && !is_round_over(shared.round()); ++count) {
            const std::array<RoundCommand, 7> commands{
                short_drive,
                short_drive,
                ChooseBall{lots.below(4)},
                TakeDrop{lots.below(2)},
                Mulligan{},
                Strike{Club::putter, {.speed = 3.0}},
                count % 5 == 0 ? RoundCommand{PickUp{}} : AskCaddie{}};
            try {
                make(shared, lots.below(4), commands[lots.below(7)]);
            } catch (const Error&) {
                continue;
            }
            ASSERT_EQ(shared.waiting().empty(), is_hole_over(shared.round())) << format;
            if (is_hole_over(shared.round()) && !is_round_over(shared.round())) {
                shared.play({RoundMove::Kind::next_hole});
            }
            if (count % 4 == 0) {
                ASSERT_NO_THROW(
                    static_cast<void>(parse_round(round_text({.round = shared.round()}), "file")))
                    << format;
            }
        }
        EXPECT_GT(shared.moves(), 10) << format;
    }
}

}  // namespace
}  // namespace lipout
