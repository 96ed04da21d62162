#include "practice_ground.hpp"

#include <lipout/core/units.hpp>
#include <lipout/play/score.hpp>
#include <lipout/play/session.hpp>

#include <gmock/gmock.h>

namespace lipout {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const Launch wedge{.speed = 30.0, .elevation = 0.45, .spin_rate = 800.0};

class Commands : public testing::Test {
protected:
    void start(RoundSetup setup) { round = with_wind(start_round(course, std::move(setup)), {}); }

    /// The indices of the events in `RoundEvent`.
    std::vector<std::size_t> send(const RoundCommand& command) {
        Step step = apply(round, course, usual_bag(), round.turn, command);
        round = std::move(step.round);
        std::vector<std::size_t> kinds(step.events.size());
        std::ranges::transform(step.events, kinds.begin(), &RoundEvent::index);
        return kinds;
    }

    std::string refusal_of(const RoundCommand& command, int player = 0) {
        const Step step = apply(round, course, usual_bag(), player, command);
        EXPECT_EQ(step.round, round);
        EXPECT_EQ(step.events.size(), 1U);
        return std::get<Refused>(step.events.at(0)).reason;
    }

    const std::size_t ready = RoundEvent(Ready{}).index();
    const std::size_t struck = RoundEvent(Struck{}).index();
    const std::size_t stopped = RoundEvent(Stopped{}).index();
    const std::size_t card = RoundEvent(CardChanged{}).index();
    const BakedCourse course = lay_out({.holes = 2});
    Round round = with_wind(start_round(course), {});
};

TEST_F(Commands, StrokeIsCountedInTheStepThatHitsIt) {
    EXPECT_THAT(send(MeasuredShot{wedge}), ElementsAre(struck, stopped, ready));
    EXPECT_EQ(round.ball().strokes, 1);
    EXPECT_LT(round.ball().lie.position.z, -50.0);
}

TEST_F(Commands, ProgressOfSeveralPlayersSaysWhoseStrokesItCounts) {
    start({.players = {{"Ann"}, {"Bo"}}});
    send(MeasuredShot{wedge});
    EXPECT_EQ(progress_text(round), "Hole 1 · Bo: 0 strokes played");
}

TEST_F(Commands, AimAndClubHoldForOneStrokeAndTheDirectionIsFromTheAim) {
    EXPECT_THAT(send(Aim{{50.0, -50.0}}), ElementsAre(ready));
    send(ChooseClub{Club::gap_wedge});
    Launch pushed = wedge;
    pushed.heading = 5.0 * unit::degree;
    send(MeasuredShot{pushed});
    const Stroke stroke = round.hole().strokes.at(0);
    EXPECT_EQ(stroke.club, Club::gap_wedge);
    EXPECT_NEAR(heading_of(plan(stroke.outcome.landing)) / unit::degree, 50.0, 0.01);
    EXPECT_FALSE(round.aim || round.club);
}

TEST_F(Commands, AskingTheCaddieMarksThatPlayerOnceAndLeavesTheTurnAsItWas) {
    start({.players = {{"Ann"}, {"Bo"}}});
    EXPECT_THAT(refusal_of(AskCaddie{}, 1), HasSubstr("Ann was to play"));
    send(MeasuredShot{wedge});
    send(ChooseClub{Club::gap_wedge});
    Round marked = round;
    marked.holes[0].advised = {1};

    for (int times = 0; times < 2; ++times) {
        EXPECT_THAT(send(AskCaddie{}), ElementsAre(ready));
        EXPECT_EQ(round, marked);
    }
}

TEST_F(Commands, CaddiesMarkOutlastsAMulliganAndAReturnToTheTee) {
    send(MeasuredShot{wedge});
    send(AskCaddie{});
    send(RestartHole{});
    send(MeasuredShot{wedge});
    send(PickUp{});
    send(NextHole{});
    EXPECT_FALSE(round.hole().was_advised(0));
    send(AskCaddie{});
    send(Mulligan{});

    EXPECT_EQ(round.current, 0);
    EXPECT_TRUE(round.holes[0].was_advised(0));
    EXPECT_TRUE(round.holes[1].was_advised(0));
}

TEST_F(Commands, OnEasyTheCaddieLeavesNoMark) {
    start({.rules = {.difficulty = Difficulty::easy}});
    EXPECT_THAT(send(AskCaddie{}), ElementsAre(ready));
    EXPECT_FALSE(round.hole().was_advised(0));
}

TEST_F(Commands, WhatIsIllegalOrImpossibleIsRefusedWithItsReason) {
    start({.players = {{"Ann"}, {"Bo"}}});
    EXPECT_EQ(refusal_of(MeasuredShot{wedge}, 1), "Ann was to play");
    EXPECT_EQ(refusal_of(PickUp{}, 7), "Ann was to play");
    EXPECT_THAT(refusal_of(TakeDrop{}), HasSubstr("before the first stroke"));
    EXPECT_THAT(refusal_of(PlaceBall{{0.0, -100.0}}), HasSubstr("only in practice"));
    EXPECT_THAT(refusal_of(Aim{{0.0, 0.0}}), HasSubstr("clear of the ball"));
    EXPECT_THAT(refusal_of(NextHole{}), HasSubstr("not over"));
    EXPECT_THAT(refusal_of(Mulligan{}), HasSubstr("no stroke"));
    for (const double speed : {0.0, -1.0, 500.0, std::nan("")}) {
        EXPECT_THAT(refusal_of(MeasuredShot{{.speed = speed}}),
                    HasSubstr(speed > 0.0 ? "no ball can be hit" : "must be above 0"));
    }
    EXPECT_THAT(refusal_of(MeasuredShot{{.speed = 1.5}}), HasSubstr("nudged off the tee"));
}

TEST_F(Commands, PlacedBallLiesOnTheGroundAndNoneIsPlacedOffIt) {
    start({.rules = {.format = Format::practice}});
    send(PlaceBall{{5.0, -355.0}});
    EXPECT_LT(distance(round.ball().lie.position, Vec3{5.0, ball_radius, -355.0}), 1e-3);
    EXPECT_EQ(round.ball().lie.surface, SurfaceId::green);
    EXPECT_THAT(refusal_of(PlaceBall{{5000.0, 0.0}}), HasSubstr("would not stay"));
}

TEST_F(Commands, HoleEndsWithACardAndAFullCardCanOnlyBePickedUp) {
    round.holes[0].balls[0].strokes = most_strokes_in_a_round;
    EXPECT_THAT(refusal_of(MeasuredShot{wedge}), HasSubstr("must be picked up"));
    EXPECT_THAT(send(PickUp{}), ElementsAre(card));
    EXPECT_EQ(refusal_of(PickUp{}), "the hole was over");
    EXPECT_THAT(send(NextHole{}), ElementsAre(ready));
    send(PickUp{});
    EXPECT_EQ(refusal_of(NextHole{}), "the round was over");
}

struct GivingUp : Seat {
    void hear(const RoundEvent& /*event*/, const Round& round) override {
        EXPECT_EQ(round, *saved);
    }
    std::optional<RoundCommand> next_command(const Round& /*round*/) override { return PickUp{}; }
    [[nodiscard]] bool is_behind() const override { return behind; }

    const Round* saved = nullptr;
    bool behind = false;
};

TEST_F(Commands, SessionSavesBeforeItTellsAndASeatPlaysOnlyItsOwnBalls) {
    start({.players = {{"Ann"}, {"Bo"}}});
    Session session(course, same_bag(usual_bag()), round,
                    [this](const Round& next) { round = next; });
    GivingUp ann;
    ann.saved = &round;
    Seat bo;
    session.join(ann, [](const Player& player) { return player.name == "Ann"; });
    session.join(bo, [](const Player& player) { return player.name == "Bo"; });
    EXPECT_EQ(session.send(bo, PickUp{}).value().reason, "Ann was to play");

    session.play_on();
    EXPECT_EQ(round.turn, 1);
    EXPECT_FALSE(session.send(bo, PickUp{}));
    ann.behind = true;
    session.play_on();
    EXPECT_EQ(round.current, 0);
    ann.behind = false;
    session.play_on();
    EXPECT_EQ(round.current, 1);
}

}  // namespace
}  // namespace lipout
