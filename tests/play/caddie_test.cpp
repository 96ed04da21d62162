#include <lipout/core/units.hpp>
#include <lipout/play/caddie.hpp>
#include <lipout/play/own_game.hpp>

#include "practice_ground.hpp"

#include <gtest/gtest.h>
#include <vector>

namespace lipout {
namespace {

/// In a calm, with the ball at `point`.
Round standing_at(const BakedCourse& course, Vec2 point) {
    return after_hitting_to(with_wind(start_round(course), {}), course, point);
}

Advice scratch_advice(const Round& round, const BakedCourse& course, const Thinking& how = {}) {
    return advise(round, course, usual_bag(), scatter_of(Skill::scratch), how);
}

Vec2 mean_finish(const Advice& advice) {
    Vec2 sum{};
    for (const CloudPoint& point : advice.cloud) {
        sum += plan(point.position);
    }
    return sum / static_cast<double>(advice.cloud.size());
}

TEST(Caddie, GivesTheSameAdviceOnAnyNumberOfThreadsAndWhateverGustsAreToCome) {
    const BakedCourse course = lay_out();
    Round round = with_wind(standing_at(course, {10.0, -230.0}), {3.0, 0.0, 0.0});
    const Advice alone = scratch_advice(round, course, {.threads = 1});

    ++round.holes[0].air.gusts.seed;

    EXPECT_EQ(scratch_advice(round, course, {.threads = 5}), alone);
}

TEST(Caddie, KeepsWithinItsShotsFromTeeToGreen) {
    const BakedCourse course = lay_out();
    for (const double out : {0.0, 250.0, 335.0, 357.0}) {
        const Advice advice = scratch_advice(standing_at(course, {0.0, -out}), course);

        EXPECT_LE(advice.shots, 2000);
        EXPECT_GT(advice.shots, 1800);
    }
}

TEST(Caddie, NeverDrawsTheNumbersOfTheSwing) {
    const BakedCourse course = lay_out({.holes = 3});
    std::vector<std::uint64_t> draws;
    Round round = start_round(course, {.players = {{"A"}, {"B"}}});
    for (round.current = 0; round.current < 3; ++round.current) {
        for (int turn = 0; turn < 20; ++turn) {
            round.turn = turn % 2;
            round.holes[round.current].balls[round.turn].strokes = turn / 2;
            for (const Chance use : {Chance::swing, Chance::caddie}) {
                Rng rng = stroke_rng(round, use);
                std::generate_n(std::back_inserter(draws), 100, [&] { return rng.bits(); });
            }
        }
    }

    std::ranges::sort(draws);
    EXPECT_EQ(std::ranges::adjacent_find(draws), draws.end());
}

TEST(Caddie, AimsIntoACrosswindSoThatTheCloudLiesRoundTheCup) {
    const BakedCourse course = lay_out();
    const Round round = with_wind(standing_at(course, {0.0, -220.0}), {9.0, 0.0, 0.0});

    const Advice advice = scratch_advice(round, course);

    EXPECT_LT(advice.swing.heading, -3.0 * unit::degree);
    EXPECT_LT(distance(mean_finish(advice), practice_cup), 3.5);
}

TEST(Caddie, AimsFurtherFromWaterForAWilderPlayer) {
    const BakedCourse course = lay_out({.cell = 4.0, .surface = [](Vec2 p) {
                                            const bool near = distance(p, practice_cup) < 30.0;
                                            const SurfaceId dry =
                                                near ? SurfaceId::green : SurfaceId::fairway;
                                            return p.x > 4.0 ? SurfaceId::water : dry;
                                        }});
    const Round round = standing_at(course, {0.0, -220.0});

    const Advice perfect = advise(round, course, usual_bag(), Scatter{});
    const Advice tour = advise(round, course, usual_bag(), scatter_of(Skill::tour));
    const Advice bogey = advise(round, course, usual_bag(), scatter_of(Skill::bogey));

    EXPECT_LT(distance(mean_finish(perfect), practice_cup), 0.5);
    EXPECT_LT(mean_finish(tour).x, -2.0);
    EXPECT_LT(mean_finish(bogey).x, mean_finish(tour).x - 2.0);
    EXPECT_LT(bogey.chance_of(Fate::water), 0.2);  // Straight at the cup it would be 0.4.
}

TEST(Caddie, ReadsTheBreakOfAPuttAndItsChanceIsWhatHappens) {
    const BakedCourse course = lay_out({.height = [](Vec2 p) { return -0.03 * p.x; }});
    const Round round = standing_at(course, {0.0, -357.0});
    const Lie& lie = round.ball().lie;

    const Advice advice = scratch_advice(round, course, {.effort = 2});

    EXPECT_LT(advice.swing.heading, -2.0 * unit::degree);  // Up the slope.
    EXPECT_TRUE(is_hole_over(after_swing(round, course, advice.swing)));
    Rng rng(99);
    int holed = 0;
    for (int putt = 0; putt < 500; ++putt) {
        const Launch launch = with_slip(usual_bag().launch(advice.swing, lie),
                                        scatter_of(Skill::scratch).putt, random_slip(rng));
        const Outcome outcome = play_stroke(round, course, Club::putter, launch).shot.outcome;
        holed += outcome.ending == Ending::holed ? 1 : 0;
    }
    EXPECT_NEAR(advice.chance_of(Fate::holed), holed / 500.0, 0.08);
}

TEST(Caddie, TourPlayerHolesAboutHalfOfLevelEightFootPutts) {
    const BakedCourse course = lay_out();
    const Round round = standing_at(course, practice_cup + Vec2{0.0, 8.0 * unit::foot});

    // Broadie has 1.50 on real greens, which are neither level nor read without fault.
    EXPECT_NEAR(advise(round, course, usual_bag(), scatter_of(Skill::tour)).strokes, 1.45, 0.15);
}

std::vector<ClubRecord> seven_irons_of_an_amateur(int count) {
    Rng rng(3);
    std::vector<PracticeShot> shots;
    shots.reserve(count);
    for (int i = 0; i < count; ++i) {
        shots.push_back({.club = "7 iron",
                         .launch = {.speed = (95.0 + 3.0 * rng.normal()) * unit::mph,
                                    .elevation = 19.0 * unit::degree,
                                    .heading = (4.0 + 3.0 * rng.normal()) * unit::degree,
                                    .spin_rate = 6000.0 * unit::rpm}});
    }
    return club_records(shots);
}

TEST(OwnGame, HasTheDistanceAndScatterOfTheRangeShots) {
    const std::vector<ClubRecord> records = seven_irons_of_an_amateur(50);

    const OwnGame own = own_game(records, {}).value();

    const Bag bag({}, SurfaceId::green, own.stock);
    EXPECT_NEAR(bag.reach({.club = Club::seven_iron}).carry, records[0].carry, 1.5);
    EXPECT_LT(bag.reach({}).carry, 0.8 * usual_bag().reach({}).carry);
    const Spread spread = spread_of(own.scatter, {.club = Club::seven_iron}, SurfaceId::fairway);
    EXPECT_NEAR(spread.heading, 3.0 * unit::degree, 0.7 * unit::degree);
    EXPECT_NEAR(spread.speed, 3.0 / 95.0, 0.008);

    const BakedCourse course = lay_out();
    const Round round = standing_at(course, practice_cup + Vec2{0.0, records[0].total});
    const Advice advice = advise(round, course, bag, own.scatter);
    EXPECT_LE(advice.swing.club, Club::eight_iron);  // The tour would take a wedge.
    EXPECT_NEAR(advice.swing.heading, -4.0 * unit::degree, 1.5 * unit::degree);
}

TEST(OwnGame, NeedsFiveShotsWithAClub) {
    EXPECT_FALSE(own_game(seven_irons_of_an_amateur(4), {}));
    EXPECT_FALSE(own_game({}, {}));
}

TEST(OwnGame, ClubsBetweenTwoThatWereMeasuredGetShorterOneByOne) {
    std::vector<PracticeShot> shots(5, {.club = "Driver", .launch = {52.0, 0.16, 0.0, 420.0}});
    shots.resize(10, {.club = "7 iron", .launch = {45.0, 0.3, 0.0, 600.0}});

    const Bag bag({}, SurfaceId::green,
                  own_game(club_records(shots), {}).value_or(OwnGame{}).stock);

    for (Club club = Club::driver; club != Club::lob_wedge; club = shorter_club(club, 1)) {
        EXPECT_GT(bag.meter_length({.club = club}),
                  bag.meter_length({.club = shorter_club(club, 1)}))
            << name_of(club);
    }
}

}  // namespace
}  // namespace lipout
