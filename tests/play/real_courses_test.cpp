#include "real_courses.hpp"

#include <lipout/core/units.hpp>
#include <lipout/formats/courses/course_file.hpp>
#include <lipout/layout/import.hpp>
#include <lipout/physics/simulate.hpp>
#include <lipout/play/relief.hpp>
#include <lipout/play/suggestion.hpp>
#include <support/files.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>
#include <vector>

namespace lipout {
namespace {

CourseAndBag mapped_course(const std::string& name) {
    return CourseAndBag(
        import_course({name, contents_of(source_path("tests/data/maps/" + name))}).course);
}

Launch measured(double mph, double up_degrees, double right_degrees, double rpm,
                double axis = 0.0) {
    return {mph * unit::mph, up_degrees * unit::degree, right_degrees * unit::degree,
            rpm * unit::rpm, axis * unit::degree};
}

double metres_from_cup(const Round& round) {
    return distance(plan(round.ball().lie.position), plan(round.hole().cup));
}

Round after_suggestion(const CourseAndBag& place, const Round& round) {
    return place.after(round, suggest_shot(round, place.course, place.bag).swing);
}

/// Each round in which a shot from the tee, in a fan of them, went into the water.
std::vector<Round> wet_tee_shots(int number, Club club, double from_degrees, double to_degrees) {
    const Round tee = the_links().on_tee(number);
    const BakedHole& hole = current_hole(tee, the_links().course);
    std::vector<Round> wet;
    for (int turn = 0; turn <= 5; ++turn) {
        for (const double power : {0.45, 0.6, 0.75, 0.9}) {
            const double degrees = from_degrees + (to_degrees - from_degrees) * turn / 5.0;
            const double heading =
                heading_of(plan(hole.line[1] - hole.tee)) + degrees * unit::degree;
            Round round =
                the_links().after(tee, {.club = club, .heading = heading, .power = power});
            if (round.hole().strokes.back().ruling == Ruling::water) {
                wet.push_back(std::move(round));
            }
        }
    }
    return wet;
}

TEST(MappedRelief, SliceIsDroppedWhereItCrossedTheEdgeOfTheLake) {
    const CourseAndBag place = mapped_course("lake_right.osm");
    const Round tee = place.on_tee(1);

    const Round wet = place.after(tee, Club::driver, measured(150.0, 12.0, -3.0, 3500.0, 25.0));

    const Vec3 dropped = wet.ball().lie.position - tee.ball().lie.position;
    EXPECT_EQ(wet.hole().strokes.back().ruling, Ruling::water);
    EXPECT_NEAR(-dropped.z, 170.0, 6.0);
    EXPECT_NEAR(dropped.x, 20.0 - 3.0, 3.0);  // The edge is at 20, under a bank.
    EXPECT_EQ(drops_on_offer(wet, place.course).front().lie, wet.ball().lie);
}

TEST(MappedRelief, LakeBeyondTheBoundaryIsOutOfBounds) {
    const CourseAndBag place = mapped_course("lake_off_course.osm");
    const Round tee = place.on_tee(1);

    const Round lost = place.after(tee, Club::driver, measured(150.0, 12.0, 30.0, 3000.0));

    EXPECT_EQ(lost.hole().strokes.back().outcome.surface, SurfaceId::water);
    EXPECT_EQ(lost.hole().strokes.back().ruling, Ruling::out_of_bounds);
    EXPECT_EQ(lost.ball().lie, tee.ball().lie);
}

TEST(MappedRelief, CarParkAndOtherGreenCostNothing) {
    const CourseAndBag place = mapped_course("path_and_other_green.osm");
    const Round tee = place.on_tee(1);

    const Round on_green = place.after(tee, Club::lob_wedge, measured(62.0, 35.0, -40.0, 8000.0));
    const Round parked = place.after(tee, Club::putter, measured(24.0, 60.0, 0.0, 0.0));
    Round on_path = place.lying_at(1, plan(tee.ball().lie.position) + Vec2{45.0, -60.0});
    on_path.holes[0].strokes = parked.hole().strokes;
    const Drop drop = drops_on_offer(on_path, place.course).front();

    EXPECT_EQ(on_green.hole().strokes.back().outcome.surface, SurfaceId::green);
    EXPECT_EQ(on_green.ball().strokes, 1);
    EXPECT_NE(on_green.ball().lie.surface, SurfaceId::green);
    EXPECT_EQ(on_path.ball().lie.surface, SurfaceId::path);
    EXPECT_EQ(drop.penalty, 0);
    EXPECT_NE(drop.lie.surface, SurfaceId::path);
}

TEST(Links, MeasuredShotFromTheBankOfTheBeachFliesOverIt) {
    const CourseAndBag& links = the_links();
    Round steepest = links.on_tee(4);
    for (int step = 0; step < 40; ++step) {
        const Round round = links.lying_at(4, {-308.0 + 0.25 * step, -400.0});
        const Lie& lie = round.ball().lie;
        if (is_playable(links.course.world, lie) && lie.normal.y < steepest.ball().lie.normal.y) {
            steepest = round;
        }
    }
    const Lie& lie = steepest.ball().lie;
    const Launch uphill =
        measured(124.0, 11.0, heading_of(-plan(lie.normal)) / unit::degree, 4000.0);
    const auto carry_of = [&](const Launch& launch) {
        const Stroke stroke = play_stroke(steepest, links.course, Club::hybrid, launch).stroke;
        return distance(stroke.outcome.landing, lie.position);
    };

    EXPECT_LT(carry_of(uphill), 1.0);
    EXPECT_GT(carry_of(launch_from_lie(uphill, Club::hybrid, lie)), 50.0);
}

TEST(Links, DropFromTheSeaOnTheFourthCanBePlayedFrom) {
    const std::vector<Round> wet = wet_tee_shots(4, Club::driver, 12.0, 35.0);

    EXPECT_GT(wet.size(), 12U);
    for (const Round& round : wet) {
        const Round next = after_suggestion(the_links(), round);
        EXPECT_GT(round.ball().lie.normal.y, std::cos(12.0 * unit::degree));
        EXPECT_EQ(next.ball().penalties, 1);
        EXPECT_LT(metres_from_cup(next), metres_from_cup(round) - 80.0);
    }
}

TEST(Links, SuggestedShotFromADropOnTheThirdFinishesAboutPinHigh) {
    const std::vector<Round> wet = wet_tee_shots(3, Club::eight_iron, -5.0, 20.0);

    EXPECT_GT(wet.size(), 8U);
    for (const Round& round : wet) {
        const Round next = after_suggestion(the_links(), round);
        const double went =
            distance(plan(round.ball().lie.position), plan(next.ball().lie.position));
        EXPECT_EQ(next.ball().penalties, 1);
        EXPECT_NEAR(went, metres_from_cup(round), 0.08 * metres_from_cup(round) + 1.0);
    }
}

TEST(Links, SuggestionOnTheSecondIsNoWedgeToTheCorner) {
    // In the inside bunker, and after a short drive.
    for (const Vec2 point : {Vec2{-70.0, -601.0}, Vec2{-45.0, -542.0}}) {
        const Round round = the_links().lying_at(2, point);

        const Round next = after_suggestion(the_links(), round);

        EXPECT_EQ(next.ball().penalties, 0);
        EXPECT_LT(metres_from_cup(next), 0.5 * metres_from_cup(round)) << point.y;
    }
}

/// Follows the suggestions until the ball is holed, and returns the hardest of them, in metres.
double hardest_suggested_putt(const CourseAndBag& place, Round round) {
    double hardest = 0.0;
    while (!is_hole_over(round) && round.ball().strokes < 7) {
        const Swing putt = rehearsed_shot(round, place.course, place.bag, 0.0).swing;
        hardest = std::max(hardest, place.bag.reach(putt).total);
        round = place.after(round, putt);
    }
    EXPECT_TRUE(is_hole_over(round)) << round.hole().number;
    EXPECT_EQ(round.ball().penalties, 0) << round.hole().number;
    return hardest;
}

TEST(Gardens, PaceAtTheFootOfTheBridgeIsSane) {
    for (const double x : {-10.1, -9.9, -9.7, -9.5, -9.3}) {
        EXPECT_LT(hardest_suggested_putt(the_gardens(), the_gardens().lying_at(12, {x, -16.8})),
                  7.0);
    }
}

TEST(Gardens, SuggestionsHoleOutOnEveryHoleWithNoPenalty) {
    for (int number = 1; number <= 12; ++number) {
        const double hardest = hardest_suggested_putt(the_gardens(), the_gardens().on_tee(number));
        const bool leaves_the_floor = number == 6 || number == 8;  // A jump, and a loop.
        const double metres = the_gardens().course.holes[number - 1].length;
        EXPECT_TRUE(leaves_the_floor || hardest < 2.0 * metres + 3.0) << number << ": " << hardest;
    }
}

TEST(Gardens, SailThatPinsABallAgainstTheWallDoesNotCutThroughIt) {
    const World& world = the_gardens().course.world;
    const Ball putt{{15.144816355120144, 0.0213350000003526, 8.199817957418754},
                    {-7.923703938303995, 0.0, -1.1401278910861532},
                    {-53.43931994779251, 0.0, 371.3946069043354},
                    91.4302250782197};

    const Shot shot = simulate(world, {}, putt);

    double least = HUGE_VAL;
    for (int millisecond = 0; millisecond < 2000; ++millisecond) {
        const Ball ball = ball_at(shot, putt.time + 0.001 * millisecond);
        for (const Mover& mover : world.movers()) {
            if (const auto point = mover.nearest(ball.position, ball.time, ball_radius)) {
                least = std::min(least, distance(point->position, ball.position));
            }
        }
    }
    EXPECT_LT(least, ball_radius - 1e-4);  // It was squeezed.
    EXPECT_GT(least, 0.002);
}

TEST(Gardens, PaceThroughAWindmillInAnEllIsSane) {
    const CourseAndBag ell(
        parse_course(contents_of(source_path("tests/data/courses/Ell.lipout")), "Ell"));

    EXPECT_LT(hardest_suggested_putt(ell, ell.on_tee(1)), 8.0);
    EXPECT_LT(ell.bag.reach(rehearsed_shot(ell.on_tee(1), ell.course, ell.bag).swing).total, 5.0);
}

}  // namespace
}  // namespace lipout
