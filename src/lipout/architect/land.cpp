#include <lipout/architect/land.hpp>

#include <lipout/architect/outlines.hpp>
#include <lipout/core/noise.hpp>
#include <lipout/core/units.hpp>
#include <lipout/shapes/clipping.hpp>
#include <lipout/shapes/polygon.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <string_view>
#include <utility>

namespace lipout {
namespace {

constexpr double half_side = 1000.0;

/// Lengths are in metres, and all are chosen by eye.
struct Landscaping {
    Undulation swells;
    double hills = 0.0;  ///< The height of the highest.
    int knolls = 0;      ///< Dunes, outcrops or buttes.
    Vec2 knoll{};        ///< Their radius and height.
    bool has_shore = false;
    bool has_lake = false;
    bool has_stream = false;
    std::optional<double> altitude;
};

/// By `Climate`.
constexpr std::array<Landscaping, climate_names.size()> landscapings{{
    {.swells = {1.3, 120.0},
     .hills = 16.0,
     .knolls = 60,
     .knoll = {85.0, 8.0},
     .has_lake = true,
     .has_stream = true},
    {.swells = {1.2, 55.0}, .hills = 6.0, .knolls = 330, .knoll = {32.0, 7.0}, .has_shore = true},
    {.swells = {1.5, 95.0}, .hills = 15.0, .knolls = 80, .knoll = {70.0, 7.5}, .has_stream = true},
    {.swells = {1.2, 110.0}, .hills = 14.0, .knolls = 90, .knoll = {52.0, 14.0}, .altitude = 500.0},
    {.swells = {0.9, 110.0},
     .hills = 9.0,
     .knolls = 60,
     .knoll = {75.0, 7.5},
     .has_shore = true,
     .has_lake = true},
    {.swells = {1.8, 130.0},
     .hills = 38.0,
     .knolls = 60,
     .knoll = {85.0, 12.0},
     .has_lake = true,
     .has_stream = true,
     .altitude = 1200.0},
}};

std::string any_name(Climate climate, Rng& rng) {
    // By `Climate`: six first words, and four second ones.
    constexpr std::array<std::array<std::string_view, 10>, climate_names.size()> words{{
        {"Alder", "Heron", "Linden", "Fallow", "Hazel", "Otter", "Park", "Vale", "Manor", "Chase"},
        {"Tern", "Marram", "Selkie", "Curlew", "Skerry", "Gannet", "Sands", "Point", "Strand",
         "Ness"},
        {"Ling", "Nightjar", "Bracken", "Adder", "Birch", "Whin", "Heath", "Common", "Moor",
         "Ridge"},
        {"Ocotillo", "Coyote", "Red", "Mesquite", "Quail", "Juniper", "Mesa", "Wash", "Buttes",
         "Flats"},
        {"Coral", "Mango", "Turtle", "Frigate", "Conch", "Tamarind", "Bay", "Cove", "Lagoon",
         "Cay"},
        {"Larch", "Marmot", "Ibex", "Gentian", "Chamois", "Eagle", "Alp", "Tarn", "Pass",
         "Meadows"},
    }};
    const std::array<std::string_view, 10>& row = words[static_cast<std::size_t>(climate)];
    const std::string first(row[rng.below(6)]);
    return first + ' ' + std::string(row[6 + rng.below(4)]);
}

Vec2 anywhere(Rng& rng, double reach = half_side) {
    return glm::round(Vec2{rng.uniform(-reach, reach), rng.uniform(-reach, reach)});
}

/// Ridges that lie roughly one way, as ice, water or wind leaves them.
void add_ridges(Ground& ground, int count, Vec2 size, double grain, Rng& rng) {
    for (int i = 0; i < count; ++i) {
        const Vec2 middle = anywhere(rng);
        const double scale = rng.uniform(0.6, 1.3);
        const double reach = size.x * rng.uniform(0.1, 1.0);
        const Vec2 arm = glm::round(turned({reach, 0.0}, grain + 0.5 * rng.normal()));
        ground.landforms.push_back(
            {.spine = {middle - arm, middle + arm},
             .radius = std::round(scale * size.x),
             .height = std::round(10.0 * scale * size.y * rng.uniform(0.5, 1.0)) / 10.0});
    }
}

/// A line right across the site that passes `offset` from its middle and wanders by about `wander`.
std::vector<Vec2> line_across(double angle, double offset, double wander, double step, Rng& rng) {
    const std::uint64_t seed = rng.bits();
    std::vector<Vec2> line;
    for (int i = 0; i * step <= 3.0 * half_side; ++i) {
        const double along = i * step - 1.5 * half_side;
        const double aside = offset + wander * fractal_noise({along / 420.0, 0.5}, seed, 4);
        line.push_back(glm::round(turned({along, aside}, angle)));
    }
    return line;
}

/// Draws the land towards a plane along a line.
void level_along(Ground& ground, const std::vector<Vec2>& line, Vec2 reach, double height,
                 Vec2 slope = {}) {
    ground.landforms.push_back({.kind = Landform::Kind::level,
                                .spine = line,
                                .radius = reach.y,
                                .plateau = reach.x,
                                .height = height,
                                .slope = slope});
}

void add_shore(Course& site, double angle, Rng& rng) {
    std::vector<Vec2> shore = line_across(angle, 420.0, 190.0, 50.0, rng);
    level_along(site.ground, shore, {6.0, 60.0}, -1.0);
    for (const double out : {600.0, 900.0, 1300.0}) {
        level_along(site.ground, placed({{-1500.0, out + 60.0}, {1500.0, out + 60.0}}, {}, angle),
                    {120.0, 200.0}, -1.0);
    }
    for (const double along : {1500.0, 0.0, -1500.0}) {
        shore.push_back(glm::round(turned({along, 1600.0}, angle)));
    }
    site.regions.push_back({SurfaceId::water, {std::move(shore)}, -1.0});
}

void add_lake(Course& site, Vec2 middle, double height, Rng& rng) {
    const Vec2 radii{rng.uniform(110.0, 190.0), rng.uniform(55.0, 90.0)};
    const double angle = rng.uniform(0.0, pi);
    std::vector<Vec2> shore = placed(oval_outline(radii, 0.2, rng), middle, angle);
    std::ranges::transform(shore, shore.begin(), to_decimetres);
    std::vector<Vec2> rim = shore;
    rim.push_back(shore.front());
    level_along(site.ground, rim, {8.0, 190.0}, height);
    site.regions.push_back({SurfaceId::water, {std::move(shore)}});
}

/// It falls all the way along a valley of its own.
void add_stream(Course& site, double angle, Rng& rng) {
    constexpr double fall = 0.002;
    const std::vector<Vec2> course =
        line_across(angle, rng.uniform(-250.0, -120.0), 150.0, 30.0, rng);
    level_along(site.ground, simplified_line(course, 6.0), {14.0, 170.0}, 2.0,
                turned({-fall, 0.0}, angle));
    site.paths.push_back({SurfaceId::water, {course, 6.0}});
}

}  // namespace

Course invented_site(Climate climate, std::uint32_t seed) {
    const Landscaping& land = landscapings[static_cast<std::size_t>(climate)];
    Rng rng(seed, 100 + static_cast<std::uint64_t>(climate));
    Course site{
        .name = any_name(climate, rng),
        .seed = seed,
        .ground = {.extent = {Vec2{-half_side}, Vec2{half_side}}, .undulation = land.swells},
        .altitude = land.altitude,
        .climate = climate};
    const double grain = rng.uniform(0.0, 2.0 * pi);
    add_ridges(site.ground, 12, {280.0, land.hills}, grain, rng);
    add_ridges(site.ground, land.knolls, land.knoll, grain, rng);
    if (land.has_stream) {
        add_stream(site, grain, rng);
    }
    if (land.has_lake) {
        add_lake(site, turned({rng.uniform(-250.0, 250.0), land.has_shore ? -60.0 : 290.0}, grain),
                 0.2 * land.hills, rng);
    }
    if (land.has_shore) {
        add_shore(site, grain, rng);
    }
    return site;
}

}  // namespace lipout
