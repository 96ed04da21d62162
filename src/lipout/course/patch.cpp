#include <lipout/course/patch.hpp>

#include <lipout/shapes/polygon.hpp>

#include <algorithm>
#include <utility>

namespace lipout {

namespace {

/// Greenkeepers cut no cup where the slope is over about 3%, so a green's tilt and its folds share
/// that.
constexpr double green_tilt_limit = 0.017;
constexpr double green_fold_limit = 0.013;

/// Metres at the scale of golf, tuned by eye.
double usual_lift(SurfaceId surface) {
    switch (surface) {
        case SurfaceId::tee:
            return 0.4;
        case SurfaceId::green:
            return 0.3;
        case SurfaceId::sand:
            return -0.5;
        case SurfaceId::water:
            return -0.6;
        default:
            return 0.0;
    }
}

Vec2 mowing_direction(Vec2 point, const std::vector<PlanEdge>& legs) {
    const auto leg = std::ranges::min_element(legs, {}, [point](const PlanEdge& edge) {
        return distance(point, nearest_on_segment(edge.from, edge.to, point));
    });
    return leg == legs.end() ? Vec2{0.0, -1.0} : normalize(leg->to - leg->from);
}

/// Points spread over a footprint; never none.
std::vector<Vec2> survey_points(const Footprint& footprint) {
    constexpr int steps = 16;
    const Box2& box = footprint.bounds();
    std::vector<Vec2> points;
    for (int row = 0; row < steps; ++row) {
        for (int column = 0; column < steps; ++column) {
            const Vec2 point = box.low + box.size() * (Vec2{column, row} + 0.5) / double{steps};
            if (footprint.contains(point)) {
                points.push_back(point);
            }
        }
    }
    return points.empty() ? std::vector{box.centre()} : points;
}

/// A plane that is level for a tee. A green keeps what it can of the ground's tilt and folds.
void lay_platform(Patch& patch, const GroundHeights& heights) {
    constexpr double step = 0.25;
    const std::vector<Vec2> points = survey_points(patch.footprint);
    const auto count = static_cast<double>(points.size());
    SlopingPlane mean;
    std::vector<Vec2> slopes;
    for (const Vec2 point : points) {
        const double height = heights.height(point);
        const Vec2 beside{heights.height(point + Vec2{step, 0.0}),
                          heights.height(point + Vec2{0.0, step})};
        slopes.push_back((beside - height) / step);
        mean.origin += point / count;
        mean.height += height / count;
        mean.slope += slopes.back() / count;
    }
    patch.shaping = Patch::Shaping::platform;
    patch.plane = {mean.origin, mean.height + patch.lift};
    if (patch.surface == SurfaceId::green) {
        double fold = green_fold_limit;
        for (const Vec2 slope : slopes) {
            fold = std::max(fold, distance(slope, mean.slope));
        }
        const double tilt_share = green_tilt_limit / std::max(length(mean.slope), green_tilt_limit);
        patch.height_share = green_fold_limit / fold;
        patch.plane.height -= patch.height_share * mean.height;
        patch.plane.slope = (tilt_share - patch.height_share) * mean.slope;
    }
}

/// The water stands below all but the lowest tenth of its shore.
void lay_pond(Patch& patch, const GroundHeights& heights, const Box2& extent) {
    std::vector<double> shore;
    for (const PlanEdge& edge : patch.footprint.outline().edges()) {
        shore.push_back(heights.height(glm::clamp(edge.from, extent.low, extent.high)));
    }
    const auto tenth = shore.begin() + std::ssize(shore) / 10;
    std::ranges::nth_element(shore, tenth);
    patch.shaping = Patch::Shaping::pond;
    patch.plane.height = *tenth + patch.lift;
}

void lay_region(Patch& patch, const GroundHeights& heights, const Box2& extent, double scale) {
    if (patch.surface == SurfaceId::water) {
        lay_pond(patch, heights, extent);
        patch.river = river_in(patch.footprint, heights, extent, scale);
    } else if (patch.surface == SurfaceId::tee || patch.surface == SurfaceId::green) {
        lay_platform(patch, heights);
    } else if (patch.lift != 0.0) {
        patch.shaping = Patch::Shaping::hollow;
    }
}

/// Ponds that meet share the lower level, and so do tees. A river has no one level to share.
void join_levels(std::vector<Patch>& patches) {
    std::vector<std::pair<Patch*, Patch*>> joined;
    for (auto first = patches.begin(); first != patches.end(); ++first) {
        if (first->surface != SurfaceId::water && first->surface != SurfaceId::tee) {
            continue;
        }
        for (auto second = patches.begin(); second != first; ++second) {
            if (second->surface == first->surface && !first->river && !second->river &&
                first->footprint.touches(second->footprint, 0.5)) {
                joined.emplace_back(&*first, &*second);
            }
        }
    }
    for (bool settled = false; !settled;) {
        settled = true;
        for (const auto& [first, second] : joined) {
            settled = settled && first->plane.height == second->plane.height;
            first->plane.height = second->plane.height =
                std::min(first->plane.height, second->plane.height);
        }
    }
}

Patch path_patch(const Path& path, double scale) {
    Rod rod = path.rod;
    rod.points = traced(rod.points, rod.closed, path.smooth);
    Patch patch{.surface = path.surface, .footprint = Footprint(rod), .color = path.color};
    if (path.surface == SurfaceId::water) {
        patch.shaping = Patch::Shaping::stream;
        patch.lift = scale * usual_lift(path.surface);
        patch.centreline = EdgeTree(edges_of(rod.points, rod.closed));
    }
    return patch;
}

}  // namespace

std::vector<PlanEdge> legs_of_play(const Course& course) {
    std::vector<PlanEdge> legs;
    for (const Hole& hole : course.holes) {
        if (!hole.has_both_ends()) {
            continue;
        }
        for (const PlanEdge& leg : edges_of(plan_of_play(hole), false)) {
            if (distance(leg.from, leg.to) > lattice_step) {
                legs.push_back(leg);
            }
        }
    }
    return legs;
}

std::vector<Patch> patches_of(const Course& course, const GroundHeights& heights) {
    const std::vector<PlanEdge> legs = legs_of_play(course);
    const double scale = scale_of(course.kind);
    std::vector<Patch> patches;
    for (const Region& region : course.regions) {
        Patch patch{.surface = region.surface,
                    .footprint = Footprint(region.area),
                    .color = region.color,
                    .lift = region.lift.value_or(scale * usual_lift(region.surface))};
        const Box2 bounds = patch.footprint.bounds();
        if (bounds.empty()) {
            continue;
        }
        patch.mowing = mowing_direction(bounds.centre(), legs);
        lay_region(patch, heights.within(grown(bounds, 1.0)), course.ground.extent, scale);
        if (region.surface == SurfaceId::green && course.kind == CourseKind::golf) {
            patches.push_back({.surface = SurfaceId::fringe,
                               .footprint = Footprint(region.area, fringe_width),
                               .mowing = patch.mowing});
        }
        patches.push_back(std::move(patch));
    }
    join_levels(patches);
    for (const Path& path : course.paths) {
        patches.push_back(path_patch(path, scale));
    }
    return patches;
}

}  // namespace lipout
