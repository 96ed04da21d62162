#include <lipout/play/practice.hpp>

#include <lipout/core/rng.hpp>
#include <lipout/shapes/polygon.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <lipout/play/drills.hpp>
#include <lipout/play/strokes_gained.hpp>
#include <vector>

namespace lipout {
namespace {

PracticeShot practice_shot(std::string club, double mph, double degrees_right = 0.0) {
    return {.club = std::move(club),
            .launch = {.speed = mph * unit::mph,
                       .elevation = 16.1 * unit::degree,
                       .heading = degrees_right * unit::degree,
                       .spin_rate = 7124.0 * unit::rpm}};
}

TEST(ClubRecords, AreLongestFirstInCalmAirAndLeaveOutMishitsAndPartSwings) {
    std::vector<PracticeShot> shots{
        practice_shot("9 iron", 100.0),      practice_shot("7 iron", 123.0, -2.0),
        practice_shot("7 iron", 123.0, 2.0), practice_shot("7 iron", 123.0),
        practice_shot("7 iron", 60.0),       practice_shot("7 iron", 118.0)};
    shots[1].weather.wind_speed = 15.0;
    shots[2].aim = 1.0;
    shots.back().full_swing = false;

    const std::vector<ClubRecord> records = club_records(shots);

    ASSERT_EQ(records.size(), 2U);
    const ClubRecord& seven = records[0];
    EXPECT_EQ(seven.club, "7 iron");
    EXPECT_EQ(seven.landings.size(), 3U);
    EXPECT_EQ(seven.mishits.size(), 1U);
    EXPECT_NEAR(seven.carry / unit::yard, 176.0, 8.0);  // TrackMan's tour average for this launch.
    // The deviation of -s, 0 and s is s.
    EXPECT_NEAR(seven.deviation.x, seven.carry * std::sin(2.0 * unit::degree), 1e-3);
    EXPECT_NEAR(seven.centre.x, 0.0, 1e-6);
}

TEST(ClubRecords, FollowThePlayerByCountingOnlyTheLatestFifty) {
    std::vector<PracticeShot> shots(60, practice_shot("Driver", 90.0));
    shots.insert(shots.end(), 50, practice_shot("Driver", 120.0));
    const ClubRecord record = club_records(shots).at(0);
    EXPECT_EQ(record.launches, std::vector(50, shots.back().launch));
    EXPECT_TRUE(record.mishits.empty());
}

TEST(ClubRecords, EllipseHoldsItsShareOfNormalLandings) {
    const ClubRecord record{.centre = {3.0, 150.0}, .deviation = {8.0, 4.0}, .correlation = -0.6};
    const std::vector<Vec2> ring = dispersion_ellipse(record, 0.8);
    Rng rng(1);
    int inside = 0;
    for (int count = 0; count < 20'000; ++count) {
        const double ahead = rng.normal();
        const Vec2 miss{-0.6 * ahead + 0.8 * rng.normal(), ahead};
        inside += contains(ring, record.centre + record.deviation * miss) ? 1 : 0;
    }
    EXPECT_NEAR(inside / 20'000.0, 0.8, 0.012);
}

TEST(ClubRecords, LeaveOutMisreadsUntilSoManyAgreeThatTheBagWasWrong) {
    std::vector<PracticeShot> shots(2, practice_shot("7 iron", 70.0));
    PracticeShot flagged = practice_shot("7 iron", 120.0);
    flagged.is_misread = true;
    shots.resize(6, flagged);
    EXPECT_EQ(club_records(shots).at(0).launches.at(0), shots.front().launch);
    shots.push_back(flagged);
    EXPECT_EQ(club_records(shots).at(0).launches.at(0), flagged.launch);
}

TEST(Progress, WeeksRunFromMondayToSundayAcrossTheNewYear) {
    std::vector<PracticeShot> shots;
    for (const char* date :
         {"2026-12-27", "2026-12-28", "2027-01-03", "2027-01-11", "someday", "2027-02-30"}) {
        shots.emplace_back(practice_shot("7 iron", 120.0)).date = date;
    }

    const std::vector<PracticeWeek> weeks = weeks_of(shots, {}, 9);

    ASSERT_EQ(weeks.size(), 3U);
    EXPECT_EQ(weeks[0].monday, "2026-12-21");
    EXPECT_EQ(weeks[1].monday, "2026-12-28");
    EXPECT_EQ(weeks[1].clubs.at(0).launches.size(), 2U);
    EXPECT_EQ(weeks[2].number - weeks[1].number, 2);
}

TEST(Progress, MeansOfClubDataAreOverTheShotsThatHaveIt) {
    std::vector shots{practice_shot("7 iron", 119.0), practice_shot("7 iron", 120.0),
                      practice_shot("7 iron", 121.0)};
    shots[0].club_data.path = 0.01;
    shots[2].club_data = {.speed = 100.0 * unit::mph, .path = 0.03};

    const ClubMeans means = means_of(club_records(shots).at(0), shots);

    EXPECT_NEAR(means.launch.speed / unit::mph, 120.0, 1e-9);
    EXPECT_NEAR(means.club.path.value(), 0.02, 1e-12);
    EXPECT_NEAR(means.smash.value(), 1.21, 1e-12);
    EXPECT_FALSE(means.club.face);
}

// Broadie 2012: 2.80 strokes from 100 yards of fairway and 1.87 from 20 feet. Scratch takes a few
// more.
TEST(SkillsTest, BallGainsWhatItSavesOnAScratchGolfer) {
    const DrillBall ball{.metres = 100.0 * unit::yard};
    EXPECT_NEAR(skills_gain(ball, {20.0 * unit::foot, *ball.metres}), 2.80 - 1.0 - 1.87, 0.2);
    EXPECT_NEAR(skills_gain(ball, {0.0, *ball.metres}),
                expected_strokes(0.0, SurfaceId::fairway, *ball.metres) - 2.0, 1e-9);
    EXPECT_GT(skills_gain({}, {15.0, 230.0}), skills_gain({}, {17.0, 230.0}) + 0.15);
    EXPECT_EQ(skills_gain({}, {60.0, 230.0}), -2.0);
}

}  // namespace
}  // namespace lipout
