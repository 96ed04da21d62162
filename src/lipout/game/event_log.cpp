#include <lipout/game/event_log.hpp>

#include <lipout/formats/tables/shot_row.hpp>

#include <nlohmann/json.hpp>

#include <cmath>

namespace lipout {
namespace {

LogLine event_line(std::string_view event, const Json& fields) {
    Json line{{"event", event}};
    line.update(fields);
    return {dump_json(line)};
}

}  // namespace

LogLine terrain_event(std::string_view name) {
    return event_line("terrain", {{"name", name}});
}

LogLine ready_event(Vec3 ball) {
    return event_line("ready", {{"x_m", ball.x}, {"y_m", ball.y}, {"z_m", ball.z}});
}

LogLine stroke_event(const Stroke& stroke, double target_heading) {
    Launch launch = stroke.launch;
    launch.heading = std::remainder(launch.heading - target_heading, 2.0 * pi);
    Json fields = launch_json(launch);
    fields["club"] = code_of(stroke.club);
    return event_line("stroke", fields);
}

LogLine stop_event(const Stroke& stroke, double target_heading, Vec3 origin) {
    return event_line("stop", row_json(shot_row(stroke.from.position, stroke.launch, stroke.outcome,
                                                {target_heading, origin})));
}

}  // namespace lipout
