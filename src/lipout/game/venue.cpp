#include <lipout/game/venue.hpp>

#include <lipout/play/bag.hpp>

#include <utility>

namespace lipout {
namespace {

std::optional<SurfaceId> surface_at_first_cup(const BakedCourse& course) {
    const std::optional<GroundPoint> ground =
        course.holes.empty() ? std::nullopt : course.world.ground_near(course.holes.front().cup);
    return ground ? std::optional(ground->surface) : std::nullopt;
}

}  // namespace

Venue make_venue(std::shared_ptr<const BakedCourse> baked, std::string name) {
    CourseScene scene(baked);
    auto bag = std::make_shared<Bag>(*baked);
    return {.baked = std::move(baked),
            .scene = std::move(scene),
            .bag = std::move(bag),
            .name = std::move(name)};
}

Venue with_baked(Venue venue, BakedCourse baked) {
    if (surface_at_first_cup(baked) != surface_at_first_cup(*venue.baked)) {
        venue.bag = std::make_shared<Bag>(baked);
    }
    venue.baked = std::make_shared<BakedCourse>(std::move(baked));
    venue.scene = CourseScene(venue.baked, &venue.scene);
    return venue;
}

}  // namespace lipout
