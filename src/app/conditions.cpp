#include <app/conditions.hpp>

#include <app/open_course.hpp>
#include <lipout/core/error.hpp>
#include <lipout/core/units.hpp>
#include <lipout/formats/tables/calibration.hpp>

#include <fmt/core.h>

#include <array>
#include <cstddef>
#include <span>
#include <string>

namespace lipout {
namespace {

constexpr auto ground_options = std::to_array<Option>({
    {"--terrain", "WHAT", "A built-in name or a file (default: an endless level plane)"},
    {"--hole", "N", "The hole of a course whose tee is used (default: the first)"},
    {"--tee", "X,Z", "Hit from here instead"},
    {"--cup", "X,Z", "Cut a cup here; on a terrain it becomes the target"},
    {"--flagstick", "", "Leave the flagstick in that cup"},
    {"--stimp", "FT", "Speed of the greens (default: 10)"},
    {"--firmness", "K", "0.5 is sodden, 1.5 baked (default: 1, or the climate's)"},
});

constexpr auto air_options = std::to_array<Option>({
    {"--wind", "SPEED", "At 10 m above the ground, in mph or with a unit (default: calm)"},
    {"--wind-from", "DEG", "0 is in the face, 90 from the right (default: 0)"},
    {"--wind-profile", "log|uniform", "Whether the wind grows with height (default: log)"},
    {"--gusts", "K", "How much the wind varies, as a share of its speed (default: 0)"},
    {"--seed", "N", "Picks the gusts (default: 1)"},
    {"--temperature", "T", "In °C or with a unit, as in 77F (default: 25)"},
    {"--altitude", "H", "In metres or with a unit, as in 1135ft (default: 0)"},
    {"--humidity", "PERCENT", "Relative humidity (default: 0)"},
});

constexpr auto model_options = std::to_array<Option>({
    {"--drag-scale", "K", "For your own ball; see `lipout calibrate` (default: 1)"},
    {"--lift-scale", "K", "Likewise (default: 1)"},
    {"--model", "full|basic", "basic has no drag, lift or spin (default: full)"},
    {"--step", "SECONDS", "The time step (default: the model's own)"},
});

/// A point of the plan in the user's coordinates, as the world has it.
std::optional<Vec2> read_place(const Arguments& arguments, std::string_view name, Vec3 origin) {
    const std::optional<std::string> word = arguments.text(name);
    if (!word) {
        return std::nullopt;
    }
    const std::size_t comma = word->find(',');
    if (comma == std::string::npos) {
        throw UsageError(fmt::format("{} needs two numbers, X,Z", name));
    }
    const auto coordinate = [&](const std::string& part, Field field) {
        return *read_field(Arguments(Arguments::Words{{std::string(name), part}}), name, field);
    };
    return Vec2{coordinate(word->substr(0, comma), Field::x),
                coordinate(word->substr(comma + 1), Field::z)} -
           plan(origin);
}

Vec3 ground_under(const Conditions& conditions, Vec2 place, std::string_view name) {
    const std::optional<GroundPoint> ground = conditions.world.ground_at(place);
    if (!ground) {
        const Vec3 low = conditions.world.bounds().low + conditions.line.origin;
        const Vec3 high = conditions.world.bounds().high + conditions.line.origin;
        fail(name, "there is no ground there; it spans x from {:.1f} to {:.1f}, z {:.1f} to {:.1f}",
             low.x, high.x, low.z, high.z);
    }
    return ground->position;
}

/// Sets the world, the tee and the target line.
void read_ground(const Arguments& arguments, Conditions& conditions) {
    OpenOptions options = read_open_options(arguments);
    options.bare = true;
    Vec3 tee{};
    std::optional<Vec3> target;  // None on the plane, where shots go towards -Z.
    if (const std::optional<std::string> what = arguments.text("--terrain")) {
        const OpenedCourse opened = open_course(*what, options);
        print_warnings(opened);
        const BakedHole& hole = opened.baked->holes[chosen_hole(arguments, opened)];
        conditions.world = opened.baked->world;
        conditions.line.origin = opened.origin;
        tee = hole.tee;
        conditions.cup = hole.cup;
        target = arguments.has("--tee") ? hole.cup : hole.line.at(1);
    } else {
        conditions.world = World(options.surface.value_or(SurfaceId::fairway));
    }

    if (const std::optional<Vec2> place = read_place(arguments, "--tee", conditions.line.origin)) {
        tee = ground_under(conditions, *place, "--tee");
    }
    conditions.tee = conditions.world.ball_position_near(tee).value_or(tee + ball_radius * up);
    if (const std::optional<Vec2> place = read_place(arguments, "--cup", conditions.line.origin)) {
        const Cup cup{ground_under(conditions, *place, "--cup"), arguments.has("--flagstick")};
        conditions.world = conditions.world.with_cup(cup);
        conditions.cup = cup.centre;
        target = target ? std::optional(cup.centre) : std::nullopt;
    }
    if (target && plan(*target) != plan(tee)) {
        conditions.line.heading = heading_of(plan(*target - tee));
    }
}

/// Calm, and of the usual density.
Air read_air(const Arguments& arguments) {
    const bool uniform = arguments.choice("--wind-profile", {"log", "uniform"}) == 1;
    return {.profile = uniform ? WindProfile::uniform : WindProfile::logarithmic,
            .gusts = {arguments.number("--gusts", 0.0, 0.5).value_or(0.0),
                      read_seed(arguments).value_or(1)},
            .drag_scale = arguments.number("--drag-scale", 0.0, most_scale).value_or(1.0),
            .lift_scale = arguments.number("--lift-scale", 0.0, most_scale).value_or(1.0)};
}

Stepping read_stepping(const Arguments& arguments) {
    const bool basic = arguments.choice("--model", {"full", "basic"}) == 1;
    return {.model = basic ? BallModel::basic : BallModel::full,
            .step = arguments.quantity("--step", "s", 1e-5, 0.25)};
}

}  // namespace

Launch Conditions::aimed(Launch launch) const {
    launch.heading += line.heading;
    return launch;
}

Shot Conditions::hit(const Launch& launch) const {
    return simulate(world, air, strike(tee, aimed(launch)), stepping);
}

ShotRow Conditions::row(const Launch& launch, const Outcome& outcome) const {
    return shot_row(tee, aimed(launch), outcome, line);
}

std::vector<Option> with_condition_options(std::vector<Option> options) {
    options.push_back({"--units", "imperial|metric", "Of the results (default: imperial)"});
    const auto add = [&](std::string_view group, std::span<const Option> more) {
        for (Option option : more) {
            option.group = group;
            options.push_back(option);
        }
    };
    add("Ground", ground_options);
    add("Ground", open_options());
    add("Air", air_options);
    add("Model", model_options);
    return options;
}

std::optional<double> read_field(const Arguments& arguments, std::string_view name, Field field) {
    const FieldInfo& info = info_of(field);
    return arguments.quantity(name, info.unit.symbol, info.least, info.most);
}

Turf read_turf(const Arguments& arguments, Turf usual) {
    Turf turf = usual;
    if (const std::optional<double> roll = arguments.quantity("--stimp", "ft", 3.0, 20.0)) {
        turf.stimp = *roll / unit::foot;
    }
    turf.firmness = arguments.number("--firmness", 0.5, 1.5).value_or(turf.firmness);
    return turf;
}

Weather read_weather(const Arguments& arguments) {
    return {read_field(arguments, "--temperature", Field::temperature),
            read_field(arguments, "--altitude", Field::altitude),
            read_field(arguments, "--humidity", Field::humidity),
            std::nullopt,
            read_field(arguments, "--wind", Field::wind_speed),
            read_field(arguments, "--wind-from", Field::wind_from)};
}

Conditions read_conditions(const Arguments& arguments) {
    Conditions conditions{.weather = read_weather(arguments),
                          .stepping = read_stepping(arguments),
                          .units = read_units(arguments)};
    read_ground(arguments, conditions);
    conditions.world = conditions.world.with_turf(read_turf(arguments, conditions.world.turf()));
    conditions.air = with_weather(read_air(arguments), conditions.weather, conditions.line.heading);
    return conditions;
}

}  // namespace lipout
