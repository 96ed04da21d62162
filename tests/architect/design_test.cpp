#include "sites.hpp"

#include <lipout/architect/design.hpp>
#include <lipout/architect/land.hpp>
#include <lipout/core/rng.hpp>
#include <lipout/course/checks.hpp>
#include <lipout/formats/courses/builtin.hpp>
#include <lipout/formats/courses/course_file.hpp>
#include <lipout/play/ability.hpp>
#include <lipout/play/computer.hpp>

#include <support/errors.hpp>

#include <gmock/gmock.h>

#include <cmath>
#include <set>

namespace lipout {
namespace {

using testing::HasSubstr;

void expect_playable(const Course& course) {
    const BakedCourse baked = prepared(bake(course), {}, 77);
    EXPECT_TRUE(check_course(baked).empty()) << check_course(baked).front().message;
    for (const BakedHole& hole : baked.holes) {
        for (const Vec3 pin : hole.pins) {
            const GroundPoint ground = baked.world.ground_at(plan(pin)).value();
            EXPECT_EQ(ground.surface, SurfaceId::green) << hole.number;
            EXPECT_LT(length(plan(ground.normal)), 0.045) << hole.number;
        }
    }
    const Round round =
        autoplay(start_round(baked, {{{.handicap = 20.0}}, {}, 77}), baked,
                 Bag(baked, stock_shots(20.0)), {.strategy = Strategy::golfer, .handicap = 20.0});
    for (const HolePlay& hole : round.holes) {
        EXPECT_EQ(hole.balls[0].status, BallStatus::holed) << hole.number;
    }
}

TEST(Design, GivesEighteenSoundHolesOfWhichNoTwoAreAlike) {
    const Design design = design_course(invented_site(Climate::parkland, 9), {.seed = 9});

    ASSERT_EQ(design.course.holes.size(), 18U);
    EXPECT_THAT(design.course.description, HasSubstr("par 72"));
    expect_playable(design.course);
    std::set<std::string> ideas;
    std::set<std::string> names;
    int choices = 0;
    int reworks = 0;
    for (std::size_t i = 0; i < 18; ++i) {
        ideas.insert(design.holes[i].idea);
        names.insert(design.course.holes[i].name);
        choices += design.holes[i].trial.poses_choice ? 1 : 0;
        reworks += design.holes[i].reworks;
    }
    EXPECT_EQ(std::pair(ideas.size(), names.size()), std::pair(std::size_t{18}, std::size_t{18}));
    EXPECT_GE(3 * choices, 14);
    EXPECT_GT(reworks, 0);
    EXPECT_TRUE(parse_course(course_text(design.course), "saved") == design.course);
}

TEST(Design, IsTheSameOnAnyThreadsAndLeavesTheLandAsItLies) {
    const auto height = [](Vec2 at) { return 4.0 * std::sin(at.x / 90.0) + 0.02 * at.y; };
    const Course site = site_of(600.0, height);

    const Design alone = design_course(site, {.holes = 2, .seed = 5, .threads = 1});

    EXPECT_TRUE(alone.course == design_course(site, {.holes = 2, .seed = 5, .threads = 3}).course);
    const BakedCourse baked = bake(alone.course);
    const Box2& extent = alone.course.ground.extent;
    int moved = 0;
    Rng rng(1);
    for (int i = 0; i < 1000; ++i) {
        const Vec2 point =
            extent.low + extent.size() * Vec2{rng.uniform(0.03, 0.97), rng.uniform(0.03, 0.97)};
        moved +=
            std::abs(baked.world.ground_at(point).value().position.y - height(point)) > 0.3 ? 1 : 0;
    }
    EXPECT_LT(moved, 80);
}

TEST(Design, SaysWhyTheGroundTakesNoHole) {
    const auto refusal = [](const Course& site) {
        return error_from([&] { return design_course(site, {}); });
    };
    Course flooded = level_site(300.0);
    flooded.regions.push_back({SurfaceId::water, {regular_polygon({}, 400.0, 8)}});

    EXPECT_THAT(refusal(level_site(30.0)), HasSubstr("Plot: takes no golf hole: it is 30 by 30 m"));
    EXPECT_THAT(refusal(site_of(300.0, [](Vec2 at) { return 0.5 * at.x; })),
                HasSubstr("slopes by 50%"));
    EXPECT_THAT(refusal(flooded), HasSubstr("100% of it is water"));
}

TEST(Design, ProgressOnlyGrowsAndCanCancel) {
    std::vector<double> shares;
    const Progress progress = [&shares](std::string_view, double share) {
        shares.push_back(share);
    };
    const Design design = design_course(level_site(110.0), {}, progress);

    EXPECT_TRUE(std::ranges::is_sorted(shares));
    EXPECT_THAT(design.notes, testing::Contains(HasSubstr("of the 18 holes")));
    EXPECT_EQ(error_from([] {
                  return design_course(level_site(110.0), {.holes = 1},
                                       [](std::string_view, double share) {
                                           if (share > 0.5) {
                                               throw Error("cancelled");
                                           }
                                       });
              }),
              "cancelled");
}

TEST(Design, BuiltInCoursesHaveEighteenNamedHolesThatCanBePlayed) {
    std::set<Climate> climates;
    std::set<std::string> names;
    for (const char* name : {"lagoon", "mesa", "tarn"}) {
        const Course course = builtin_course(name).value();
        climates.insert(course.climate);
        for (const Hole& hole : course.holes) {
            names.insert(hole.name);
        }
        expect_playable(course);
    }
    EXPECT_EQ(climates.size(), 3U);
    EXPECT_EQ(names.size(), 3U * 18U);
}

}  // namespace
}  // namespace lipout
