#include <app/commands.hpp>
#include <app/look_options.hpp>
#include <app/open_course.hpp>
#include <app/output_files.hpp>
#include <app/pictures.hpp>

#include <lipout/formats/images/image.hpp>
#include <lipout/os/files.hpp>
#include <lipout/physics/ball.hpp>
#include <lipout/scene/cameras.hpp>
#include <lipout/scene/course_scene.hpp>

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace lipout {
namespace {

enum class HoleView { tee, green, above };

Camera camera_for(HoleView view, const BakedCourse& course, int hole, Vec2 viewport) {
    if (view == HoleView::above) {
        return above_camera(course, hole, viewport);
    }
    return view == HoleView::green ? green_camera(course, hole) : tee_camera(course, hole);
}

int run_render(const Arguments& arguments) {
    const glm::ivec2 size = read_size(arguments).value_or(glm::ivec2{1280, 720});
    const Quality quality = read_quality(arguments).value_or(Quality::high);
    const HoleView view =
        arguments.enumerator<HoleView>("--view", {"tee", "green", "above"}).value_or(HoleView::tee);
    const std::string out = *read_png_file(arguments, "--out");
    const OpenedCourse opened = open_course(*arguments.text("WHAT"), read_open_options(arguments));
    print_warnings(opened);
    const auto seen = std::make_shared<BakedCourse>(*opened.baked);
    if (const std::optional<Climate> climate = read_climate(arguments)) {
        Course moved = seen->course;
        moved.climate = *climate;
        *seen = rebake(moved, *opened.baked);
    }
    seen->daylight = read_daylight(arguments, seen->course);
    const BakedCourse& course = *seen;
    const int hole = chosen_hole(arguments, opened);

    const Vec3 tee = course.holes[hole].tee;
    const Camera camera = camera_for(view, course, hole, size);
    const Vec3 breeze = 5.0 * transpose(view_from_world_rotation(camera))[0];  // Spreads the flag.
    const SceneState state{
        .hole = hole,
        .wind = breeze,
        .balls = {{course.world.ball_position_near(tee).value_or(tee + ball_radius * up)}},
        .quality = quality};
    const Frame frame = CourseScene{seen}.frame(camera, size, state);
    write_file(out, encode_png(picture_of(frame, size.x, size.y, quality)));
    return 0;
}

}  // namespace

Command render_command() {
    std::vector<Option> options{
        what_option,
        {"--out", "FILE.png", "Where to write the picture", true},
        {"--size", "WxH", "Pixels across and down (default: 1280x720)"},
        {"--hole", "N", "Which hole (default: the first)"},
        {"--view", "tee|green|above", "Where to look from (default: tee)"},
        {"--quality", "low|medium|high", "How finely to draw (default: high)"},
        climate_option("In place of the course's own")};
    return {.name = "render",
            .summary = "Draw a picture of a hole, with no display",
            .options = joined(joined(std::move(options), daylight_options()), open_options()),
            .run = run_render,
            .examples = {"lipout render links --hole 3 --view green --out hole.png"}};
}

}  // namespace lipout
