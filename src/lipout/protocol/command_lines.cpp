#include <lipout/protocol/command_lines.hpp>

#include <lipout/formats/tables/shot_fields.hpp>
#include <lipout/formats/tables/spin.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/formats/text/json_fields.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <optional>
#include <span>
#include <string>

namespace lipout {
namespace {

/// In SI, within what a launch monitor may report.
double launch_value(const JsonReader& keys, std::string_view key, Field field) {
    const FieldInfo& info = info_of(field);
    double value = 0.0;
    keys(key, value, {info.least, info.most});
    return info.unit.to_si(value);
}

Club club_in(const JsonReader& keys, std::string_view where) {
    std::string name;
    keys("club", name);
    const std::optional<Club> club = club_named(name);
    if (!club) {
        fail(where, "club is \"{}\", but must be one of {}", excerpt(name), dump_json(club_codes));
    }
    return *club;
}

MeasuredShot measured_shot(const JsonReader& keys, bool names_club, std::string_view where) {
    MeasuredShot shot{{.speed = launch_value(keys, "ball_speed_mph", Field::ball_speed),
                       .elevation = launch_value(keys, "launch_deg", Field::launch),
                       .heading = launch_value(keys, "direction_deg", Field::direction)}};
    const Spin spin = spin_from({launch_value(keys, "spin_rpm", Field::spin),
                                 launch_value(keys, "spin_axis_deg", Field::spin_axis)})
                          .value_or(Spin{});
    shot.launch.spin_rate = spin.rate;
    shot.launch.spin_tilt = spin.tilt.value_or(0.0);
    shot.club = names_club ? std::optional(club_in(keys, where)) : std::nullopt;
    keys("time_s", shot.time, {0.0, 1e6});
    return shot;
}

}  // namespace

RoundCommand parse_command(std::string_view line, std::string_view where, Vec3 origin,
                           std::span<const Player> players) {
    if (line.size() > longest_command) {
        fail(where, "is longer than the limit of {} bytes", longest_command);
    }
    const Json json = parse_json_line(line, where);
    const JsonReader keys(json, where, "the command");
    const auto read = [&keys](std::string_view key, auto value) {
        keys(key, value);
        return value;
    };
    const std::string verb = read("do", std::string{});
    if (verb == "hit") {
        return measured_shot(keys, !json.value("club", Json()).is_null(), where);
    }
    if (verb == "aim" || verb == "place") {
        const Vec2 at = read("at_m", Vec2{}) - plan(origin);
        return verb == "aim" ? RoundCommand{Aim{at}} : PlaceBall{at};
    }
    if (verb == "club") {
        return ChooseClub{club_in(keys, where)};
    }
    if (verb == "drop") {
        return TakeDrop{read("option", 0)};
    }
    if (verb == "choose") {
        const std::string name = read("player", std::string{});
        const auto owner = std::ranges::find(players, name, &Player::name);
        if (owner == players.end()) {
            fail(where, "player is \"{}\", but must name the one in the round whose ball to choose",
                 excerpt(name));
        }
        return ChooseBall{static_cast<int>(owner - players.begin())};
    }
    if (verb == "caddie") {
        return AskCaddie{};
    }
    if (verb == "mulligan" || verb == "pick_up") {
        return verb == "mulligan"
                   ? RoundCommand{Mulligan{read("misread", std::optional<bool>()).value_or(false)}}
                   : PickUp{};
    }
    fail(where,
         "do is \"{}\", but must be one of hit, aim, club, drop, place, choose, mulligan, pick_up, "
         "caddie",
         excerpt(verb));
}

std::string verb_of(std::string_view line, std::string_view where) {
    const Json json = parse_json_line(line, where);
    std::string verb;
    JsonReader(json, where, "the command")("do", verb);
    return verb;
}

}  // namespace lipout
