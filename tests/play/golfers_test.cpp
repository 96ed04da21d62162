#include "real_courses.hpp"

#include <lipout/course/tees.hpp>
#include <lipout/layout/import.hpp>
#include <lipout/physics/simulate.hpp>
#include <lipout/play/caddie.hpp>
#include <lipout/play/computer.hpp>
#include <lipout/play/format.hpp>
#include <lipout/play/golfer.hpp>
#include <lipout/play/handicap.hpp>
#include <lipout/play/shot_figures.hpp>
#include <lipout/play/suggestion.hpp>
#include <lipout/saves/rating_file.hpp>
#include <support/files.hpp>

#include <gmock/gmock.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace lipout {
namespace {

/// Real amateurs: Arccos for the drives, fairways and greens, and Shot Scope for the rest.
struct RealGolfer {
    double handicap;
    double drive_yd;
    double fairways;
    std::optional<double> greens;
    double putts;
    std::array<double, 3> left_ft;
    std::array<double, 2> holed;
};

constexpr std::array real_golfers{
    RealGolfer{0.0, 259, 0.51, 0.56, 29.9, {27, 33, 42}, {0.98, 0.49}},
    RealGolfer{10.0, 233, 0.46, {}, 31.2, {40, 49, 63}, {0.96, 0.39}},
    RealGolfer{20.0, 213, 0.41, {}, 33.4, {52, 68, 103}, {0.90, 0.33}}};

void play_rounds(const BakedCourse& usual, const Player& player, const StockShots& stock, int count,
                 const std::function<void(const Round&)>& take) {
    const Bag bag(usual, stock);
    for (int seed = 1; seed <= count; ++seed) {
        const BakedCourse course = with_pins(usual, seed);
        const Round round =
            start_round(course, {.players = {player}, .seed = static_cast<std::uint64_t>(seed)});
        take(autoplay(round, course, bag,
                      {.strategy = Strategy::golfer, .handicap = player.handicap}));
    }
}

BakedCourse sample_map(const std::string& name) {
    return bake(import_course({name, contents_of(reference_path("osm/" + name))}).course);
}

TEST(GolfersReference, PlayLikeRealAmateursOverTheLinksAndThreeRealCourses) {
    LIPOUT_NEED_REFERENCE_DATA();
    const std::array courses{the_links().course, sample_map("del_rio_cc.osm"),
                             sample_map("mahogany_run.osm"), sample_map("porto_alegre_cc.osm")};
    for (const RealGolfer& real : real_golfers) {
        SCOPED_TRACE(real.handicap);
        ShotFigures ours;
        for (const BakedCourse& course : courses) {
            play_rounds(course, {.handicap = real.handicap}, stock_shots(real.handicap),
                        1500 / static_cast<int>(course.holes.size()),
                        [&ours](const Round& round) { ours.add(round, 0); });
        }
        EXPECT_NEAR(ours.drive.value().value_or(0.0) / unit::yard, real.drive_yd, 10.0);
        EXPECT_NEAR(ours.fairways.value().value_or(0.0), real.fairways, 0.08);
        if (real.greens) {
            EXPECT_NEAR(ours.greens.value().value_or(0.0), *real.greens, 0.08);
        }
        EXPECT_NEAR(18.0 * ours.putts.value().value_or(0.0), real.putts, 2.0);
        for (std::size_t band = 0; band < real.left_ft.size(); ++band) {
            EXPECT_NEAR(ours.left[band].value().value_or(0.0) / unit::foot / real.left_ft[band],
                        1.0, 0.15)
                << band;
        }
        for (std::size_t band = 0; band < real.holed.size(); ++band) {
            EXPECT_NEAR(ours.holed[band].value().value_or(0.0), real.holed[band], 0.08) << band;
        }
    }
}

TEST(Golfers, DriveAsFarAsRealOnesAndGainLittleOnTheirOwnHandicap) {
    for (const RealGolfer& real : real_golfers) {
        ShotFigures ours;
        Mean gained;
        play_rounds(the_links().course, {.handicap = real.handicap}, stock_shots(real.handicap), 60,
                    [&](const Round& round) {
                        ours.add(round, 0);
                        gained.add(strokes_gained(round, 0, real.handicap).total());
                    });
        EXPECT_NEAR(ours.drive.value().value_or(0.0) / unit::yard, real.drive_yd, 10.0);
        EXPECT_NEAR(gained.value().value_or(99.0), 0.0, 1.5) << real.handicap;
    }
}

TEST(Golfers, FinishSeededRoundsOfEveryFormat) {
    const BakedCourse& course = the_links().course;
    for (int seed = 0; seed < 60; ++seed) {
        const auto format = static_cast<Format>(seed % std::ssize(formats()));
        RoundSetup setup{.players = {},
                         .seed = static_cast<std::uint64_t>(seed),
                         .rules = {.format = format, .gimme = 0.6 * (seed % 3), .net = seed >= 20}};
        for (int player = 0; player < 4 + 2 * (seed % 3); ++player) {
            setup.players.push_back(
                {.handicap = 8.0 * player - 4.0, .tees = player % 3 == 0 ? "forward" : ""});
        }
        const Round start =
            with_handicaps(start_round(course, setup), course, rating_by_length(course));
        EXPECT_TRUE(is_round_over(autoplay(start, course, the_links().bag,
                                           {.strategy = Strategy::golfer, .handicap = 25.0})))
            << seed;
    }
}

TEST(Bags, TypedCarriesAreWhatTheBallCarriesAndTheOtherClubsLieBetween) {
    const std::array typed{ClubCarry{Club::driver, 140.0}, ClubCarry{Club::seven_iron, 90.0}};
    const Bag bag({}, SurfaceId::green, stock_shots(typed));

    for (const ClubCarry& club : typed) {
        const Ball ball = strike(ball_radius * up, bag.launch({.club = club.club}, {}));
        EXPECT_NEAR(length(plan(simulate(World{}, Air{}, ball).outcome.landing)), club.metres, 0.5);
    }
    for (Club club = Club::driver; club != Club::lob_wedge; club = shorter_club(club, 1)) {
        EXPECT_GT(bag.meter_length({.club = club}),
                  bag.meter_length({.club = shorter_club(club, 1)}))
            << name_of(club);
    }
}

TEST(Bags, NoClubThatIsLeftOutIsSuggestedAdvisedOrPlayed) {
    const BakedCourse& course = the_links().course;
    for (const ClubSet left_out : {ClubSet{0b01110101011001}, ClubSet{}.set()}) {
        const Bag bag(course, stock_shots(15.0), left_out);
        for (const Strategy strategy : {Strategy::golfer, Strategy::straight, Strategy::caddie}) {
            const Round round = autoplay(start_round(course, {.holes = {0, 2, 3}}), course, bag,
                                         {Skill::bogey, strategy});
            for (const HolePlay& hole : round.holes) {
                for (const Stroke& stroke : hole.strokes) {
                    EXPECT_TRUE(!left_out[static_cast<int>(stroke.club)] ||
                                !may_leave_out(stroke.club))
                        << name_of(stroke.club);
                }
            }
        }
    }
}

TEST(Bags, MeterKeepsTheToursUnlessAnotherIsChosen) {
    Profile profile{.handicap = 20.0};
    const auto driver_speed = [&](bool has_monitor) {
        return abilities_of({.handicap = 20.0}, &profile, {}, has_monitor).stock[0].speed;
    };
    EXPECT_EQ(driver_speed(false), tour_shots()[0].speed);
    EXPECT_EQ(driver_speed(true), stock_shots(20.0)[0].speed);
    profile.distances = Distances::handicap;
    EXPECT_EQ(driver_speed(false), stock_shots(20.0)[0].speed);
}

TEST(Bags, ClubThatIsLearntOverrulesItsTypedCarryAndLeavesTheOthers) {
    const Profile profile{.carries = {{Club::driver, 150.0}, {Club::seven_iron, 90.0}}};
    const PracticeShot drive{
        .club = "Driver", .launch = {65.0, 0.2, 0.0, 280.0}, .source = ShotSource::monitor};

    const StockShots stock = abilities_of({}, &profile, std::vector(5, drive), true).stock;

    EXPECT_NEAR(stock[0].speed, 65.0, 1e-9);
    EXPECT_NEAR(carry_on_the_level(stock[static_cast<int>(Club::seven_iron)]), 90.0, 0.1);
}

TEST(Caddie, ExpectsMoreStrokesOfAHigherHandicap) {
    const auto expected = [](double handicap) {
        Round round = the_links().on_tee(1);
        round.setup.players[0].handicap = handicap;
        return advise(round, the_links().course, Bag(the_links().course, stock_shots(handicap)),
                      scatter_of(handicap))
            .strokes;
    };
    EXPECT_NEAR(expected(18.0) - expected(0.0), 1.0, 0.4) << "a stroke a hole";
}

TEST(ShortHitter, GetsRoundEveryBuiltInHoleFromTheForwardTeesWithNoPenaltyIfHitTruly) {
    for (const char* name : {"links", "meadow", "glen", "island", "dunes"}) {
        const BakedCourse course = bake(builtin_course(name).value());
        const Bag bag(course, stock_shots(std::array{ClubCarry{Club::driver, 105.0}}));
        ASSERT_GE(course.tee_sets.size(), 3U);
        EXPECT_LT(length_of(course, 2), 0.8 * length_of(course, 0)) << name;
        Round round = start_round(
            course, {.players = {{.tees = "forward"}}, .conditions = {.wind_speed = 0.0}});
        for (std::size_t hole = 0; hole < course.holes.size(); ++hole) {
            while (!is_putting_surface(round.ball().lie.surface) && round.ball().strokes < 7) {
                const Swing swing = suggest_shot(round, course, bag).swing;
                round = after_stroke(
                    round, course,
                    play_stroke(round, course, swing.club, bag.launch(swing, round.ball().lie))
                        .stroke);
            }
            EXPECT_EQ(round.ball().penalties, 0) << name << ' ' << round.hole().number;
            EXPECT_LE(round.ball().strokes, round.hole().par) << name << ' ' << round.hole().number;
            round = next_hole(pick_up(round), course);
        }
    }
}

TEST(Rating, ThatComesWithABuiltInCourseIsWhatSimulationGivesOnAnyNumberOfThreads) {
    for (const char* name : {"links", "meadow", "glen", "island", "dunes"}) {
        const BakedCourse course = bake(builtin_course(name).value());
        EXPECT_EQ(built_in_rating(rating_key(course.course), course), rate_course(course, 1))
            << name
            << ": if the course is as it was, raise rating_method; run scripts/rate-courses";
    }
    // The long courses take too long to rate again, but an edit to one changes its key.
    for (const char* name : {"lagoon", "mesa", "tarn"}) {
        const BakedCourse course = bake(builtin_course(name).value());
        EXPECT_TRUE(built_in_rating(rating_key(course.course), course))
            << name << ": run scripts/rate-courses";
    }
}

TEST(Rating, KeepsWhatTheCourseStatesAndGivesOddIndicesGoingOut) {
    Course card = builtin_course("links").value();
    card.holes.insert(card.holes.end(), the_links().course.course.holes.begin(),
                      the_links().course.course.holes.end());
    card.tee_sets = {{.name = "white", .rating = 71.3, .slope = 129}, {"red"}};
    const BakedCourse course = bake(card);

    const CourseRating rating = rating_by_length(course);

    const TeeRating white = tee_rating(rating, course, 0);
    EXPECT_EQ(std::pair(white.rating, white.slope), std::pair(71.3, 129));
    EXPECT_NEAR(tee_rating(rating, course, 1).rating,
                length_of(course, 1) / unit::yard / 220.0 + 40.9, 0.051);
    EXPECT_EQ(std::set(white.stroke_index.begin(), white.stroke_index.end()).size(), 18U);
    for (int hole = 0; hole < 18; ++hole) {
        EXPECT_EQ(white.stroke_index[hole] % 2, hole < 9 ? 1 : 0);
    }
}

TEST(RatingReference, OfARealCourseIsWithinThreeOfThatByLength) {
    LIPOUT_NEED_REFERENCE_DATA();
    for (const char* name : {"del_rio_cc.osm", "mahogany_run.osm"}) {
        const BakedCourse course = sample_map(name);
        const CourseRating rating = rate_course(course, 1);
        ASSERT_GE(course.tee_sets.size(), 3U);
        for (std::size_t set = 0; set < course.tee_sets.size(); ++set) {
            const double by_length = length_of(course, set) / unit::yard / 220.0 +
                                     40.9 * static_cast<double>(course.holes.size()) / 18.0;
            EXPECT_NEAR(tee_rating(rating, course, set).rating, by_length, 3.0) << name << set;
        }
    }
}

TEST(Pins, HardOnesLieNearerTheEdgeOfTheirGreensThanEasyOnes) {
    const auto off_green = [](Pins pins) {
        const BakedCourse course = prepared(the_links().course, {.pins = pins}, 1);
        int count = 0;
        for (const BakedHole& hole : course.holes) {
            for (int spoke = 0; spoke < 36; ++spoke) {
                const Vec2 point =
                    plan(hole.cup + 10.0 * heading_vector(spoke * 10.0 * unit::degree));
                count += course.world.ground_at(point).value_or(GroundPoint{}).surface ==
                                 SurfaceId::green
                             ? 0
                             : 1;
            }
        }
        return count;
    };
    EXPECT_GT(off_green(Pins::hard), 2 * off_green(Pins::easy));
}

}  // namespace
}  // namespace lipout
