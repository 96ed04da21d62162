#include <lipout/course/builders.hpp>

#include <lipout/core/portable_math.hpp>
#include <lipout/core/units.hpp>
#include <lipout/shapes/polygon.hpp>
#include <lipout/shapes/rod.hpp>

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

namespace lipout {

namespace {

/// A track begins this far under its floor, in metres, so that it has no lip.
constexpr double track_inset = 2e-4;

struct TrackStation {
    Vec2 point{};
    Vec2 right{};        ///< To the right edge.
    double share = 0.0;  ///< Of the whole length.

    /// `side` is -1 at the left edge and 1 at the right.
    [[nodiscard]] Vec2 at(double side) const { return point + side * right; }
};

/// A closed track's last station lies on its first.
std::vector<TrackStation> track_stations(const Rod& rod, std::vector<Vec2> joints) {
    if (rod.closed) {
        joints.push_back(joints.front());
    }
    const std::size_t last = joints.size() - 1;
    const auto across = [&](std::size_t segment) {
        return perpendicular(normalize(joints[segment + 1] - joints[segment]));
    };
    const auto right_of = [&](std::size_t i) {
        const Vec2 before = across(i > 0 ? i - 1 : (rod.closed ? last - 1 : 0));
        const Vec2 after = across(i < last ? i : (rod.closed ? 0 : last - 1));
        return (before + after) * (rod.width / 2.0 / std::max(1.0 + dot(before, after), 0.5));
    };
    constexpr double least_steps = 48.0;
    const double whole = polyline_length(joints);
    std::vector<TrackStation> stations{{joints.front(), right_of(0)}};
    for (std::size_t i = 1; i < joints.size(); ++i) {
        const TrackStation from = stations.back();
        const double share = distance(joints[i - 1], joints[i]) / whole;
        const int steps = 1 + static_cast<int>(share * least_steps);
        for (int step = 1; step <= steps; ++step) {
            const double t = static_cast<double>(step) / steps;
            stations.push_back({mix(from.point, joints[i], t), mix(from.right, right_of(i), t),
                                std::min(from.share + t * share, 1.0)});
        }
    }
    return stations;
}

/// The heights of the floor under the two edges of each station.
std::vector<Vec2> floors_under(const std::vector<TrackStation>& stations, const Floors& floors) {
    // Just inside the edges, which may be those of a deck too.
    constexpr double side = 0.98;
    std::vector<Vec2> heights;
    double height = floor_height(floors, {stations.front().point});
    for (const TrackStation& station : stations) {
        heights.emplace_back(floor_height(floors, {station.at(-side), height}),
                             floor_height(floors, {station.at(side), height}));
        height = (heights.back().x + heights.back().y) / 2.0;
    }
    return heights;
}

/// The heights of the highest floor at the two edges of an end, a little way beyond it.
Vec2 floors_beyond(const TrackStation& end, double forwards, const Floors& floors) {
    const Vec2 beyond = -perpendicular(end.right) * (0.02 * forwards);
    return {floor_height(floors, {end.at(-0.98) + beyond}),
            floor_height(floors, {end.at(0.98) + beyond})};
}

/// A cut whose top is `rise(share of the way across)` over a line between two `heights`.
template <typename Rise>
SlabSection section_across(const TrackStation& station, Vec2 heights, int steps, Rise rise) {
    SlabSection section;
    for (int step = 0; step <= steps; ++step) {
        const double share = static_cast<double>(step) / steps;
        section.top.push_back(at_height(station.at(2.0 * share - 1.0),
                                        glm::mix(heights.x, heights.y, share) + rise(share)));
    }
    section.under = section.top;
    return section;
}

double slab_thickness(const Track& track) {
    return std::clamp(0.05 * track.rod.width, 0.02, 0.4);
}

/// A rail outside the left or the right edge of a roadway; `upward` gives each section's up.
Mesh rail_beside(const std::vector<SlabSection>& roadway, bool right, const Track& track,
                 const std::vector<Vec3>& upward = {}) {
    const double height = std::clamp(0.12 * track.rod.width, 0.055, 1.0);
    std::vector<SlabSection> rail;
    for (const SlabSection& section : roadway) {
        const Vec3 across = at_height(plan(section.top.back() - section.top.front()), 0.0);
        const Vec3 thickness = across * (slab_thickness(track) / track.rod.width);
        const Vec3 rise = height * (upward.empty() ? up : upward[rail.size()]);
        const Vec3 top = (right ? section.top.back() : section.top.front() - thickness) + rise;
        const Vec3 under = right ? section.under.back() : section.under.front() - thickness;
        rail.push_back({{top, top + thickness}, {under, under + thickness}});
    }
    Slab slab = slab_through(rail);
    return painted(add(std::move(slab.top), slab.body), trim_color);
}

BuiltPart roadway_of(const std::vector<SlabSection>& sections, const Track& track, bool buries) {
    Slab slab = slab_through(sections);
    BuiltPart built;
    built.lay_floor(painted(std::move(slab.top), track.color), track.surface, buries);
    built.fit(painted(std::move(slab.body), shaded(track.color, 0.25)), SurfaceId::wood);
    return built;
}

BuiltPart railed(BuiltPart built, const std::vector<SlabSection>& sections, const Track& track) {
    if (track.rails) {
        built.fit(rail_beside(sections, false, track), SurfaceId::wood);
        built.fit(rail_beside(sections, true, track), SurfaceId::wood);
    }
    return built;
}

void reach_down(SlabSection& section, double floor) {
    for (Vec3& point : section.under) {
        point.y = std::min(point.y, floor) - footing_depth;
    }
}

BuiltPart build_ramp(const Track& track, const std::vector<TrackStation>& stations,
                     const Floors& floors) {
    const Vec2 start = floors_beyond(stations.front(), -1.0, floors) - track_inset;
    const Vec2 landing = floors_beyond(stations.back(), 1.0, floors);
    const Vec2 wanted{(start.x + start.y) / 2.0 + track.height};
    const bool lands = distance(landing, wanted) < 0.7 * track.height;
    const double base = std::min(start.x, start.y);
    std::vector<SlabSection> sections;
    for (const TrackStation& station : stations) {
        // It levels out onto a floor, or else curls up into a jump.
        const double t = station.share;
        const double share = glm::mix(t, lands ? t * t * (3.0 - 2.0 * t) : t * t, 0.85);
        sections.push_back(section_across(station, mix(start, lands ? landing : wanted, share), 4,
                                          [](double) { return 0.0; }));
        reach_down(sections.back(), floor_height(floors, {station.point, base}));
    }
    return railed(roadway_of(sections, track, true), sections, track);
}

BuiltPart build_bridge(const Track& track, const std::vector<TrackStation>& stations,
                       const Floors& floors) {
    const Vec2 start = floors_beyond(stations.front(), -1.0, floors) - track_inset;
    const Vec2 end = floors_beyond(stations.back(), 1.0, floors) - track_inset;
    std::vector<SlabSection> sections;
    for (const TrackStation& station : stations) {
        const double arch = portable::sin(pi * station.share);
        const double rise = track.height * glm::mix(arch, arch * arch, 0.8);
        sections.push_back(section_across(station, mix(start, end, station.share), 4,
                                          [rise](double) { return rise; }));
        for (Vec3& point : sections.back().under) {
            point.y -= slab_thickness(track);
        }
    }
    return railed(roadway_of(sections, track, false), sections, track);
}

BuiltPart build_bank(const Track& track, const std::vector<TrackStation>& stations,
                     const Floors& floors) {
    double turn = 0.0;
    for (std::size_t i = 1; i < stations.size(); ++i) {
        turn += cross_2d(stations[i - 1].right, stations[i].right);
    }
    const bool on_right = turn < -1e-9;
    const std::vector<Vec2> heights = floors_under(stations, floors);
    std::vector<SlabSection> sections;
    for (const TrackStation& station : stations) {
        const Vec2 floor = heights[sections.size()];
        const double from_end = std::min(station.share, 1.0 - station.share);
        const double height = track.height * glm::smoothstep(0.0, 0.35, from_end);
        sections.push_back(section_across(station, floor - track_inset, 12, [&](double share) {
            const double out = on_right ? share : 1.0 - share;
            return height * glm::mix(out, out * out, 0.85);
        }));
        reach_down(sections.back(), std::min(floor.x, floor.y));
    }
    BuiltPart built = roadway_of(sections, track, true);
    if (track.rails) {
        built.fit(rail_beside(sections, on_right, track), SurfaceId::wood);
    }
    return built;
}

BuiltPart build_tunnel(const Track& track, const std::vector<TrackStation>& stations,
                       const Floors& floors) {
    constexpr int facets = 12;
    const std::vector<Vec2> heights = floors_under(stations, floors);
    const double thickness = slab_thickness(track);
    // The sides are upright for as high as a ball reaches, so that none can wedge under them.
    const double upright = std::min(0.05, track.height / 2.0);
    std::vector<SlabSection> sections;
    for (const TrackStation& station : stations) {
        const Vec2 floor = heights[sections.size()];
        const auto arch = [&](double margin) {
            const double wider = 1.0 + 2.0 * margin / track.rod.width;
            std::vector<Vec3> points{at_height(station.at(-wider), floor.x - footing_depth)};
            for (int facet = 0; facet <= facets; ++facet) {
                const double side = -portable::cos(pi * facet / facets);
                const double rise =
                    portable::sin(pi * facet / facets) * (track.height - upright + margin);
                points.push_back(
                    at_height(station.at(wider * side),
                              glm::mix(floor.x, floor.y, (side + 1.0) / 2.0) + upright + rise));
            }
            points.push_back(at_height(station.at(wider), floor.y - footing_depth));
            return points;
        };
        sections.push_back({arch(thickness), arch(0.0)});
    }
    Slab slab = slab_through(sections);
    BuiltPart built;
    built.fit(painted(std::move(slab.top), track.color), SurfaceId::wood);
    built.fit(painted(std::move(slab.body), trim_color), SurfaceId::wood);
    return built;
}

/// One turn of a helix whose ends point along the rod. That is a straight line on its cylinder, so
/// a ball that goes in straight hardly touches the rails.
BuiltPart build_loop(const Track& track, Vec2 from, Vec2 to, const Floors& floors) {
    constexpr int facets = 180;  // A ball loses speed at each, by the square of its angle.
    const double radius = track.height / 2.0;
    const double thickness = slab_thickness(track);
    const double shift = track.rod.width + 2.0 * thickness;
    const Vec2 ahead = turned(normalize(to - from), -portable::atan2(shift, 2.0 * pi * radius));
    const Vec2 axis = perpendicular(ahead);
    const Vec2 middle = (from + to) / 2.0;
    const double floor = floor_height(floors, {middle}) - track_inset;

    std::vector<SlabSection> sections;
    std::vector<Vec3> upward;
    const auto cut = [&](Vec3 centre, Vec3 normal) {
        const Vec3 half = at_height(axis * (track.rod.width / 2.0), 0.0);
        const Vec3 under = centre - thickness * normal;
        sections.push_back({{centre - half, centre + half}, {under - half, under + half}});
        upward.push_back(normal);
    };
    const auto cut_on_floor = [&](Vec2 point) {
        cut(at_height(point, floor_height(floors, {point, floor})), up);
    };
    cut_on_floor(from);
    for (int facet = 0; facet <= facets; ++facet) {
        const double angle = 2.0 * pi * facet / facets;
        const Vec3 inwards = at_height(-portable::sin(angle) * ahead, portable::cos(angle));
        cut(at_height(middle + axis * (shift * facet / facets), floor + radius) - radius * inwards,
            inwards);
    }
    cut_on_floor(to + axis * shift);

    Slab ring = slab_through(std::span{sections}.subspan(1, facets + 1));
    BuiltPart built;
    built.fit(painted(add(std::move(ring.top), ring.body), track.color), track.surface);
    built.fit(rail_beside(sections, false, track, upward), SurfaceId::wood);
    built.fit(rail_beside(sections, true, track, upward), SurfaceId::wood);
    return built;
}

}  // namespace

BuiltPart build_part(const Track& track, const Floors& floors) {
    const Rod rod = track.smooth ? smoothed(track.rod, 1000.0) : track.rod;
    const std::vector<Vec2> joints = joints_of(rod);
    if (joints.empty()) {
        return {};
    }
    if (track.kind == Track::Kind::loop) {
        return build_loop(track, joints.front(),
                          joints.back() == joints.front() ? joints[1] : joints.back(), floors);
    }
    const std::vector<TrackStation> stations = track_stations(rod, joints);
    switch (track.kind) {
        case Track::Kind::bridge:
            return build_bridge(track, stations, floors);
        case Track::Kind::bank:
            return build_bank(track, stations, floors);
        case Track::Kind::tunnel:
            return build_tunnel(track, stations, floors);
        default:
            return build_ramp(track, stations, floors);
    }
}

}  // namespace lipout
