#include "sites.hpp"

#include <lipout/architect/land.hpp>
#include <lipout/architect/route_search.hpp>
#include <lipout/core/units.hpp>
#include <lipout/shapes/polygon.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

namespace lipout {
namespace {

/// By brute force, at every metre.
double gap_between(const std::vector<Vec2>& first, const std::vector<Vec2>& second) {
    double gap = HUGE_VAL;
    for (int along = 0; along <= polyline_length(first); ++along) {
        gap = std::min(gap, distance_to_polyline(second, point_along(first, along)));
    }
    return gap;
}

void expect_no_crossings(const Routing& routing) {
    for (std::size_t i = 0; i < routing.holes.size(); ++i) {
        for (std::size_t k = 0; k < routing.holes.size(); ++k) {
            const std::vector<Vec2>& other = routing.holes[k].line();
            EXPECT_TRUE(k == i || gap_between(routing.holes[i].line(), other) > 20.0)
                << i << ", " << k;
            if (i > 0 && k != i && k + 1 != i) {
                EXPECT_GT(
                    gap_between({routing.holes[i - 1].green(), routing.holes[i].tee()}, other), 5.0)
                    << "the walk to " << i << " crosses " << k;
            }
        }
    }
}

TEST(Routing, IsAVariedPar72WithShortWalksAndNoCrossings) {
    for (const Climate climate : {Climate::links, Climate::alpine}) {
        const Routing routing = route_course(LandSurvey(invented_site(climate, 4)), 18, 4);

        ASSERT_EQ(routing.holes.size(), 18U);
        expect_no_crossings(routing);
        int par = 0;
        double walked = 0.0;
        std::set<int> quarters;
        std::set<int> bends;
        for (std::size_t i = 0; i < 18; ++i) {
            const HoleRoute& hole = routing.holes[i];
            const Vec2 way = hole.green() - hole.tee();
            par += hole.par();
            walked += i > 0 ? distance(routing.holes[i - 1].green(), hole.tee()) : 0.0;
            quarters.insert((way.x > 0.0 ? 1 : 0) + (way.y > 0.0 ? 2 : 0));
            bends.insert(
                static_cast<int>(std::clamp(hole.dogleg() / (12.0 * unit::degree), -1.0, 1.0)));
        }
        EXPECT_EQ(par, 72);
        EXPECT_LT(walked / 17.0, 70.0);
        EXPECT_EQ(quarters.size(), 4U);
        EXPECT_EQ(bends.size(), 3U);
        EXPECT_LT(distance(routing.holes.back().green(), routing.clubhouse.value()), 250.0);
    }
}

TEST(Routing, KeepsToTheFloorOfAValleyAndOutOfItsLake) {
    Course site =
        site_of(1500.0, [](Vec2 at) { return 0.5 * std::max(std::abs(at.x) - 250.0, 0.0); });
    site.regions.push_back({SurfaceId::water, {regular_polygon({}, 130.0, 16)}});

    const Routing routing = route_course(LandSurvey(site), 6, 1);

    ASSERT_EQ(routing.holes.size(), 6U);
    for (const HoleRoute& hole : routing.holes) {
        for (const Vec2 point : hole.line()) {
            EXPECT_LT(std::abs(point.x), 265.0);
            EXPECT_GT(length(point), 135.0);
        }
    }
}

TEST(Routing, FillsASmallFieldWithShorterHoles) {
    const Routing routing = route_course(LandSurvey(level_site(260.0)), 18, 1);

    EXPECT_GE(routing.holes.size(), 4U);
    EXPECT_FALSE(routing.clubhouse);
    expect_no_crossings(routing);
    for (const HoleRoute& hole : routing.holes) {
        for (const Vec2 point : hole.line()) {
            EXPECT_LT(std::max(std::abs(point.x), std::abs(point.y)), 130.0);
        }
    }
}

TEST(Routing, ADriveIntoABankIsNoHoleAndOneFromAHeightIsTheBest) {
    const HoleRoute north({{0.0, 150.0}, {0.0, 0.0}});
    const auto cost_with = [&](double at_tee, double between) {
        return cost_on_land(north, LandSurvey(site_of(600.0, [=](Vec2 at) {
                                return at_tee * glm::smoothstep(40.0, 130.0, at.y) +
                                       (std::abs(at.y - 100.0) < 15.0 ? between : 0.0);
                            })));
    };

    EXPECT_FALSE(cost_with(0.0, 12.0));
    EXPECT_LT(cost_with(6.0, 0.0).value(), cost_with(0.0, 0.0).value());
    EXPECT_LT(cost_with(0.0, 0.0).value(), cost_with(0.0, 4.0).value());
}

}  // namespace
}  // namespace lipout
