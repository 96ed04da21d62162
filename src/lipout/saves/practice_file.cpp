#include <lipout/saves/practice_file.hpp>

#include <lipout/core/error.hpp>
#include <lipout/saves/stored_file.hpp>

namespace lipout {
namespace {

constexpr FileVersion practice_format{"lipout_range", "a list of range shots",
                                      practice_file_version};

}  // namespace

void describe(auto& fields, RangeWeather& weather) {
    fields("wind_speed", weather.wind_speed, {0.0, 50.0});
    fields("wind_from", weather.wind_from, {-7.0, 7.0});
    fields("temperature", weather.atmosphere.temperature, {220.0, 335.0});
    fields("altitude", weather.atmosphere.altitude, {-500.0, 9000.0});
    fields("humidity", weather.atmosphere.humidity, {0.0, 1.0});
    fields.usually("drag_scale", weather.drag_scale, 1.0, {0.0, 3.0});
    fields.usually("lift_scale", weather.lift_scale, 1.0, {0.0, 3.0});
}

void describe(auto& fields, PracticeShot& shot) {
    fields("club", shot.club);
    fields("speed", shot.launch.speed, {0.0, 400.0});
    fields("elevation", shot.launch.elevation, {-7.0, 7.0});
    fields("heading", shot.launch.heading, {-7.0, 7.0});
    fields("spin_rate", shot.launch.spin_rate, {-2e4, 2e4});
    fields("spin_tilt", shot.launch.spin_tilt, {-7.0, 7.0});
    fields("aim", shot.aim, {-7.0, 7.0});
    fields("weather", shot.weather);
    fields("source", shot.source, {.names = shot_source_names});
    fields("full_swing", shot.full_swing);
    fields("date", shot.date);
    fields.usually("on_course", shot.on_course, false);
}

void describe(auto& fields, Practice& practice) {
    fields("weather", practice.weather);
    fields("best_pin_game", practice.best_pin_game, {.least = 0.0});
    fields("shots", practice.shots);
}

std::string practice_text(Practice practice) {
    return stored_text(practice_format, practice);
}

Practice parse_practice(std::string_view bytes, std::string_view file) {
    auto practice = parse_stored<Practice>(practice_format, bytes, file);
    if (const std::size_t count = practice.shots.size(); drop_excess(practice.shots) > 0) {
        fail(file, "holds {} shots, but the limit is {} that were hit and as many from files",
             count, most_practice_shots);
    }
    return practice;
}

}  // namespace lipout
