#include <lipout/course/boundaries.hpp>

#include <lipout/shapes/polygon.hpp>

#include <algorithm>
#include <iterator>

namespace lipout {
namespace {

/// These are found on both sides of a boundary. Turf and carpet are laid to be played from.
bool is_neutral(SurfaceId surface) {
    return surface == SurfaceId::water || surface == SurfaceId::sand ||
           surface == SurfaceId::path || surface == SurfaceId::rock || surface == SurfaceId::wood;
}

}  // namespace

Boundaries::Boundaries(const Course& course, const Landscape& landscape)
    : ground_(SurfaceId::rough) {
    // Mini-golf lanes are built on top of ground that is out of bounds.
    if (course.kind == CourseKind::golf && !course.terrain) {
        ground_ = course.ground.surface;
        std::copy_if(landscape.patches().rbegin(), landscape.patches().rend(),
                     std::back_inserter(land_),
                     [](const Shared<Patch>& patch) { return !is_neutral(patch->surface); });
    }
    for (const PenaltyArea& marked : course.penalty_areas) {
        penalty_areas_.emplace_back(marked.area);
    }
    for (const Building& building : course.buildings) {
        buildings_.emplace_back(building.footprint);
    }
}

bool Boundaries::is_beyond(Vec2 point, SurfaceId surface) const {
    if (!is_neutral(surface)) {
        return false;
    }
    const auto land = std::ranges::find_if(
        land_, [point](const Shared<Patch>& patch) { return patch->footprint.contains(point); });
    if (land != land_.end()) {
        return (*land)->surface == SurfaceId::out_of_bounds;
    }
    // Where all is out of bounds but what is drawn, a bunker that is drawn is meant to be in play.
    return ground_ == SurfaceId::out_of_bounds && surface != SurfaceId::sand;
}

std::optional<std::size_t> Boundaries::penalty_area_at(Vec2 point) const {
    for (std::size_t count = penalty_areas_.size(); count > 0; --count) {
        if (penalty_areas_[count - 1].contains(point)) {
            return count - 1;
        }
    }
    return std::nullopt;
}

bool Boundaries::has_building_within(Vec2 point, double metres) const {
    return std::ranges::any_of(buildings_, [&](const Footprint& building) {
        return grown(building.bounds(), metres).contains(point) &&
               building.signed_distance(point, metres + 1.0) <= metres;
    });
}

}  // namespace lipout
