#include <lipout/context/loaded_course.hpp>

#include <lipout/course/placement.hpp>
#include <lipout/play/bag.hpp>

#include <algorithm>

namespace lipout {
namespace {

std::optional<SurfaceId> surface_at_first_cup(const BakedCourse& course) {
    const std::optional<GroundPoint> ground =
        course.holes.empty() ? std::nullopt : course.world.ground_near(course.holes.front().cup);
    return ground ? std::optional(ground->surface) : std::nullopt;
}

}  // namespace

LoadedCourse prepare_course(std::shared_ptr<const BakedCourse> baked, std::string name) {
    CourseScene scene(baked);
    auto bag = std::make_shared<Bag>(*baked);
    return {.baked = std::move(baked),
            .scene = std::move(scene),
            .bag = std::move(bag),
            .name = std::move(name)};
}

LoadedCourse with_baked(LoadedCourse loaded, BakedCourse baked) {
    if (surface_at_first_cup(baked) != surface_at_first_cup(*loaded.baked) ||
        baked.world.turf() != loaded.baked->world.turf()) {
        loaded.bag = std::make_shared<Bag>(baked);
    }
    loaded.baked = std::make_shared<BakedCourse>(std::move(baked));
    loaded.scene = CourseScene(loaded.baked, &loaded.scene);
    return loaded;
}

LoadedCoursePtr with_hole_moved(const LoadedCourse& loaded, int hole, Vec3 tee, Vec3 cup) {
    Course course = loaded.baked->course;
    const int number = loaded.baked->holes[hole].number;
    Hole& moved = *std::ranges::find(course.holes, number, &Hole::number);
    const double metres = length(plan(cup - tee));
    moved.tee = Spot{plan(tee), tee.y};
    moved.pins = {{plan(cup), cup.y}};
    moved.turns.clear();
    moved.tees.clear();
    moved.par = metres < longest_putting_hole ? 2 : par_for_length(metres);
    LoadedCourse result = with_baked(loaded, rebake(course, *loaded.baked));
    result.hole_was_moved = true;
    return std::make_shared<LoadedCourse>(std::move(result));
}

}  // namespace lipout
