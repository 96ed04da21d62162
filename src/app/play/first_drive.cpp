#include <app/play/first_drive.hpp>

#include <app/console.hpp>
#include <app/open_course.hpp>

#include <lipout/formats/courses/builtin.hpp>
#include <lipout/formats/images/image.hpp>
#include <lipout/formats/tables/shot_row.hpp>
#include <lipout/os/files.hpp>
#include <lipout/play/round.hpp>
#include <lipout/play/suggestion.hpp>
#include <lipout/presenter/instruments.hpp>
#include <lipout/presenter/playback.hpp>
#include <lipout/scene/cameras.hpp>
#include <lipout/scene/course_scene.hpp>
#include <lipout/shell/theme.hpp>

#if LIPOUT_GRAPHICS
#include <app/pictures.hpp>
#endif

#include <filesystem>
#include <string>

namespace lipout {
namespace {

#if LIPOUT_GRAPHICS
void save_drive_picture(const OpenedCourse& course, const PlayedStroke& drive) {
    constexpr glm::ivec2 size{1280, 720};
    const Stroke& stroke = drive.stroke;
    // From one side, so that the flight is seen as an arc.
    Camera camera = tee_camera(*course.baked, 0);
    const Vec3 ahead = heading_vector(stroke.launch.heading);
    camera.eye += 2.5 * cross(ahead, up) - 4.0 * ahead + 0.8 * up;
    Frame frame = CourseScene(course.baked)
                      .frame(camera, size,
                             {.balls = {{stroke.outcome.finish}},
                              .tracer = trace_of(drive.shot, stroke.outcome.finish_time),
                              .quality = Quality::high});
    Vec2 corner{12.0};
    for (const Tile& tile :
         shot_tiles(stroke.from.position, stroke.launch, stroke.outcome, false, Units::imperial)) {
        draw_tile(frame.overlay, box_at(corner, {116.0, 54.0}), tile, 1.0);
        corner.x += 122.0;
    }

    const std::filesystem::path path = absolute_path("lipout-drive.png");
    write_file(path, encode_png(picture_of(frame, size.x, size.y, Quality::high)));
    print("A picture of it is in " + path.string() + "\n");
}
#endif

}  // namespace

void hit_first_drive() {
    report(
        "there is no display for the game's window, so here is one drive without it "
        "(`lipout --help` lists what else needs none)");
    const OpenedCourse course = open_course(std::string(builtin_courses().front().name));
    const BakedCourse& baked = *course.baked;
    const Bag bag(baked);
    const Round round = with_wind(start_round(baked), {});
    const Lie& lie = round.ball().lie;
    const Swing swing{.heading = suggest_shot(round, baked, bag).swing.heading};
    const PlayedStroke drive = play_stroke(round, baked, swing.club, bag.launch(swing, lie));
    print(row_text(
        shot_row(lie.position, drive.stroke.launch, drive.stroke.outcome, {swing.heading})));
#if LIPOUT_GRAPHICS
    save_drive_picture(course, drive);
#endif
}

}  // namespace lipout
