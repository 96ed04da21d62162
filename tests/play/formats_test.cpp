#include "practice_ground.hpp"

#include <lipout/play/format.hpp>
#include <lipout/play/partners.hpp>
#include <lipout/play/relief.hpp>
#include <lipout/play/score.hpp>
#include <lipout/play/session.hpp>

#include <gmock/gmock.h>

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace lipout {
namespace {

using testing::ElementsAre;

class Formats : public testing::Test {
protected:
    void start(Format format, int players, const std::vector<int>& received = {}) {
        RoundSetup setup{.players = {}, .rules = {format}};
        for (int player = 0; player < players; ++player) {
            setup.players.push_back({std::string(1, static_cast<char>('A' + player))});
        }
        round = start_round(course, setup);
        round.playing_handicaps = received;
        for (HolePlay& hole : round.holes) {
            hole.received = received;
        }
    }

    void score(const std::vector<int>& scores) { round = with_scores(round, course, scores); }

    /// Returns who hit it.
    std::string hit(double metres_short, Ending ending = Ending::rest) {
        std::string name = round.player().name;
        round = after_hitting_to(round, course, practice_cup + Vec2{0.0, metres_short}, ending);
        return name;
    }

    [[nodiscard]] std::vector<int> points(int side) const {
        std::vector<int> won;
        won.reserve(round.holes.size());
        for (const HolePlay& hole : round.holes) {
            won.push_back(hole.is_over() ? format_of(round).policy.points(round, hole, side) : -1);
        }
        return won;
    }

    BakedCourse course = lay_out({.holes = 6});
    Round round;
};

// Rule 21.1b.
TEST_F(Formats, StablefordGivesTwoForANetParAndNothingPastADoubleBogeyOrUnholed) {
    start(Format::stableford, 2, {0, 1});
    for (const int strokes : {2, 3, 4, 6, 7}) {
        score({strokes, strokes});
    }
    round = pick_up(pick_up(round));

    EXPECT_THAT(points(0), ElementsAre(4, 3, 2, 0, 0, 0));
    EXPECT_THAT(points(1), ElementsAre(5, 4, 3, 1, 0, 0));
    EXPECT_EQ(result_text(round), "B wins with 13 points");
}

TEST_F(Formats, SkinsCarryOverUntilOneAloneIsLowest) {
    start(Format::skins, 3, {0, 0, 1});
    score({4, 4, 6});
    score({3, 5, 4});
    score({5, 4, 6});
    score({4, 4, 4});
    score({3, 4, 5});
    score({4, 4, 5});

    EXPECT_THAT(points(0), ElementsAre(0, 0, 0, 0, 1, 0));
    EXPECT_THAT(points(1), ElementsAre(0, 0, 3, 0, 0, 0));
    EXPECT_THAT(points(2), ElementsAre(0, 0, 0, 1, 0, 0));
    EXPECT_EQ(result_text(round), "B wins with 3 skins");
}

// Rule 23.2.
TEST_F(Formats, FourBallCountsTheLowerNetScoreOfThePartnersWhoHoledOut) {
    start(Format::four_ball, 4, {0, 2, 0, 0});
    score({4, 5, 4, 6});
    round = pick_up(round);
    ASSERT_EQ(round.hole().balls[2].status, BallStatus::picked_up);
    score({4, 7, 0, 9});

    EXPECT_EQ(side_totals(round, 0).net, 3 + 4);
    EXPECT_EQ(side_totals(round, 1).net, 4 + 9);
    EXPECT_EQ(result_text(round), "A and B lead at -1 net");
}

TEST_F(Formats, NetMatchGoesOnWhileAStrokeReceivedCanStillHalveTheHole) {
    start(Format::match_play, 2, {0, 1});
    hit(0.0, Ending::holed);
    hit(3.0);
    ASSERT_FALSE(is_hole_over(round));
    hit(0.0, Ending::holed);
    EXPECT_EQ(result_text(round), "All square");
}

TEST_F(Formats, FourBallMatchIsWonByTheBetterBall) {
    start(Format::four_ball_match, 4);
    for (int hole = 0; hole < 4; ++hole) {
        score({6, 3, 4, 4});
    }
    EXPECT_TRUE(is_round_over(round));
    EXPECT_EQ(result_text(round), "A and B win 4 & 2");
}

// Rule 22.3.
TEST_F(Formats, FoursomesAlternateThroughAPenaltyAndOnTheTees) {
    start(Format::foursomes, 2);
    std::string order = hit(-500.0, Ending::out);
    order += hit(100.0);
    round = after_drop(round, drops_on_offer(round, course).front());
    order += hit(2.0);
    order += hit(0.0, Ending::holed);
    EXPECT_EQ(order, "ABAB");
    EXPECT_EQ(result_text(round), "6 strokes (+2)");

    round = next_hole(round, course);
    EXPECT_EQ(hit(0.0, Ending::holed), "B");
    round = next_hole(round, course);
    EXPECT_EQ(round.player().name, "A");
}

TEST_F(Formats, ScrambleTeamAllHitChooseAndEndWithTheFirstBallHoled) {
    start(Format::scramble, 4);
    std::string order = hit(150.0);
    order += hit(-500.0, Ending::out);
    ASSERT_TRUE(must_choose_ball(round));
    EXPECT_EQ(best_ball_to_choose(round, course), 0);
    EXPECT_TRUE(std::holds_alternative<Refused>(
        apply(round, course, usual_bag(), round.turn, ChooseBall{2}).events[0]));
    round = after_choice(round, 0);
    order += hit(120.0);
    order += hit(90.0);
    round = after_choice(round, 3);
    EXPECT_EQ(round.hole().balls[2].lie, round.hole().balls[3].lie);
    order += hit(0.0, Ending::holed);
    order += hit(10.0);
    order += hit(0.0, Ending::holed);

    EXPECT_EQ(order, "ABCDACD");
    EXPECT_EQ(side_totals(round, 0).gross, 2);
    EXPECT_EQ(side_totals(round, 1).gross, 2);
    EXPECT_EQ(totals_of(round, 1).penalties, 0);
}

TEST_F(Formats, ScrambleSharesOutItsPlayersAndLeavesNobodyAlone) {
    const auto teams = [this](int players, std::optional<int> size) {
        start(Format::scramble, players);
        round.setup.rules.team_size = size;
        std::string sizes;
        for (const Side& side : sides_of(round)) {
            sizes += std::to_string(side.players.size());
            EXPECT_EQ(team_of(round.setup, side.players.back()), side.players);
        }
        return sizes;
    };
    EXPECT_EQ(teams(3, {}), "3");
    EXPECT_EQ(teams(5, {}), "32");
    EXPECT_EQ(teams(8, {}), "2222");
    EXPECT_EQ(teams(4, 3), "22");
    EXPECT_EQ(teams(7, 3), "322");
    EXPECT_EQ(teams(5, 4), "32");
    EXPECT_EQ(teams(6, 4), "33");
    EXPECT_EQ(teams(8, 4), "44");
}

TEST_F(Formats, PairsNeedAnEvenNumber) {
    EXPECT_THROW(start(Format::four_ball, 3), Error);
    EXPECT_THROW(start(Format::foursomes_match, 2), Error);
}

}  // namespace
}  // namespace lipout
