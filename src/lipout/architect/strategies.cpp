#include <lipout/architect/strategies.hpp>

#include <array>

// A hazard poses a choice when it lies where one golfer's drive finishes and not the other's, or
// where only the longer can carry it. So each is placed by their two drives.

namespace lipout {
namespace {

constexpr double inside = 1.0;
constexpr double outside = -1.0;

/// Whether a scratch golfer's drive leaves so many metres.
bool leaves(const HoleSketch& hole, double metres) {
    return hole.length() > hole.drives().scratch + metres;
}

bool draw_cape(HoleSketch& hole) {
    const DriveLengths& drives = hole.drives();
    hole.widen(inside, drives.scratch + 10.0, 60.0, 16.0);
    hole.widen(inside, drives.bogey - 25.0, 70.0, -20.0);
    hole.widen(outside, drives.bogey - 10.0, 70.0, 13.0);
    return hole.dogleg_degrees() > 12.0 &&
           hole.pond({{drives.scratch_carry - 68.0, 27.0}, {hole.about(50.0, 0.08), 20.0}, -6.0});
}

bool draw_elbow(HoleSketch& hole) {
    const DriveLengths& drives = hole.drives();
    hole.widen(inside, drives.scratch + 8.0, 55.0, 19.0);
    hole.widen(inside, drives.bogey - 15.0, 55.0, -16.0);
    hole.widen(outside, drives.bogey - 10.0, 60.0, 16.0);
    hole.widen(outside, drives.scratch + 10.0, 45.0, -12.0);
    const bool has_corner = hole.bunker({{drives.bogey - 2.0, 8.0}, {17.0, 8.0}, 10.0});
    hole.bunker({{drives.bogey - 38.0, 14.0}, {14.0, 8.0}, -20.0});
    hole.bunker({{drives.bogey - 4.0, 29.0}, {17.0, 8.0}, 15.0});
    hole.bunker({{drives.bogey - 36.0, 34.0}, {11.0, 6.5}, 40.0});
    hole.bunker({{drives.scratch + 8.0, -17.0}, {22.0, 9.0}, 5.0});
    return hole.dogleg_degrees() > 12.0 && has_corner;
}

bool draw_slalom(HoleSketch& hole) {
    const DriveLengths& drives = hole.drives();
    const double side = hole.dogleg_degrees() > 12.0 || hole.toss() ? inside : outside;
    hole.widen(side, drives.bogey - 14.0, 55.0, -16.0);
    hole.widen(-side, drives.bogey - 14.0, 55.0, 16.0);
    hole.widen(side, drives.scratch + 4.0, 50.0, 16.0);
    hole.widen(-side, drives.scratch + 4.0, 50.0, -16.0);
    return hole.waste({{drives.bogey - 16.0, 18.0 * side}, {hole.about(28.0), 14.0}}) &&
           hole.waste({{drives.scratch + 8.0, -17.0 * side}, {hole.about(26.0), 14.0}});
}

bool draw_two_ways(HoleSketch& hole) {
    const DriveLengths& drives = hole.drives();
    hole.widen(outside, drives.bogey - 15.0, 70.0, 19.0);
    hole.widen(outside, drives.scratch + 10.0, 40.0, -14.0);
    hole.widen(inside, drives.scratch, 60.0, 19.0);
    hole.widen(inside, drives.bogey - 30.0, 60.0, -18.0);
    const bool is_split = hole.bunker({{drives.scratch_carry - 18.0, 0.0}, {22.0, 7.0}, -25.0});
    hole.bunker({{drives.bogey - 22.0, 22.0}, {17.0, 9.0}, -45.0});
    hole.bunker({{drives.scratch + 4.0, -20.0}, {19.0, 10.0}, -35.0});
    return leaves(hole, 60.0) && is_split;
}

bool draw_leap(HoleSketch& hole) {
    hole.widen(inside, hole.drives().bogey - 45.0, 45.0, 7.0);
    hole.widen(outside, hole.drives().bogey - 45.0, 45.0, 7.0);
    return leaves(hole, 30.0) && hole.stream(hole.drives().bogey + 3.0, hole.about(28.0));
}

bool draw_copse(HoleSketch& hole) {
    const DriveLengths& drives = hole.drives();
    hole.widen(inside, drives.bogey - 10.0, 55.0, -20.0);
    hole.widen(outside, drives.bogey - 10.0, 65.0, 17.0);
    hole.widen(inside, drives.scratch + 10.0, 45.0, 14.0);
    hole.bunker({{drives.scratch + 10.0, -20.0}, {17.0, 8.0}});
    int trees = 0;
    for (const Vec2 place : {Vec2{-12.0, 10.0},
                             {-2.0, 18.0},
                             {-16.0, 22.0},
                             {-26.0, 15.0},
                             {-8.0, 30.0},
                             {-22.0, 33.0},
                             {-34.0, 26.0}}) {
        trees += hole.tree({drives.bogey + hole.about(place.x), hole.about(place.y)}, 13.0) ? 1 : 0;
    }
    return leaves(hole, 40.0) && trees >= 5;
}

bool draw_burn(HoleSketch& hole) {
    hole.widen(outside, hole.drives().bogey + 10.0, 60.0, 6.0);
    return leaves(hole, 45.0) && hole.stream(hole.drives().scratch - 1.0,
                                             hole.toss() ? hole.about(20.0) : -hole.about(20.0));
}

bool draw_bottle(HoleSketch& hole) {
    const DriveLengths& drives = hole.drives();
    hole.widen(inside, drives.bogey, 55.0, 8.0);
    hole.widen(outside, drives.bogey, 55.0, 8.0);
    hole.widen(inside, drives.scratch + 12.0, 45.0, -12.0);
    hole.widen(outside, drives.scratch + 12.0, 45.0, -11.0);
    hole.bunker({{drives.scratch + 8.0, -15.0}, {20.0, 7.0}, 10.0});
    return leaves(hole, 70.0) && hole.pond({{drives.scratch + 10.0, 22.0}, {30.0, 16.0}, -10.0});
}

bool draw_echelon(HoleSketch& hole) {
    const DriveLengths& drives = hole.drives();
    const Vec2 first{drives.scratch - 16.0, 30.0};
    const Vec2 last{drives.scratch + 22.0, -27.0};
    hole.widen(outside, drives.bogey + 10.0, 65.0, 9.0);
    hole.widen(inside, drives.scratch + 50.0, 45.0, 9.0);
    hole.break_fairway(drives.scratch - 10.0, drives.scratch + 18.0);
    int drawn = 0;
    for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0}) {
        drawn += hole.bunker({mix(first, last, share), {12.0, 5.5}, 5.0}) ? 1 : 0;
    }
    return leaves(hole, 70.0) && drawn >= 4;
}

bool draw_lakeside(HoleSketch& hole) {
    const DriveLengths& drives = hole.drives();
    const double side = hole.dogleg_degrees() > 12.0 || hole.toss() ? outside : inside;
    hole.widen(side, drives.scratch + 25.0, 75.0, -12.0);
    hole.widen(-side, drives.scratch + 15.0, 60.0, 14.0);
    hole.widen(side, drives.bogey - 25.0, 45.0, 8.0);
    hole.bunker({{drives.bogey - 8.0, -17.0 * side}, {16.0, 7.0}});
    return hole.pond({{drives.scratch + 28.0, 29.0 * side}, {hole.about(48.0), 19.0}});
}

bool draw_sentinels(HoleSketch& hole) {
    const DriveLengths& drives = hole.drives();
    hole.widen(outside, drives.scratch + 5.0, 75.0, 17.0);
    hole.widen(inside, drives.scratch + 20.0, 60.0, -14.0);
    hole.bunker({{drives.bogey - 8.0, -18.0}, {15.0, 6.5}});
    hole.tree({drives.scratch + 8.0, 24.0}, 17.0);
    hole.tree({drives.scratch + 42.0, 20.0}, 18.0);
    return leaves(hole, 90.0) && hole.tree({drives.scratch + 26.0, 11.0}, 22.0);
}

bool draw_sahara(HoleSketch& hole) {
    const DriveLengths& drives = hole.drives();
    hole.widen(inside, drives.bogey - 30.0, 70.0, -22.0);
    hole.widen(outside, drives.bogey - 20.0, 80.0, 15.0);
    hole.widen(inside, drives.scratch + 10.0, 50.0, 15.0);
    hole.widen(outside, drives.scratch + 15.0, 45.0, -10.0);
    return hole.waste({{drives.scratch_carry - 56.0, 17.0}, {44.0, 17.0}, -8.0});
}

bool draw_nose(HoleSketch& hole) {
    const DriveLengths& drives = hole.drives();
    hole.widen(inside, drives.scratch + 8.0, 35.0, -8.0);
    hole.widen(outside, drives.scratch + 8.0, 35.0, -8.0);
    hole.widen(inside, drives.bogey + 10.0, 45.0, 7.0);
    int drawn = 0;
    for (const Vec2 place : {Vec2{-3.0, 1.0}, {8.0, -8.0}, {9.0, 9.0}, {0.0, 19.0}, {20.0, 0.0}}) {
        drawn += hole.pot({drives.scratch + place.x, place.y}, 4.4) ? 1 : 0;
    }
    return leaves(hole, 55.0) && drawn >= 3;
}

bool draw_rampart(HoleSketch& hole) {
    const double along = hole.drives().scratch + 3.0;
    hole.break_fairway(along - 12.0, along + 16.0);
    hole.widen(inside, along - 40.0, 50.0, 6.0);
    hole.widen(outside, along - 40.0, 50.0, 6.0);
    const Vec2 radii{hole.about(33.0), hole.about(13.0)};
    const double degrees = hole.about(90.0, 0.3);
    return leaves(hole, 70.0) &&
           hole.waste({{along, 0.0}, radii, degrees, hole.about(0.015, 1.0) - 0.015});
}

bool draw_hummocks(HoleSketch& hole) {
    const double along = hole.drives().scratch;
    hole.break_fairway(along - 8.0, along + 34.0);
    hole.widen(inside, along - 35.0, 45.0, 9.0);
    for (const Vec2 place : {Vec2{6.0, -14.0}, {10.0, 12.0}, {26.0, -1.0}}) {
        const double height = hole.about(1.5);
        hole.mound({{along + place.x, hole.about(place.y)}}, 13.0, height);
    }
    hole.bunker({{along + 2.0, 27.0}, {11.0, 6.0}, 30.0});
    return leaves(hole, 90.0) && hole.bunker({{along + 4.0, -1.0}, {9.0, 5.5}, 20.0});
}

bool draw_beach(HoleSketch& hole) {
    const DriveLengths& drives = hole.drives();
    const double side = hole.dogleg_degrees() > 12.0 || hole.toss() ? outside : inside;
    hole.widen(side, drives.scratch + 20.0, 70.0, -18.0);
    hole.widen(-side, drives.scratch + 15.0, 65.0, 16.0);
    hole.widen(side, drives.bogey - 20.0, 45.0, 10.0);
    hole.widen(-side, drives.bogey - 20.0, 45.0, -9.0);
    return hole.waste({{drives.scratch + 24.0, 18.0 * side}, {46.0, 17.0}});
}

bool draw_hog_back(HoleSketch& hole) {
    const DriveLengths& drives = hole.drives();
    hole.mound({{drives.bogey, 6.0}, {drives.scratch + 15.0, -6.0}}, 24.0, 1.3);
    hole.mound({{drives.scratch - 5.0, 24.0}}, 14.0, -1.0);
    hole.widen(outside, drives.bogey, 60.0, 6.0);
    return true;
}

bool draw_half_acre(HoleSketch& hole) {
    const double along = hole.length() - hole.about(150.0, 0.06);
    hole.break_fairway(along - 17.0, along + 17.0);
    return hole.waste({{along, 0.0}, {31.0, 15.0}, hole.toss() ? 70.0 : 110.0});
}

bool draw_spectacles(HoleSketch& hole) {
    const double along = hole.length() - hole.about(62.0);
    hole.mound({{along + 8.0, -12.0}, {along + 8.0, 12.0}}, 14.0, 1.0);
    hole.widen(inside, along - 35.0, 50.0, 6.0);
    return hole.pot({along, -8.0}, 5.0) && hole.pot({along + 2.0, 8.0}, 5.0);
}

bool draw_lay_up_pond(HoleSketch& hole) {
    const double along = hole.length() - 80.0;
    const double side = hole.toss() ? inside : outside;
    hole.widen(side, along, 60.0, -10.0);
    hole.widen(-side, along, 65.0, 12.0);
    return hole.pond({{along, 29.0 * side}, {38.0, 16.0}});
}

bool draw_stepping_stones(HoleSketch& hole) {
    double side = hole.toss() ? inside : outside;
    int drawn = 0;
    for (const double short_by : {150.0, 105.0, 62.0}) {
        hole.widen(side, hole.length() - short_by, 32.0, -7.0);
        hole.widen(-side, hole.length() - short_by, 32.0, 7.0);
        drawn += hole.bunker({{hole.length() - short_by, 14.0 * side}, {10.0, 5.0}, -25.0 * side})
                     ? 1
                     : 0;
        side = -side;
    }
    return drawn >= 2;
}

bool draw_ford(HoleSketch& hole) {
    const double degrees = hole.toss() ? 25.0 : -25.0;
    return hole.stream(hole.length() - hole.about(55.0), degrees);
}

bool draw_lone_tree(HoleSketch& hole) {
    const double along = hole.length() - hole.about(105.0);
    hole.widen(inside, along, 50.0, -12.0);
    hole.widen(outside, along, 60.0, 12.0);
    return hole.tree({along, 14.0}, 21.0);
}

bool draw_humps(HoleSketch& hole) {
    for (const Vec2 place : {Vec2{130.0, 14.0}, {100.0, -12.0}, {68.0, 10.0}}) {
        const double height = hole.about(1.1);
        hole.mound({{hole.length() - hole.about(place.x, 0.08), place.y}}, 16.0, height);
    }
    return true;
}

}  // namespace

std::span<const HoleIdea> tee_shot_ideas() {
    static constexpr auto ideas = std::to_array<HoleIdea>({
        {"Cape", "bite off as much of the lake as you dare", draw_cape},
        {"Elbow", "carry the bunkers in the corner, or go round", draw_elbow},
        {"Slalom", "sand on one side for a short drive, and on the other for a long one",
         draw_slalom},
        {"Two Ways", "bunkers split the fairway", draw_two_ways},
        {"Burn", "a stream crosses where a long drive finishes", draw_burn},
        {"Leap", "a stream crosses where a short drive finishes", draw_leap},
        {"Copse", "fly the trees, or play round them", draw_copse},
        {"Hummocks", "the fairway ends in broken ground", draw_hummocks},
        {"Bottle", "the fairway narrows between water and sand", draw_bottle},
        {"Echelon", "a string of bunkers slants across the drive", draw_echelon},
        {"Lakeside", "water waits beside a long drive", draw_lakeside},
        {"Sentinels", "tall trees shut out the green from one side", draw_sentinels},
        {"Sahara", "carry the waste, or skirt it", draw_sahara},
        {"Nose", "a nest of pots plugs the fairway", draw_nose},
        {"Rampart", "sand bars the whole fairway", draw_rampart},
        {"Beach", "a long waste lies beside a long drive", draw_beach},
        {"Hog's Back", "no sand, but a ridge that throws the drive off", draw_hog_back},
    });
    return ideas;
}

std::span<const HoleIdea> second_shot_ideas() {
    static constexpr auto ideas = std::to_array<HoleIdea>({
        {"Half Acre", "the second shot must clear a waste", draw_half_acre},
        {"Spectacles", "twin pots stare down the second shot", draw_spectacles},
        {"Mill Pond", "a pond crowds the lay-up", draw_lay_up_pond},
        {"Stepping Stones", "bunkers on alternate sides lead to the green", draw_stepping_stones},
        {"Ford", "a stream crosses short of the green", draw_ford},
        {"Lone Tree", "one tree stands over the lay-up", draw_lone_tree},
        {"Humps", "the lay-up finishes among humps", draw_humps},
    });
    return ideas;
}

}  // namespace lipout
