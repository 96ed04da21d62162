#include <lipout/formats/courses/builtin.hpp>

#include <lipout/core/units.hpp>
#include <lipout/shapes/polygon.hpp>

#include <array>
#include <cmath>

namespace lipout {

namespace {

/// An oval whose first axis is turned `degrees` from +x towards +z, with one side pinched in.
Area kidney(Vec2 centre, Vec2 radii, double degrees, double pinch = 0.25) {
    constexpr int corners = 10;
    Area area;
    for (int i = 0; i < corners; ++i) {
        const double angle = 2.0 * pi * (i + 0.5) / corners;
        const Vec2 round{std::cos(angle), std::sin(angle) + pinch * std::cos(2.0 * angle)};
        area.outer.push_back(centre + turned(round * radii, degrees * unit::degree));
    }
    return area;
}

Region bunker(Vec2 centre, Vec2 radii, double degrees) {
    constexpr int corners = 14;
    Area area;
    for (int i = 0; i < corners; ++i) {
        const double angle = 2.0 * pi * i / corners;
        const double lobes =
            1.0 + 0.13 * std::sin(3.0 * angle + centre.x) + 0.11 * std::sin(4.0 * angle + centre.y);
        const Vec2 round{std::cos(angle), std::sin(angle) + 0.2 * std::cos(2.0 * angle)};
        area.outer.push_back(centre + turned(lobes * round * radii, degrees * unit::degree));
    }
    return {SurfaceId::sand, area};
}

Region tee_at(Vec2 centre, double lift) {
    Area area;
    for (const Vec2 corner : std::array<Vec2, 8>{
             {{-4, -8}, {4, -8}, {5.5, -6}, {5.5, 6}, {4, 8}, {-4, 8}, {-5.5, 6}, {-5.5, -6}}}) {
        area.outer.push_back(centre + corner);
    }
    return {SurfaceId::tee, area, lift};
}

Landform hill(std::vector<Vec2> spine, double radius, double height) {
    return {.spine = std::move(spine), .radius = radius, .height = height};
}

Wood wood(std::vector<Vec2> outline, double conifers) {
    return {.area = {std::move(outline)}, .conifers = conifers};
}

// clang-format off
Course meadow() {
    return {
        .seed = 3,
        .ground = {
            .extent = {{-150, -420}, {190, 70}},
            .undulation = {1.3, 110},
            .landforms = {hill({{0, 12}}, 75, 7.5), hill({{40, -372}}, 110, 7),
                          hill({{-85, -60}, {-80, -300}}, 70, 7), hill({{48, -130}}, 70, -1.5)}},
        .regions = {
            {SurfaceId::fairway,
             {{{-4, -42}, {-19, -62}, {-24, -110}, {-22, -165}, {-20, -215}, {-11, -255}, {6, -290},
               {18, -312}, {36, -316}, {39, -296}, {31, -265}, {26, -230}, {21, -190}, {13, -150},
               {11, -105}, {12, -60}}}},
            {SurfaceId::water,
             {{{24, -78}, {18, -103}, {25, -128}, {24, -152}, {36, -180}, {58, -186}, {74, -162},
               {60, -128}, {62, -94}, {44, -68}}}},
            bunker({-25, -200}, {15, 6}, 85), bunker({-17, -244}, {11, 5.5}, 110),
            bunker({15, -320}, {10, 4.5}, 70), bunker({52, -313}, {9, 4.5}, -50),
            {SurfaceId::green, kidney({36, -327}, {16, 12}, -60)},
            tee_at({0, 3}, 0.4)},
        .paths = {{.rod = {{{-14, 60}, {-13, 5}, {-24, -40}, {-37, -110}, {-41, -200}, {-30, -270},
                            {-6, -325}, {20, -356}}, 2.2}}},
        .trees = {{{22, -46}, TreeKind::broadleaf, 13}, {{44, -222}, TreeKind::broadleaf, 16}},
        .woods = {
            wood({{-24, 25}, {-32, -40}, {-45, -120}, {-48, -210}, {-34, -290}, {-2, -355}, {45, -362},
                  {75, -330}, {66, -265}, {72, -205}, {90, -150}, {72, -75}, {36, -35}, {28, 25},
                  {70, 30}, {125, -120}, {115, -350}, {40, -405}, {-70, -330}, {-88, -120},
                  {-65, 30}}, 0.3)},
        .holes = {{.name = "Millpond", .par = 4, .tee = Spot{{0, -2.5}}, .turns = {{2, -220}},
                   .pins = {{{36, -326}}, {{41, -334}}, {{32, -319}}}}}};
}

Course glen() {
    return {
        .seed = 8,
        .ground = {
            .extent = {{-220, -540}, {170, 80}},
            .undulation = {1.6, 100},
            .landforms = {hill({{0, 25}}, 150, 24), hill({{105, -40}, {100, -260}, {40, -500}}, 95, 30),
                          hill({{-110, -20}, {-125, -220}, {-170, -440}}, 100, 26),
                          hill({{-60, -500}}, 100, 7)}},
        .regions = {
            {SurfaceId::fairway,
             {{{0, -62}, {-17, -85}, {-24, -140}, {-22, -200}, {-27, -255}, {-26, -290}, {-4, -298},
               {14, -272}, {21, -215}, {19, -150}, {15, -88}}}},
            {SurfaceId::fairway,
             {{{-20, -330}, {-44, -336}, {-57, -375}, {-64, -420}, {-62, -443}, {-45, -441},
               {-33, -410}, {-17, -368}}}},
            bunker({22, -236}, {14, 6}, -80), bunker({-27, -172}, {10, 5}, 90),
            bunker({-38, -447}, {10, 4.5}, -70), bunker({-76, -446}, {8, 4.5}, 80),
            {SurfaceId::green, kidney({-58, -456}, {17, 12}, 75)},
            tee_at({0, 3}, 0.8)},
        .paths = {{SurfaceId::water,
                   {{{38, -335}, {12, -318}, {-14, -314}, {-38, -306}, {-44, -270}, {-37, -225},
                     {-42, -180}, {-38, -135}}, 5.0}}},
        .woods = {
            wood({{-25, 30}, {-34, -60}, {-50, -140}, {-54, -250}, {-70, -340}, {-92, -440},
                  {-70, -492}, {-25, -480}, {-5, -400}, {36, -310}, {44, -200}, {36, -80}, {26, 30},
                  {80, 30}, {100, -250}, {30, -500}, {-90, -532}, {-145, -430}, {-110, -180},
                  {-80, 30}}, 0.8)},
        .holes = {{.name = "The Burn", .par = 5, .tee = Spot{{0, -2.5}},
                   .turns = {{-2, -240}, {-40, -375}},
                   .pins = {{{-58, -455}}, {{-55, -447}}, {{-62, -464}}}}}};
}

Course island() {
    return {
        .seed = 5,
        .ground = {
            .extent = {{-170, -280}, {170, 80}},
            .undulation = {0.6, 80},
            .landforms = {hill({{0, 14}}, 55, 6.5), hill({{-70, -235}, {80, -225}}, 60, 8),
                          hill({{0, -146}}, 32, 1.1)}},
        .regions = {
            {SurfaceId::water,
             {{{-8, -44}, {-45, -58}, {-66, -105}, {-58, -160}, {-22, -182}, {25, -180}, {60, -155},
               {58, -105}, {36, -58}},
              {{{-4, -108}, {-24, -120}, {-27, -146}, {-8, -162}, {18, -158}, {28, -136},
                {18, -114}}}}},
            {SurfaceId::fairway, kidney({0, -121}, {12, 8}, 0)},
            bunker({18, -126}, {6.5, 3}, -55), bunker({-18, -133}, {6.5, 3}, 85),
            {SurfaceId::green, kidney({1, -139}, {14, 13}, 30, 0.12), 0.5},
            tee_at({0, 3}, 0.4)},
        .paths = {{.rod = {{{16, 50}, {15, 0}, {40, -38}, {68, -90}, {70, -160}, {36, -190},
                            {14, -184}, {9, -158}}, 2.4}}},
        .woods = {
            wood({{-26, 25}, {-50, -35}, {-80, -100}, {-68, -180}, {0, -202}, {72, -185}, {82, -100},
                  {55, -30}, {30, 25}, {85, 15}, {128, -110}, {95, -235}, {-90, -235}, {-125, -100},
                  {-80, 20}}, 0.15)},
        .holes = {{.name = "Castaway", .par = 3, .tee = Spot{{0, -2.5}},
                   .pins = {{{1, -139}}, {{7, -145}}, {{-5, -134}}}}}};
}

Course dunes() {
    return {
        .seed = 21,
        .ground = {
            .extent = {{-190, -400}, {150, 70}},
            .undulation = {1.5, 42},
            .landforms = {hill({{0, 10}}, 50, 8), hill({{44, -70}, {50, -130}}, 28, 8),
                          hill({{52, -200}}, 30, 11), hill({{34, -275}}, 26, 7),
                          hill({{-28, -335}, {12, -330}}, 30, 8), hill({{-36, -150}}, 18, 4),
                          hill({{-12, -305}}, 60, 3), hill({{-130, 60}, {-130, -390}}, 85, -3)}},
        .regions = {
            {SurfaceId::fairway,
             {{{2, -45}, {-17, -68}, {-22, -115}, {-14, -155}, {-26, -200}, {-28, -245}, {-20, -278},
               {-3, -276}, {10, -245}, {22, -205}, {22, -150}, {20, -80}}}},
            {SurfaceId::sand,
             {{{-62, 90}, {-45, -20}, {-42, -95}, {-58, -160}, {-45, -230}, {-52, -300}, {-75, -420},
               {-110, -420}, {-110, 90}}}, -0.3},
            {SurfaceId::water,
             {{{-85, 100}, {-64, -20}, {-60, -100}, {-74, -165}, {-63, -235}, {-70, -305}, {-95, -430},
               {-230, -430}, {-230, 100}}}, 0.2},
            bunker({2, -182}, {5, 3.5}, 10), bunker({-9, -226}, {4.5, 3.5}, 40),
            bunker({5, -284}, {6, 4}, -60), bunker({-31, -287}, {6, 3.5}, 80),
            {SurfaceId::green, kidney({-13, -293}, {15, 12}, 100)},
            tee_at({0, 3}, 0.4)},
        .woods = {{.area = {{{60, 40}, {72, -120}, {70, -260}, {30, -350}, {-35, -365}, {-30, -395},
                             {90, -380}, {120, -150}, {105, 40}}}, .height = 11, .conifers = 0.9}},
        .holes = {{.name = "Strand", .par = 4, .tee = Spot{{0, -2.5}}, .turns = {{6, -205}},
                   .pins = {{{-13, -293}}, {{-15, -301}}, {{-10, -286}}}}}};
}
// clang-format on

constexpr std::array<BuiltinCourse, 4> builtin_list{{
    {"meadow", "A parkland par 4 that bends round a pond"},
    {"glen", "A par 5 from a high tee, down a valley of pines and over a stream"},
    {"island", "A par 3 to a green in the middle of a lake"},
    {"dunes", "A short par 4 over humps and hollows beside the sea"},
}};
constexpr std::array builtin_makers{meadow, glen, island, dunes};

}  // namespace

std::span<const BuiltinCourse> builtin_courses() {
    return builtin_list;
}

std::optional<Course> builtin_course(std::string_view name) {
    for (std::size_t i = 0; i < builtin_list.size(); ++i) {
        if (builtin_list[i].name == name) {
            Course course = builtin_makers[i]();
            course.name = name;
            course.description = builtin_list[i].description;
            return course;
        }
    }
    return std::nullopt;
}

}  // namespace lipout
