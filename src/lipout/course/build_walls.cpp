#include <lipout/course/builders.hpp>

#include <lipout/core/units.hpp>
#include <lipout/mesh/normals.hpp>
#include <lipout/shapes/polygon.hpp>
#include <lipout/shapes/rod.hpp>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <span>
#include <utility>
#include <vector>

namespace lipout {

namespace {

/// A point of a wall's centreline, with the lowest and the highest floor beside the wall there.
struct WallStation {
    Vec2 point{};
    Vec2 floors{};
};

/// Looks `reach.x` each way along the wall and `reach.y` across it, for the floor nearest `height`.
WallStation survey_wall(const Floors& floors, Vec2 point, Vec2 along, Vec2 reach, double height) {
    WallStation station{point, {HUGE_VAL, -HUGE_VAL}};
    const Vec2 across = perpendicular(along);
    for (const Vec2 offset :
         {along * reach.x, -along * reach.x, across * reach.y, -across * reach.y}) {
        const double floor = floor_height(floors, {point + offset, height});
        station.floors = {std::min(station.floors.x, floor), std::max(station.floors.y, floor)};
    }
    return station;
}

/// Appends all but the last of evenly spaced stations, less those where the floor runs straight.
void keep_bends(std::span<const WallStation> run, double tolerance,
                std::vector<WallStation>& kept) {
    std::size_t bend = 0;
    double worst = tolerance;
    for (std::size_t i = 1; i + 1 < run.size(); ++i) {
        const double share = static_cast<double>(i) / static_cast<double>(run.size() - 1);
        const double error =
            distance(run[i].floors, mix(run.front().floors, run.back().floors, share));
        if (error > worst) {
            worst = error;
            bend = i;
        }
    }
    if (bend == 0) {
        kept.push_back(run.front());
        return;
    }
    keep_bends(run.first(bend + 1), tolerance, kept);
    keep_bends(run.subspan(bend), tolerance, kept);
}

/// A closed wall's last station repeats its first.
std::vector<WallStation> wall_stations(const Wall& wall, std::vector<Vec2> joints,
                                       const Floors& floors) {
    if (wall.rod.closed) {
        joints.push_back(joints.front());
    }
    const double spacing = std::max({wall.rod.width, 0.05, polyline_length(joints) / 4000.0});
    const Vec2 reach{spacing / 2.0, wall.rod.width / 2.0 + 0.005};
    double height = floor_height(floors, {joints.front(), wall.floor});
    std::vector<WallStation> stations;
    std::vector<WallStation> run;
    for (std::size_t i = 1; i < joints.size(); ++i) {
        const Vec2 segment = joints[i] - joints[i - 1];
        const int steps = 1 + static_cast<int>(length(segment) / spacing);
        run.clear();
        for (int step = 0; step <= steps; ++step) {
            const Vec2 point = mix(joints[i - 1], joints[i], static_cast<double>(step) / steps);
            run.push_back(survey_wall(floors, point, normalize(segment), reach, height));
            height = run.back().floors.y;
        }
        keep_bends(run, footing_depth / 4.0, stations);
    }
    stations.push_back(wall.rod.closed ? stations.front() : run.back());
    return stations;
}

/// The corners of one piece of a wall, anticlockwise seen from above.
struct WallBlock {
    std::vector<Vec3> top;
    std::vector<Vec3> shoulder;  ///< Where the bevel of the top begins.
    std::vector<Vec3> foot;

    /// Whether its top runs back along an edge of another's, which hides the side under both.
    [[nodiscard]] bool meets(Vec3 from, Vec3 to) const {
        for (std::size_t i = 0; i < top.size(); ++i) {
            if (distance(top[i], to) + distance(top[(i + 1) % top.size()], from) < 1e-7) {
                return true;
            }
        }
        return false;
    }
};

std::vector<WallBlock> wall_blocks(const Wall& wall, const std::vector<WallStation>& stations) {
    Rod rod = wall.rod;
    rod.points.clear();
    std::ranges::transform(stations, std::back_inserter(rod.points), &WallStation::point);
    const double bevel = 0.16 * std::min(rod.width, wall.height);
    std::vector<WallBlock> blocks;
    for (ConvexPiece& piece : meander(rod)) {
        const WallStation& from = stations[blocks.size()];
        const WallStation& to = stations[blocks.size() + 1];
        WallBlock& block = blocks.emplace_back();
        std::ranges::reverse(piece.corners);
        for (const Vec2 corner : piece.corners) {
            const auto [joint, floors] =
                distance(corner, from.point) < distance(corner, to.point) ? from : to;
            block.foot.push_back(at_height(corner, floors.x - footing_depth));
            block.shoulder.push_back(at_height(corner, floors.y + wall.height - bevel));
            block.top.push_back(
                at_height(mix(corner, joint, 2.0 * bevel / rod.width), floors.y + wall.height));
        }
    }
    return blocks;
}

}  // namespace

BuiltPart build_part(const Wall& wall, const Floors& floors) {
    // Finer than the eye needs: a ball that runs along it loses speed at every joint.
    const std::vector<Vec2> joints = joints_of(wall.smooth ? smoothed(wall.rod, 400.0) : wall.rod);
    if (joints.empty()) {
        return {};
    }
    const std::vector<WallBlock> blocks = wall_blocks(wall, wall_stations(wall, joints, floors));
    Mesh tops;
    Mesh sides;
    for (std::size_t i = 0; i < blocks.size(); ++i) {
        const WallBlock& block = blocks[i];
        const WallBlock& before = blocks[(i + blocks.size() - 1) % blocks.size()];
        const WallBlock& after = blocks[(i + 1) % blocks.size()];
        add_face(tops, block.top);
        for (std::size_t from = 0; from < block.top.size(); ++from) {
            const std::size_t to = (from + 1) % block.top.size();
            if (!before.meets(block.top[from], block.top[to]) &&
                !after.meets(block.top[from], block.top[to])) {
                add_face(sides, {block.foot[from], block.foot[to], block.shoulder[to],
                                 block.shoulder[from]});
                add_face(tops, {block.shoulder[from], block.shoulder[to], block.top[to],
                                block.top[from]});
            }
        }
    }
    BuiltPart built;
    built.fit(
        painted(with_creased_normals(add(std::move(tops), sides), 25.0 * unit::degree), wall.color),
        wall.surface);
    return built;
}

}  // namespace lipout
