#include <lipout/architect/greens.hpp>

#include <array>

// Most are guarded on the outside, so that the drive that risks the inside has the open way in.

namespace lipout {
namespace {

/// About the length of a scratch golfer's shot to the green, in metres.
double approach_of(const HoleSketch& hole) {
    const int par = hole.setting().route().par();
    return par == 3 ? hole.length() : par == 4 ? hole.length() - hole.drives().scratch : 90.0;
}

bool draw_redan(HoleSketch& hole) {
    const double end = hole.length();
    hole.green({{}, {18.0, 10.0}, -40.0}, 0.6);
    hole.mound({{end - 4.0, 19.0}, {end + 10.0, 12.0}}, 14.0, 1.1, true);
    hole.guard(25.0, {6.0, 3.5});
    return approach_of(hole) > 120.0 && hole.guard(-130.0, {14.0, 5.0});
}

bool draw_punchbowl(HoleSketch& hole) {
    hole.green({{}, {14.5, 14.0}}, 0.0);
    std::vector<Vec2> rim;
    for (const double degrees : {-125.0, -85.0, -45.0, 0.0, 45.0, 85.0, 125.0}) {
        rim.push_back(hole.off_green(degrees, 10.0));
    }
    hole.mound(rim, 12.0, 1.5, true);
    hole.bunker({{hole.length() - 42.0, -9.0}, {8.0, 4.5}, 70.0});
    return hole.length() > 100.0 &&
           hole.setting().land.from_water(hole.at({hole.length(), 0.0})) > 40.0;
}

bool draw_plateau(HoleSketch& hole) {
    hole.green({{}, {14.0, 12.0}, hole.about(30.0, 1.0)}, 1.3);
    hole.widen(1.0, hole.length(), 30.0, 9.0);
    hole.widen(-1.0, hole.length(), 30.0, 9.0);
    hole.pot(hole.off_green(-150.0, 8.0), 3.5);
    return approach_of(hole) < 160.0 && hole.length() > 80.0;
}

bool draw_terraces(HoleSketch& hole) {
    const double end = hole.length();
    hole.green({{}, {19.0, 11.5}, 8.0});
    hole.mound({{end + 17.0, -12.0}, {end + 19.0, 12.0}}, 18.0, 0.45, true, 13.0);
    hole.guard(-100.0, {11.0, 4.5});
    hole.guard(135.0, {7.0, 4.0});
    return hole.length() > 110.0;
}

bool draw_biarritz(HoleSketch& hole) {
    const double end = hole.length();
    hole.green({{}, {24.0, 11.0}});
    hole.mound({{end - 5.0, -14.0}, {end - 5.0, 14.0}}, 5.0, -0.45, true);
    return approach_of(hole) > 145.0 && hole.guard(90.0, {15.0, 3.8}) &&
           hole.guard(-90.0, {15.0, 3.8});
}

bool draw_necklace(HoleSketch& hole) {
    hole.green({{}, {12.5, 14.0}}, 0.6);
    int drawn = 0;
    for (const double degrees : {180.0, 112.0, -112.0, 40.0, -40.0}) {
        drawn += hole.guard(degrees, {8.0, 3.8}) ? 1 : 0;
    }
    return approach_of(hole) < 140.0 && drawn >= 4;
}

bool draw_boomerang(HoleSketch& hole) {
    hole.green({{2.0, 0.0}, {22.0, 9.0}, 90.0, 1.0 / 19.0});
    hole.guard(10.0, {9.0, 4.0});
    return approach_of(hole) < 150.0 && hole.length() > 100.0 &&
           hole.pot(hole.off_green(180.0, 6.0), 3.2);
}

bool draw_road(HoleSketch& hole) {
    hole.green({{}, {20.0, 8.5}, -52.0}, 0.8);
    hole.guard(40.0, {15.0, 3.2});
    return hole.pot(hole.off_green(-140.0, 5.5), 2.9);
}

bool draw_shelf(HoleSketch& hole) {
    hole.green({{}, {18.0, 10.5}, 82.0}, 0.5);
    hole.guard(20.0, {6.5, 3.5});
    hole.guard(-35.0, {6.0, 3.5});
    return approach_of(hole) < 135.0 && hole.guard(-172.0, {15.0, 4.8});
}

bool draw_gateway(HoleSketch& hole) {
    hole.green({{}, {17.0, 11.5}, -10.0});
    hole.mound({hole.off_green(15.0, 13.0)}, 13.0, 1.3);
    return hole.guard(132.0, {9.0, 4.8}) && hole.guard(-128.0, {10.0, 4.8});
}

bool draw_mirror(HoleSketch& hole) {
    hole.green({{}, {17.0, 11.5}, -30.0});
    hole.guard(55.0, {8.0, 4.0});
    hole.widen(1.0, hole.length() - 22.0, 35.0, 10.0);
    hole.widen(-1.0, hole.length() - 35.0, 40.0, -12.0);
    return hole.length() > 100.0 &&
           hole.pond({hole.off_green(-125.0, 19.0), {hole.about(32.0), 14.0}, -25.0, 1.0 / 70.0});
}

bool draw_moat(HoleSketch& hole) {
    hole.green({{}, {18.0, 12.0}, 70.0});
    hole.guard(-10.0, {10.0, 4.0});
    hole.break_fairway(hole.length() - 50.0, hole.length());
    return approach_of(hole) < 150.0 && hole.length() > 110.0 &&
           hole.pond({hole.off_green(-172.0, 18.0), {28.0, 12.0}, -100.0, 1.0 / 55.0});
}

bool draw_dell(HoleSketch& hole) {
    hole.green({{}, {17.0, 11.0}, 25.0}, 0.1);
    hole.mound({hole.off_green(-135.0, 11.0), hole.off_green(-80.0, 12.0)}, 12.0, 2.0, true);
    hole.mound({hole.off_green(20.0, 13.0), hole.off_green(80.0, 12.0)}, 13.0, 2.4, true);
    return hole.length() > 100.0 &&
           hole.setting().land.from_water(hole.at({hole.length(), 0.0})) > 40.0;
}

bool draw_horseshoe(HoleSketch& hole) {
    hole.green({{}, {14.0, 13.0}}, 0.5);
    hole.widen(1.0, hole.length() - 15.0, 30.0, 7.0);
    return hole.length() > 100.0 &&
           hole.waste({hole.off_green(-70.0, 10.5), {34.0, 6.5}, 20.0, 1.0 / 25.0});
}

bool draw_spine(HoleSketch& hole) {
    const double end = hole.length();
    hole.green({{}, {15.0, 16.0}});
    hole.mound({{end - 16.0, -3.0}, {end + 16.0, 3.0}}, 6.0, 0.3, true);
    hole.bunker({{end - 38.0, 7.0}, {9.0, 4.5}, 60.0});
    return hole.length() > 110.0 && hole.guard(-75.0, {9.0, 4.5});
}

bool draw_apron(HoleSketch& hole) {
    hole.green({{}, {16.5, 12.5}, hole.about(20.0, 1.0)}, 0.2);
    hole.widen(1.0, hole.length() - 10.0, 35.0, 8.0);
    hole.guard(-95.0, {9.0, 4.0});
    return true;
}

}  // namespace

std::span<const HoleIdea> green_ideas() {
    static constexpr auto ideas = std::to_array<HoleIdea>({
        {"Redan", "the green slants away behind a deep bunker", draw_redan},
        {"Punchbowl", "banks gather the ball to the green", draw_punchbowl},
        {"Plateau", "the green stands high, and sheds a miss", draw_plateau},
        {"Terraces", "the green has two tiers", draw_terraces},
        {"Biarritz", "a swale crosses a long green", draw_biarritz},
        {"Necklace", "sand rings the green", draw_necklace},
        {"Boomerang", "the green bends round a pot", draw_boomerang},
        {"Road", "a narrow green lies between a pot and a trench", draw_road},
        {"Shelf", "a wide, shallow green lies behind sand", draw_shelf},
        {"Gateway", "two bunkers flank the way in", draw_gateway},
        {"Mirror", "water laps one side of the green", draw_mirror},
        {"Moat", "the green lies behind water", draw_moat},
        {"Dell", "the green hides between two hills", draw_dell},
        {"Horseshoe", "one bunker wraps half of the green", draw_horseshoe},
        {"Spine", "a ridge parts the green in two", draw_spine},
        {"Apron", "the ball can be run in", draw_apron},
    });
    return ideas;
}

}  // namespace lipout
