#include <app/club_wait.hpp>
#include <app/commands.hpp>
#include <app/conditions.hpp>
#include <app/console.hpp>
#include <app/monitor_server.hpp>
#include <lipout/core/units.hpp>
#include <lipout/formats/tables/club_columns.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/os/interrupt.hpp>
#include <lipout/play/clubs.hpp>
#include <lipout/play/contact.hpp>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <cmath>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace lipout {
namespace {

constexpr double usual_putt = 20.0 * unit::foot;

Club read_served_club(const Arguments& arguments) {
    const std::string word = arguments.text("--club").value_or("DR");
    const std::optional<Club> club = club_named(word);
    if (!club) {
        throw UsageError(fmt::format(
            "--club is \"{}\", but must be a club such as DR, I7, PW or PT", excerpt(word)));
    }
    return *club;
}

MonitorPlayer monitor_player(const Arguments& arguments, const Conditions& conditions, Club club) {
    const double with_no_cup = club == Club::putter ? usual_putt : 250.0 * unit::yard;
    return {.club_code = std::string(code_of(club)),
            .distance_to_target =
                conditions.cup ? length(plan(*conditions.cup - conditions.tee)) : with_no_cup,
            .left_handed = arguments.has("--left-handed")};
}

/// Moves a ball that would be putted from a hole's tee to the green, short of the cup.
void set_ball_on_the_green(Conditions& conditions, Vec3 cup) {
    const auto green_at = [&conditions](Vec3 point) {
        const std::optional<Lie> lie = lie_near(conditions.world, point);
        return lie && is_putting_surface(lie->surface) ? lie : std::nullopt;
    };
    const double heading = heading_of(plan(cup - conditions.tee));
    for (double metres = usual_putt; metres > 0.5 && !green_at(conditions.tee); metres /= 2.0) {
        if (const std::optional<Lie> lie = green_at(cup - metres * heading_vector(heading))) {
            conditions.tee = lie->position;
            conditions.line.heading = heading;
        }
    }
}

/// Putts are on a green, unless the options name another place.
Conditions served_conditions(const Arguments& arguments, Club club) {
    Conditions conditions = read_conditions(arguments);
    if (club != Club::putter) {
        return conditions;
    }
    const World& world = conditions.world;
    if (!arguments.has("--terrain") && !arguments.has("--surface")) {
        conditions.world = World(SurfaceId::green).with_turf(world.turf()).with_cups(world.cups());
    } else if (arguments.has("--terrain") && conditions.cup && !arguments.has("--tee")) {
        set_ball_on_the_green(conditions, *conditions.cup);
    }
    return conditions;
}

/// The heading of both launches is from the target line.
Launch as_it_leaves(const Conditions& conditions, const Launch& measured, Club club,
                    const Lie& lie) {
    Launch launch = launch_from_lie(conditions.aimed(measured), club, lie);
    launch.heading = measured.heading;
    return launch;
}

std::string served_line(const Conditions& conditions, const MonitorMessage& message,
                        const Launch& launch) {
    Json line = row_json(conditions.row(launch, conditions.hit(launch).outcome), conditions.units);
    line.update(club_data_json(message.club, conditions.units));
    if (message.shot_number) {
        line["shot_number"] = *message.shot_number;
    }
    line["device"] = message.device;
    return dump_json(line) + '\n';
}

MonitorPlaces read_monitor_places(const Arguments& arguments) {
    MonitorPlaces places{.connect = read_connect(arguments)};
    if (const auto port = arguments.integer("--port", 0, 65'535); port || !places.connect) {
        places.listen = {arguments.text("--bind").value_or(std::string(loopback_address)),
                         static_cast<int>(port.value_or(open_connect_port))};
    }
    return places;
}

int run_serve(const Arguments& arguments) {
    const MonitorPlaces places = read_monitor_places(arguments);
    const Club club = read_served_club(arguments);
    const Conditions conditions = served_conditions(arguments, club);
    const MonitorPlayer player = monitor_player(arguments, conditions, club);
    // With no terrain the ball is on the mat itself, and --surface is only what it lands on.
    const Lie lie = arguments.has("--terrain")
                        ? lie_near(conditions.world, conditions.tee).value_or(Lie{})
                        : Lie{};
    const bool mirror = arguments.has("--mirror");

    MonitorServer server(places);
    take_interrupt_as_request();  // A shot that has been acknowledged is still printed.
    server.announce(player, true);
    report_places(places, server.endpoint());
    ClubDataWait waiting;
    const auto fly = [&](std::span<const Heard> heard, double now) {
        for (MonitorMessage& shot : waiting.take(heard, now)) {
            const Launch measured = mirror ? mirrored(shot.launch.value()) : shot.launch.value();
            shot.club = mirror ? mirrored(shot.club) : shot.club;
            print(served_line(conditions, shot, as_it_leaves(conditions, measured, club, lie)));
        }
    };

    constexpr double longest_wait = 0.2;  // Seconds until Ctrl-C is noticed.
    ReportThrottle throttle(20.0);
    while (!stop_asked()) {
        const std::size_t clients_before = server.client_count();
        const std::string trouble_before = server.dialling_trouble();
        const std::vector<Heard> heard = server.listen(longest_wait);
        fly(heard, server.client_count() == 0 ? HUGE_VAL : steady_seconds());
        for (const Heard& one : heard) {
            if (one.message.launch) {
                server.announce(player, true);
            } else if (!one.fault.empty() && throttle.allows()) {
                report("refused: " + one.fault);
            }
        }
        if (const std::string& trouble = server.dialling_trouble();
            !trouble.empty() && trouble != trouble_before) {
            report(
                fmt::format("cannot reach {}: {}; trying again", places.connect->text(), trouble));
        }
        if (server.client_count() != clients_before && throttle.allows()) {
            report(server.client_count() > clients_before ? "a monitor connected"
                                                          : "a monitor disconnected");
        }
    }
    fly({}, HUGE_VAL);
    return 0;
}

}  // namespace

Command serve_command() {
    return {.name = "serve",
            .summary = "Fly the shots of a launch monitor, and print a JSON line for each",
            .options = with_condition_options({
                {"--port", "N", "Where its connector looks for GSPro (default: 921; 0: any)"},
                {"--bind", "ADDRESS", "Listen there (default: 127.0.0.1, this computer only)"},
                connect_option,
                {"--club", "CLUB", "The club in hand; PT putts on a green (default: DR)"},
                {"--left-handed", "", "Tell the monitor that the player is"},
                {"--mirror", "", "Exchange left and right in the monitor's figures"},
                {"--json", "", "Changes nothing: the lines are always JSON"},
            }),
            .run = run_serve,
            .examples = {"lipout serve --port 9210 >>shots.jsonl"}};
}

}  // namespace lipout
