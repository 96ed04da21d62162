// What a picture of `links` at high quality and 1920x1080 asks of a GPU, in each climate: the mean
// over its tees. The time is of whatever device there is, and includes reading the picture back.

#include <lipout/course/bake.hpp>
#include <lipout/formats/courses/builtin.hpp>
#include <lipout/render/renderer.hpp>
#include <lipout/scene/cameras.hpp>
#include <lipout/scene/course_scene.hpp>
#include <lipout/window/offscreen.hpp>

#include <benchmark/benchmark.h>

#include <memory>
#include <string>

namespace lipout {
namespace {

constexpr glm::ivec2 picture_size{1920, 1080};

/// Adds what is in view, less the shadow maps, which are kept, and any reflection.
void count_work(const Frame& frame, benchmark::UserCounters& counters) {
    const Frustum frustum(frame.camera, picture_size);
    for (const Instance& instance : frame.instances) {
        if (instance.mesh &&
            frustum.may_see(transformed(bounds_of(*instance.mesh), instance.world_from_model))) {
            counters["draw_calls"] += 1.0;
            counters["triangles"] += static_cast<double>(instance.mesh->triangle_count());
        }
    }
}

void high_quality_frame(benchmark::State& state) {
    Course course = builtin_course("links").value();
    course.climate = static_cast<Climate>(state.range(0));
    const CourseScene scene(std::make_shared<const BakedCourse>(bake(course)));
    const OffscreenContext context;
    Renderer renderer(OffscreenContext::find_function, Quality::high);
    state.counters["draw_calls"] =
        state.counters["triangles"] = {0.0, benchmark::Counter::kAvgIterations};
    state.SetLabel(std::string(name_of(course.climate)));
    int hole = 0;
    while (state.KeepRunning()) {
        state.PauseTiming();
        const Frame frame = scene.frame(tee_camera(scene.course(), hole), picture_size,
                                        {.hole = hole, .quality = Quality::high});
        ++hole;
        count_work(frame, state.counters);
        benchmark::DoNotOptimize(
            renderer.picture(frame, picture_size.x, picture_size.y));  // It uploads.
        state.ResumeTiming();
        benchmark::DoNotOptimize(renderer.picture(frame, picture_size.x, picture_size.y));
    }
}

BENCHMARK(high_quality_frame)
    ->DenseRange(0, climate_names.size() - 1)
    ->Iterations(9)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace lipout

BENCHMARK_MAIN();
