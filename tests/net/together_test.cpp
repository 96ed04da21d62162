#include <net/gathering.hpp>

#include <lipout/core/rng.hpp>
#include <lipout/play/format.hpp>
#include <lipout/play/replay.hpp>
#include <lipout/saves/round_file.hpp>

#include <algorithm>

namespace lipout {
namespace {

using testing::HasSubstr;

TEST(Together, EveryFormatEndsInTheSameRoundForPlayersAndALateSpectator) {
    for (std::size_t format = 0; format < formats().size(); ++format) {
        SCOPED_TRACE(formats()[format].name);
        Gathering party(4,
                        {.format = static_cast<Format>(format), .gimme = 1.0, .ready_golf = true});
        party.join({"Ann"});
        party.join({"Bo", "Cy"});
        party.join({"Di"});
        party.play_a_little();
        EXPECT_NO_THROW(
            static_cast<void>(parse_round(round_text({.round = party.round()}), "midway")));
        party.join({});
        party.play_out();

        for (WiredGuest& one : party.guests) {
            EXPECT_EQ(one.guest.shared()->round(), party.round());
            EXPECT_FALSE(party.wire.host->is_done());
            one.guest.acknowledge();
        }
        EXPECT_TRUE(party.wire.host->is_done());
        EXPECT_TRUE(verify_round(two_short_holes().baked->world, party.round()).empty());
    }
}

TEST(Together, SixteenPlayAndASeventeenthIsOfferedToWatch) {
    Gathering party(16, {.gimme = 3.0, .ready_golf = true});
    for (const std::string table : {"A", "B", "C", "D"}) {
        party.join({table + "1", table + "2", table + "3", table + "4"});
    }
    EXPECT_THAT(party.join({"Late"}).guest.problem(), HasSubstr("you can watch"));
    party.guests.pop_back();
    party.play_out();
    EXPECT_EQ(parse_round(round_text({.round = party.round()}), "file").round.holes[1].balls.size(),
              16U);
}

TEST(Together, TwentyKillsAndCutsLoseNoStrokeAndRepeatNone) {
    Gathering party(6);
    for (const char* name : {"Ann", "Bo", "Cy", "Di", "Ed", "Flo"}) {
        party.join({name});
    }
    Rng lots(7);
    for (int kill = 0; kill < 20; ++kill) {
        ASSERT_FALSE(is_round_over(party.round()));
        party.settle(10);
        const auto victim = std::next(party.guests.begin(), lots.below(6));
        const int player = victim->guest.own_players().front();
        const int moves = victim->guest.shared()->moves();
        const int strokes = party.round().hole().balls[player].strokes;

        // The stroke is lost on its way out, or is stored and its answer lost.
        victim->end.loses_messages = lots.below(2) == 0;
        victim->guest.send(victim->guest.shared()->move_for(
            player, Strike{Club::putter, {.speed = 2.0}}, usual_bag()));
        party.wire.pump();
        victim->end.loses_messages = false;
        if (kill % 2 == 0) {
            party.wire.journal += R"({"moved":{"numb)"
                                  "\n";
            party.wire.restart_host();
        } else {
            party.wire.cut(victim->end.number);
        }
        party.settle(10);
        EXPECT_EQ(victim->guest.shared()->moves(), moves + 1);
        EXPECT_EQ(party.round().hole().balls[player].strokes, strokes + 1);
        EXPECT_FALSE(victim->guest.is_awaited(player));
    }
    party.play_out();
    for (const WiredGuest& one : party.guests) {
        EXPECT_EQ(one.guest.shared()->round(), party.round());
    }
}

TEST(Together, GuestThatIsStartedAgainHasItsSeatAndItsBallAndNobodyElseDoes) {
    Gathering party(2);
    party.join({"Ann"});
    party.send(party.join({"Bo"}), 1, short_drive);
    party.wire.cut(party.guests.back().end.number);
    party.guests.pop_back();

    EXPECT_THAT(party.join({"Bo"}, "elsewhere").guest.problem(),
                HasSubstr("the round has begun, but you can watch"));
    EXPECT_EQ(party.wire.host->lobby().seats[1].state, SeatState::away);
    const RoundGuest& again = party.join({"Bo"}).guest;
    EXPECT_EQ(again.own_players(), std::vector{1});
    EXPECT_EQ(again.shared()->round().hole().balls[1].strokes, 1);

    party.wire.host->obey({HostOrder::Kind::free_seat, "bo"});
    party.wire.pump();
    party.wire.restart_host();
    party.guests.clear();
    EXPECT_EQ(party.join({"Bo"}, "elsewhere").guest.own_players(), std::vector{1});
}

TEST(Together, PassingOverCostsOneHoleAndRemovalAllThatAreLeft) {
    Gathering party(3);
    party.join({"Ann"});
    party.join({"Bo"});
    const RoundGuest& cy = party.join({"Cy"}).guest;
    party.wire.host->obey({HostOrder::Kind::pass_over, "Bo"});
    party.wire.host->obey({HostOrder::Kind::remove, "Cy"});
    party.settle();
    EXPECT_THAT(cy.problem(), HasSubstr("removed you"));
    party.guests.pop_back();
    party.wire.restart_host();
    party.settle(10);
    party.play_out();

    const std::vector<HolePlay>& holes = party.round().holes;
    EXPECT_EQ(holes[0].balls[1].status, BallStatus::picked_up);
    EXPECT_EQ(holes[1].balls[1].status, BallStatus::holed);
    EXPECT_EQ(holes[1].balls[2].strokes, holes[1].most_strokes);
}

TEST(Together, OrderToPassOverOnAHoleThatIsOverIsRefused) {
    Gathering party(2);
    party.send(party.join({"Ann", "Bo"}), 0, PickUp{});
    const HostOrder order{HostOrder::Kind::pass_over, "Bo", 1};
    EXPECT_EQ(std::get<HostOrder>(parse_guest_message(guest_text(order), "")).hole, 1);
    party.wire.host->obey(order);
    party.settle();
    ASSERT_EQ(party.round().hole().number, 2);
    EXPECT_THROW(party.wire.host->obey(order), Error);
    party.settle();
    EXPECT_TRUE(party.round().hole().balls[1].is_in_play());
}

TEST(Together, ComputerStandsInForAPartnerWhoStaysAway) {
    Gathering party(2, {.format = Format::foursomes, .ready_golf = true});
    party.join({"Ann"});
    party.wire.cut(party.join({"Bo"}).end.number);
    party.guests.pop_back();
    party.wire.host->pass_over_after(5.0);
    party.play_out();
    EXPECT_EQ(party.round().holes[1].strokes.front().player, 1);
    EXPECT_EQ(party.round().holes[1].balls[0].status, BallStatus::holed);
}

TEST(Together, KeptSeatsGoByNameWithTheirHandicapsAndUnnamedPlayersAreNumbered) {
    Gathering party(3, {.net = true}, {{.name = "Ann", .handicap = 36.0}});
    party.join({"Player"});
    party.join({"Player"}, "elsewhere");
    EXPECT_THAT(party.join({"Bo"}).guest.problem(), HasSubstr("kept for Ann"));
    EXPECT_EQ(party.wire.host->round(), nullptr);

    const Round& round = party.join({"Ann"}).guest.shared()->round();
    EXPECT_EQ(round.setup.players[2].name, "Player 2");
    EXPECT_GT(round.hole().received_by(0), 0);
    EXPECT_EQ(round, party.round());
}

TEST(Together, CourseComesInPartsThroughACut) {
    Gathering party(2);
    WiredGuest& ann = party.join({"Ann"});
    ann.guest.ask_for_course();
    party.settle(1);
    EXPECT_FALSE(ann.guest.take_course());
    party.wire.cut(ann.end.number);
    party.settle(10);
    EXPECT_EQ(ann.guest.take_course(), party.course_text);
}

TEST(Together, ProgramWithNoRulesOfItsOwnPlaysByTheLinesOfLipoutRound) {
    Gathering party(2);
    party.join({"Ann"});
    const int script = party.wire.open();
    EXPECT_THAT(party.answer(script, R"({"do":"hello","protocol":1,"view":"events","ready":true,
                                        "key":"0123456789abcdef","players":[{"name":"Bo"}]})"),
                HasSubstr(R"("player":"Bo","hole":1,"stroke":1)"));
    EXPECT_THAT(party.answer(script, R"({"do":"club","club":"PW"})"), HasSubstr(R"("club":"PW")"));
    EXPECT_THAT(party.answer(script, R"({"do":"hit","ball_speed_mph":80,"launch_deg":25,"time_s":77,
                                        "direction_deg":0,"spin_rpm":8000,"spin_axis_deg":0})"),
                HasSubstr(R"("player":"Bo","hole":1,"stroke":2)"));
    EXPECT_EQ(party.round().hole().strokes.at(0).club, Club::pitching_wedge);
    EXPECT_EQ(party.round().hole().strokes.at(0).time, 0.0);  // Nobody picks their gusts.
}

}  // namespace
}  // namespace lipout
