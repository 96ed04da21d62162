#include <lipout/course/course.hpp>

#include <lipout/core/units.hpp>
#include <lipout/course/footprint.hpp>

#include <algorithm>
#include <array>

namespace lipout {

std::vector<Region> in_usual_order(std::vector<Region> regions) {
    static constexpr std::array order{
        SurfaceId::out_of_bounds, SurfaceId::rough, SurfaceId::fairway,
        SurfaceId::fringe,        SurfaceId::path,  SurfaceId::water,
        SurfaceId::sand,          SurfaceId::tee,   SurfaceId::green};
    std::ranges::stable_sort(regions, {}, [](const Region& region) {
        return std::ranges::find(order, region.surface) - order.begin();
    });
    return regions;
}

std::vector<std::vector<Vec2>> rings_of(const Area& area) {
    std::vector<std::vector<Vec2>> rings{traced(area.outer, true, area.smooth)};
    for (const std::vector<Vec2>& hole : area.holes) {
        rings.push_back(traced(hole, true, area.smooth));
    }
    return rings;
}

std::vector<Vec2> plan_of_play(const Hole& hole) {
    std::vector<Vec2> points = hole.turns;
    if (hole.tee) {
        points.insert(points.begin(), hole.tee->position);
    }
    if (!hole.pins.empty()) {
        points.push_back(hole.pins.front().position);
    }
    return points;
}

int total_par(const Course& course) {
    int par = 0;
    for (const Hole& hole : course.holes) {
        par += hole.par;
    }
    return par;
}

int par_for_length(double length) {
    // The ranges overlap in the Rules of Handicapping; these are the older fixed limits for men.
    constexpr double longest_par_3 = 250.0 * unit::yard;
    constexpr double longest_par_4 = 470.0 * unit::yard;
    if (length <= longest_par_3) {
        return 3;
    }
    return length <= longest_par_4 ? 4 : 5;
}

}  // namespace lipout
