#include <lipout/course/placement.hpp>

#include <lipout/core/portable_math.hpp>
#include <lipout/course/survey.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <utility>
#include <vector>

// Every place, and then every pair of places, gets a cost, and the cheapest pair wins; so there is
// a hole even on the worst ground. A cost of 1 is a plain flaw. The weights were tuned by eye.

namespace lipout {
namespace {

using SurveyCell = glm::ivec2;

constexpr double wanted_hole_length = 330.0;  // Metres: a drive and a pitch.
constexpr double widest_search = 900.0;       // Metres.
constexpr double gentle_slope = 0.04;         // About the most that a pin is ever set on.
constexpr double unfit = 50.0;  // The cost of a place that only a lack of others excuses.

constexpr std::array<SurveyCell, 4> survey_steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

bool is_open_ground(const Survey::Point& point) {
    return point.has_ground() && point.surface != SurfaceId::water &&
           point.surface != SurfaceId::out_of_bounds;
}

/// The part of wide ground that has the most gentle land, or else all of it.
Box2 search_area(const Terrain& terrain) {
    const Box3 bounds = terrain.bounds();
    const Box2 whole = plan_of(bounds);
    if (std::max(whole.size().x, whole.size().y) <= widest_search) {
        return whole;
    }
    const Survey coarse = survey(terrain, whole, 128);
    const int reach = static_cast<int>(std::min(widest_search / coarse.spacing / 2.0, 12.0));
    double best_worth = -HUGE_VAL;
    Vec2 middle = whole.centre();
    for (int row = 0; row < coarse.points.rows(); ++row) {
        for (int column = 0; column < coarse.points.columns(); ++column) {
            double worth = 0.0;
            for (int j = row - reach; j <= row + reach; ++j) {
                for (int i = column - reach; i <= column + reach; ++i) {
                    if (coarse.points.contains(i, j) && is_open_ground(coarse.points(i, j))) {
                        const Survey::Point& point = coarse.points(i, j);
                        worth += (point.surface == SurfaceId::green ? 100.0 : 1.0) /
                                 std::max(length(point.slope), gentle_slope);
                    }
                }
            }
            // The middle has the better views.
            const Vec2 position = coarse.position(column, row);
            worth *= 1.0 - distance(position, whole.centre()) / length(whole.size());
            if (worth > best_worth) {
                best_worth = worth;
                middle = position;
            }
        }
    }
    return {glm::max(middle - widest_search / 2.0, whole.low),
            glm::min(middle + widest_search / 2.0, whole.high)};
}

/// Whether open ground carries on from a cell to its neighbour, with no step or cliff.
bool carries_on(const Survey& land, SurveyCell from, SurveyCell step) {
    const SurveyCell to = from + step;
    if (!land.points.contains(to.x, to.y)) {
        return false;
    }
    const Survey::Point& here = land.points(from.x, from.y);
    const Survey::Point& there = land.points(to.x, to.y);
    return is_open_ground(here) && is_open_ground(there) &&
           std::abs(there.height - here.height) < 1.5 * land.spacing;
}

/// The stretches of ground that hang together.
struct SurveyedFloors {
    Grid<int> numbers;             ///< Of each cell's, from 1.
    std::vector<int> cell_counts;  ///< By number.
};

SurveyedFloors floors_of(const Survey& land) {
    Grid<int> floors(land.points.columns(), land.points.rows());
    std::vector<int> cell_counts{0};
    for (int row = 0; row < floors.rows(); ++row) {
        for (int column = 0; column < floors.columns(); ++column) {
            if (floors(column, row) != 0) {
                continue;
            }
            const auto floor = static_cast<int>(cell_counts.size());
            std::vector<SurveyCell> found{{column, row}};
            floors(column, row) = floor;
            for (std::size_t i = 0; i < found.size(); ++i) {
                for (const SurveyCell step : survey_steps) {
                    const SurveyCell next = found[i] + step;
                    if (carries_on(land, found[i], step) && floors(next.x, next.y) == 0) {
                        floors(next.x, next.y) = floor;
                        found.push_back(next);
                    }
                }
            }
            cell_counts.push_back(static_cast<int>(found.size()));
        }
    }
    return {std::move(floors), std::move(cell_counts)};
}

/// The steps from each cell to the nearest edge, wall, water or change of surface.
Grid<int> room_of(const Survey& land) {
    Grid<int> room(land.points.columns(), land.points.rows(), -1);
    std::vector<SurveyCell> found;
    for (int row = 0; row < room.rows(); ++row) {
        for (int column = 0; column < room.columns(); ++column) {
            if (!std::ranges::all_of(survey_steps, [&](SurveyCell step) {
                    return carries_on(land, {column, row}, step) &&
                           land.points(column + step.x, row + step.y).surface ==
                               land.points(column, row).surface;
                })) {
                room(column, row) = 0;
                found.emplace_back(column, row);
            }
        }
    }
    for (std::size_t i = 0; i < found.size(); ++i) {
        const SurveyCell cell = found[i];
        for (const SurveyCell step : survey_steps) {
            const SurveyCell next = cell + step;
            if (room.contains(next.x, next.y) && room(next.x, next.y) < 0) {
                room(next.x, next.y) = room(cell.x, cell.y) + 1;
                found.push_back(next);
            }
        }
    }
    return room;
}

double surface_cost(std::optional<SurfaceId> surface, SurfaceId wanted) {
    if (surface == wanted) {
        return -25.0;  // The author has said where, however short the hole comes out.
    }
    switch (surface.value_or(SurfaceId::fairway)) {
        case SurfaceId::fairway:
        case SurfaceId::carpet:
            return 0.0;
        case SurfaceId::tee:
        case SurfaceId::green:
        case SurfaceId::fringe:
        case SurfaceId::rough:
            return 1.0;
        case SurfaceId::water:
        case SurfaceId::out_of_bounds:
            return unfit;
        default:
            return 8.0;
    }
}

/// The mean slope within `reach` cells. What falls away from the cell counts `falling` times over.
double slope_around(const Survey& land, SurveyCell cell, int reach, double falling) {
    double sum = 0.0;
    for (const SurveyCell step : survey_steps) {
        const SurveyCell diagonal = step + SurveyCell(-step.y, step.x);
        for (const SurveyCell offset : {step * reach, diagonal * reach / 2}) {
            const Vec2 slope = land.points.clamped(cell.x + offset.x, cell.y + offset.y).slope;
            sum += std::min(length(slope), 1.0) * (dot(slope, Vec2(offset)) < 0.0 ? falling : 1.0);
        }
    }
    return sum / 8.0;
}

struct Site {
    SurveyCell cell{};
    int floor = 0;
    double cost = 0.0;
};

/// The cheapest place for a tee or a green in each block of the survey.
std::vector<Site> sites_for(SurfaceId wanted, const Survey& land, const Grid<int>& floors,
                            const Grid<int>& room, double hole_length) {
    constexpr int block = 12;
    const double wanted_room = std::max(0.12 * hole_length / land.spacing, 2.0);
    const int green_reach = std::max(static_cast<int>(0.03 * hole_length / land.spacing), 2);
    const double fussiness = wanted == SurfaceId::green ? 1.0 : 0.4;
    // A hollow gathers putts and a crown sheds them, but a crown makes a fine tee.
    const double falling = wanted == SurfaceId::green ? 5.0 : 0.5;
    Grid<Site> best((floors.columns() + block - 1) / block, (floors.rows() + block - 1) / block,
                    {.cost = HUGE_VAL});
    for (int row = 0; row < floors.rows(); ++row) {
        for (int column = 0; column < floors.columns(); ++column) {
            const Survey::Point& point = land.points(column, row);
            if (!point.has_ground()) {
                continue;
            }
            const double slope = length(point.slope) / gentle_slope;
            const double cramp = std::max(1.0 - room(column, row) / wanted_room, 0.0);
            const double cost = surface_cost(point.surface, wanted) +
                                std::min(0.5 * fussiness * slope * slope, unfit + slope) +
                                0.25 * fussiness *
                                    slope_around(land, {column, row}, green_reach, falling) /
                                    gentle_slope +
                                3.0 * cramp * cramp + (room(column, row) == 0 ? 4.0 : 0.0);
            if (Site& site = best(column / block, row / block); cost < site.cost) {
                site = {{column, row}, floors(column, row), cost};
            }
        }
    }
    std::vector<Site> sites(best.cells().begin(), best.cells().end());
    std::erase_if(sites, [](const Site& site) { return site.cost == HUGE_VAL; });
    return sites;
}

/// The cost of the way from tee to cup: of its length, of a climb, of gaps and of a blocked view.
/// Once it is sure to pass `most`, it may be returned unfinished.
double way_cost(const Survey& land, SurveyCell tee, SurveyCell cup, double hole_length,
                double most) {
    const double cells = length(Vec2(cup - tee));
    if (cells == 0.0) {
        return 10.0 * unfit;
    }
    const double way = cells * land.spacing;
    const double tee_height = land.points(tee.x, tee.y).height;
    const double climb = land.points(cup.x, cup.y).height - tee_height;
    double cost = 8.0 * portable::pow(portable::log(way / hole_length), 2.0) +
                  8.0 * std::max(climb, -climb / 4.0) / way;
    const Vec2 forwards = Vec2(cup - tee) / cells;
    double blocked = 0.0;  // The steepest slope over the line of sight that a shot must clear.
    for (int step = 1; step < cells && cost < most; ++step) {
        const auto point_at = [&](double aside) -> const Survey::Point& {
            const Vec2 way_out = forwards + aside * Vec2(-forwards.y, forwards.x);
            const SurveyCell cell(glm::round(Vec2(tee) + static_cast<double>(step) * way_out));
            return land.points.clamped(cell.x, cell.y);
        };
        const Survey::Point& point = point_at(0.0);
        cost += (is_open_ground(point) ? std::min(length(point.slope), 1.0) : 2.0) * 4.0 / cells;
        const double top = std::max({point.height, point_at(-0.12).height, point_at(0.12).height});
        blocked =
            std::max(blocked, (top - tee_height - climb * step / cells) / (step * land.spacing));
    }
    return cost + std::min(30.0 * blocked, 20.0);
}

/// For ground so thin or sparse that a survey misses it: the first corner and the one furthest off.
Hole hole_between_corners(const Terrain& terrain) {
    const auto part = std::ranges::find_if(
        terrain.parts, [](const TerrainPart& each) { return !each.mesh.indices.empty(); });
    const Vec3 tee = part->mesh.vertices.front().position;
    Vec3 cup = tee;
    for (const Vertex& vertex : part->mesh.vertices) {
        if (plan_distance(vertex.position, tee) > plan_distance(cup, tee)) {
            cup = vertex.position;
        }
    }
    return {.tee = Spot{plan(tee), tee.y}, .pins = {{plan(cup), cup.y}}};
}

}  // namespace

Hole place_hole(const Terrain& terrain) {
    const Box2 area = search_area(terrain);
    const Survey land = survey(terrain, area, 192);
    const auto [floors, floor_sizes] = floors_of(land);
    const Grid<int> room = room_of(land);
    const double widest_floor = std::ranges::max(floor_sizes);
    const double hole_length = std::min(wanted_hole_length, 0.65 * length(area.size()));

    const std::vector<Site> cups = sites_for(SurfaceId::green, land, floors, room, hole_length);
    double least = HUGE_VAL;
    Hole hole = hole_between_corners(terrain);
    for (const Site& tee : sites_for(SurfaceId::tee, land, floors, room, hole_length)) {
        for (const Site& cup : cups) {
            const int floor_size = std::min(floor_sizes[tee.floor], floor_sizes[cup.floor]);
            double cost = tee.cost + cup.cost + (tee.floor == cup.floor ? 0.0 : 5.0) +
                          2.0 * (1.0 - floor_size / widest_floor);
            cost += way_cost(land, tee.cell, cup.cell, hole_length, least - cost);
            if (cost < least) {
                least = cost;
                const auto spot = [&land](SurveyCell cell) {
                    return Spot{land.position(cell.x, cell.y), land.points(cell.x, cell.y).height};
                };
                hole = {.tee = spot(tee.cell), .pins = {spot(cup.cell)}};
            }
        }
    }

    const double way = distance(hole.tee->position, hole.pins.front().position);
    hole.par = way < longest_putting_hole ? 2 : par_for_length(way);
    return hole;
}

}  // namespace lipout
