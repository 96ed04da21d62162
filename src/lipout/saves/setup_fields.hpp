#pragma once

#include <lipout/formats/text/json_fields.hpp>
#include <lipout/play/ability.hpp>
#include <lipout/play/format.hpp>

#include <vector>

// The keys of a round's set-up, and of a launch, which several files and messages share.

namespace lipout {

inline constexpr Allowed saved_count{0, 100'000};
inline constexpr Allowed saved_handicap{least_handicap, most_handicap};
inline constexpr Allowed saved_ball_scale{0.0, 3.0};

inline Allowed saved_formats() {
    static const std::vector names = format_names(&FormatInfo::saved_name);
    return {.names = names};
}

void describe(auto& fields, Launch& launch) {
    fields("speed", launch.speed, {0.0, 200.0});
    fields("elevation", launch.elevation);
    fields("heading", launch.heading);
    fields("spin_rate", launch.spin_rate, {-1e4, 1e4});
    fields("spin_tilt", launch.spin_tilt);
}

void describe(auto& fields, Player& player) {
    fields("name", player.name);
    fields("computer", player.computer, {.names = skill_names});
    fields("handicap", player.handicap, saved_handicap);
    fields.usually("tees", player.tees, "");
    fields("profile", player.profile, saved_count);
    fields.usually("drag_scale", player.drag_scale, 1.0, saved_ball_scale);
    fields.usually("lift_scale", player.lift_scale, 1.0, saved_ball_scale);
}

void describe(auto& fields, Rules& rules) {
    fields("format", rules.format, saved_formats());
    fields("difficulty", rules.difficulty, {.names = difficulty_names});
    fields("gimme", rules.gimme, {0.0, 100.0});
    fields("pick_up", rules.pick_up);
    fields.usually("net", rules.net, false);
    fields("team_size", rules.team_size, {2, 4});
    fields.usually("mulligans", rules.mulligans, 0, saved_count);
    fields.usually("auto_putt", rules.auto_putt, AutoPutt::off, {.names = auto_putt_names});
    fields.usually("one_putt_ring", rules.one_putt_ring, Rules{}.one_putt_ring, {0.0, 100.0});
    fields.usually("two_putt_ring", rules.two_putt_ring, Rules{}.two_putt_ring, {0.0, 100.0});
    fields.usually("lie_effects", rules.lie_effects, true);
    fields.usually("ready_golf", rules.ready_golf, false);
}

void describe(auto& fields, PlayingConditions& conditions) {
    fields("wind_speed", conditions.wind_speed, {0.0, 50.0});
    fields("wind_from", conditions.wind_from, {-7.0, 7.0});
    fields("gusts", conditions.gusts, {0.0, 1.0});
    fields("stimp", conditions.stimp, {2.9, 20.1});
    fields("firmness", conditions.firmness, {0.5, 1.5});
    fields("altitude", conditions.altitude, {-500.0, 9000.0});
    fields("temperature", conditions.temperature, {200.0, 350.0});
    fields("humidity", conditions.humidity, {0.0, 1.0});
    fields("pins", conditions.pins, {.names = pins_names});
    fields.usually("hour", conditions.daylight.hour, Daylight{}.hour, {0.0, 24.0});
    fields.usually("overcast", conditions.daylight.overcast, false);
}

/// But for its holes and its seed.
void describe(auto& fields, RoundSetup& setup) {
    fields("rules", setup.rules);
    fields("players", setup.players);
    fields.usually("conditions", setup.conditions, {});
}

}  // namespace lipout
