#include <lipout/screens/round/round_words.hpp>

#include <lipout/formats/text/encoding.hpp>
#include <lipout/play/format.hpp>
#include <lipout/play/mulligan.hpp>
#include <lipout/play/partners.hpp>
#include <lipout/play/relief.hpp>
#include <lipout/play/score.hpp>
#include <lipout/play/strokes_gained.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <string_view>

namespace lipout {
namespace {

std::string standing_of(const Round& round, int player, bool about_to_play) {
    const PlayerBall& ball = round.hole().balls[player];
    const bool alone = round.setup.players.size() == 1;
    std::string line;
    if (about_to_play && player == round.turn) {
        line = fmt::format("{}troke {}", alone ? 'S' : 's', ball.strokes + 1);
    } else if (ball.status == BallStatus::picked_up) {
        line = "picked up";
    } else {
        line = fmt::format("{} {}", ball.strokes, ball.has_holed_out() ? "and in" : "played");
    }
    if (const int received = round.hole().received_by(player); received != 0) {
        line += fmt::format(", {} {}", received > 0 ? "gets" : "gives", std::abs(received));
    }
    const int holes = totals_of(round, player).holes;
    if (holes > 0 && round.holes.size() > 1 && format_of(round).by_strokes &&
        format_of(round).side_size == 1) {
        const SideTotals totals = side_totals(round, player);
        line += " · " + to_par_text(totals.net - totals.par) +
                (round.playing_handicaps.empty() ? "" : " net");
        line += alone ? fmt::format(" after {}", holes) : "";
    }
    if (!format_of(round).by_strokes && !format_of(round).is_match && holes > 0 && !alone) {
        line += fmt::format(" · {} pt", side_totals(round, player).points);
    }
    return alone ? line : excerpt(round.setup.players[player].name, 12) + " · " + line;
}

std::string misread_offer(const Context& context) {
    return fmt::format("That looks like a misread: {} to take it back for nothing",
                       way_to(Action::retry, "Mulligan", context));
}

/// "2 putts from 14 ft: Bogey".
std::string given_putts_text(const Round& round, int player, Units units) {
    const HolePlay& hole = round.hole();
    const PlayerBall& ball = hole.balls[player];
    const double metres = distance(ball.lie.position, hole.cup);
    const std::string putts = metres <= round.setup.rules.gimme ? "Given"
                              : ball.given_putts == 1           ? "One putt"
                                                      : fmt::format("{} putts", ball.given_putts);
    const std::string text =
        fmt::format("{} from {}: {}", putts, distance_figure(metres, units).text(),
                    round.stations.empty() ? score_name(ball.strokes, hole.par)
                                           : stroke_count_text(ball.strokes));
    return hole.balls.size() > 1 ? round.setup.players[player].name + " · " + text : text;
}

}  // namespace

Legend pin_legend(Vec3 ball, Vec3 cup, Units units, Yardstick yardstick) {
    const double rise = cup.y - (ball.y - ball_radius);
    const bool metric = units == Units::metric;
    const bool slight = std::abs(rise) < 0.9;
    const std::string height =
        slight ? fmt::format("{:.0f} {}", std::abs(rise) / (metric ? 0.01 : unit::inch),
                             metric ? "cm" : "in")
               : distance_figure(std::abs(rise), units, Yardstick::putt).text();
    return {distance_figure(length(plan(cup - ball)), units, yardstick).text(),
            std::abs(rise) < 0.013
                ? "to the pin, level"
                : fmt::format("to the pin, {} {}", height, rise > 0.0 ? "up" : "down")};
}

std::string aim_text(const ShotSetup& setup, const Bag& bag, Vec3 cup, Units units) {
    const Lie& lie = setup.lie();
    const Swing& swing = setup.swing();
    const Vec2 way = plan(cup - lie.position);
    const double degrees = std::remainder(swing.heading - heading_of(way), 2.0 * pi) / unit::degree;
    const double most = swing.power < 1.0 ? HUGE_VAL : bag.reach(swing, lie.surface).total;
    const double metres = std::min(length(plan(setup.target() - lie.position)), most);
    const bool is_short = metres < 0.9 * length(way);
    // The meter of a lofted shot shows its carry.
    const std::string shot = fmt::format(
        "playing for {}{}", distance_figure(metres, units, yardstick_for(swing.club)).text(),
        is_running(swing.kind) ? "" : " with the run");
    if (std::abs(degrees) < 3.0) {
        return is_short ? "Short of the pin: " + shot : "";
    }
    return fmt::format("Aiming {:.0f}° {} of the pin{}", std::abs(degrees),
                       degrees < 0.0 ? "left" : "right", is_short ? ", " + shot : "");
}

std::string part_swing_text(const ShotSetup& setup, const Bag& bag, Units units) {
    const Swing& swing = setup.swing();
    if (swing.kind == SwingKind::putt ||
        (swing.kind == SwingKind::full && swing.power > nearly_full_power)) {
        return "";
    }
    return "Not a full swing: hit it as if to carry " +
           distance_figure(bag.reach(swing).carry, units, Yardstick::shot).text();
}

std::string relief_offer(const Round& round, const BakedCourse& course, const std::string& key) {
    if (was_dropped_for_penalty_area(round)) {
        return fmt::format("Your ball has been dropped: {} for other places", key);
    }
    if (round.ball().strokes > 0 && lies_in_penalty_area(round, course)) {
        return fmt::format("In a penalty area: play it as it lies, or {} for a drop", key);
    }
    const bool on_path = round.ball().lie.surface == SurfaceId::path;
    return free_relief(round, course)
               ? fmt::format("{}: {} for free relief",
                             on_path ? "On a path" : "A path or a building is in your way", key)
               : "";
}

std::string tiles_heading(const Round& round, const Stroke& stroke) {
    const SurfaceId lie = stroke.from.surface;
    const std::string& name = round.setup.players[stroke.player].name;
    const bool alone = round.setup.players.size() == 1;
    if (carry_kept(stroke.club, lie) == 1.0) {
        return alone ? "" : "Last shot of " + name;
    }
    return alone ? fmt::format("As it left the {}", name_of(lie))
                 : fmt::format("{}, from the {}", name, name_of(lie));
}

std::vector<std::string> standings_of(const Round& round, bool about_to_play) {
    std::vector<std::string> lines(round.setup.players.size());
    for (int player = 0; player < std::ssize(lines); ++player) {
        lines[player] = standing_of(round, player, about_to_play);
    }
    if (const FormatInfo& format = format_of(round);
        !format.by_strokes || (format.side_size > 1 && round.current > 0)) {
        lines.push_back(result_text(round));
    } else if (!format.is_scored) {
        lines.emplace_back(format.title);
    }
    return lines;
}

std::vector<std::string> balls_on_offer(const Round& round, Units units) {
    const std::vector<int> team = team_of(round.setup, round.turn);
    const bool all_putt = std::ranges::all_of(team, [&](int player) {
        return is_putting_surface(round.hole().balls[player].lie.surface);
    });
    const Yardstick yardstick = all_putt ? Yardstick::putt : Yardstick::shot;
    std::vector<std::string> lines;
    for (const int player : team) {
        const PlayerBall& ball = round.hole().balls[player];
        const Stroke* last = last_stroke_of(player, round.hole());
        lines.push_back(fmt::format(
            "{} · {}, {}{}", round.setup.players[player].name,
            pin_legend(ball.lie.position, round.hole().cup, units, yardstick).heading,
            spaced(name_of(ball.lie.surface)), last != nullptr && last->penalty > 0 ? ", +1" : ""));
    }
    return lines;
}

std::string way_to(Action action, std::string_view button, const Context& context) {
    return context.has_monitor() && context.remote.was_visited
               ? fmt::format("tap {} on the phone", button)
           : context.touch ? fmt::format("choose {} in the Menu", info_of(action).label)
                           : "press " + context.key_name(action);
}

std::string mulligan_text(const Round& round, bool was_free) {
    const int left = mulligans_left(round, round.turn);
    const std::string cost = !format_of(round).is_scored ? ""
                             : was_free                  ? ", at no cost"
                             : left >= 0 ? fmt::format(", with {} more to take", left)
                                         : ". The round no longer counts";
    return round.setup.players.size() > 1
               ? fmt::format("Mulligan for {}{}", round.player().name, cost)
               : "Mulligan" + cost;
}

Requests notices_of_last_stroke(const Round& round, const Context& context) {
    const HolePlay& hole = round.hole();
    const Stroke& stroke = hole.strokes.back();
    const PlayerBall& ball = hole.balls[stroke.player];
    Requests requests;
    if (stroke.ruling != Ruling::holed && stroke.ruling != Ruling::play_on) {
        requests.emplace_back(Notice{std::string(describe(stroke))});
    }
    if (stroke.is_misread) {
        requests.emplace_back(Notice{misread_offer(context), true});
    }
    if (ball.status == BallStatus::conceded && is_putting_surface(ball.lie.surface)) {
        requests.emplace_back(
            Notice{given_putts_text(round, stroke.player, context.settings.units)});
    } else if (!ball.is_in_play() && hole.balls.size() > 1) {
        const std::string name = format_of(round).balls == BallPlay::own
                                     ? round.setup.players[stroke.player].name
                                     : sides_of(round)[side_index(round.setup, stroke.player)].name;
        requests.emplace_back(
            Notice{name + ": " +
                   (ball.has_holed_out() ? score_name(ball.strokes, hole.par) : "Picked up")});
    }
    return requests;
}

Legend turn_legend(const Round& round, int player, bool about_to_play) {
    const HolePlay& hole = round.hole();
    const std::string& name = round.setup.players[player].name;
    const std::string place =
        round.stations.empty() ? fmt::format("Hole {}", hole.number) : "Practice";
    const std::string par = round.stations.empty() ? fmt::format("Par {} · ", hole.par) : "";
    if (round.setup.players.size() == 1 && name == Player{}.name) {
        return {place, par + standing_of(round, player, about_to_play)};
    }
    const int strokes = hole.balls[player].strokes;
    return {name,
            fmt::format("{} · {}{}", place, par,
                        round.setup.players.size() == 1 ? standing_of(round, player, about_to_play)
                        : about_to_play                 ? fmt::format("Stroke {}", strokes + 1)
                                                        : fmt::format("{} played", strokes))};
}

Legend hole_result(const Round& round) {
    const HolePlay& hole = round.hole();
    if (!round.stations.empty() && !hole.strokes.empty() && round.ball().has_holed_out()) {
        const Lie& from = hole.strokes.front().from;
        const double usual = expected_strokes(level_of(round.player()), from.surface,
                                              distance(from.position, hole.cup));
        return {fmt::format("Down in {}", round.ball().strokes),
                fmt::format("{:.1f} is usual from there for {}", usual,
                            benchmark_text(level_of(round.player())))};
    }
    const std::vector<Side> sides = sides_of(round);
    if (sides.size() > 1) {
        const std::optional<int> winner = winner_of(round, hole);
        return {
            winner ? fmt::format("{} {} the hole", sides[*winner].name, sides[*winner].does("take"))
                   : "Hole shared",
            result_text(round)};
    }
    const PlayerBall& ball = hole.balls[counting_player(hole, sides.front()).value_or(0)];
    return {ball.has_holed_out() ? score_name(ball.strokes, hole.par) : "Picked up",
            fmt::format("{} on a par {}{}", stroke_count_text(ball.strokes), hole.par,
                        ball.status != BallStatus::conceded ? ""
                        : ball.given_putts == 1
                            ? ", the last given"
                            : fmt::format(", the last {} given", ball.given_putts))};
}

std::string rescale_offer(const LoadedCourse& loaded) {
    const Vec2 size = plan(loaded.baked->bounds.size());
    const double across = std::max(size.x, size.y);
    const double growth = *loaded.suggested_scale / loaded.reading.terrain.scale.value_or(1.0);
    const std::string now =
        across < 10.0 ? fmt::format("{:.2g}", across) : fmt::format("{:.0f}", across);
    return fmt::format("This ground is {} m across. Make it {:.0f} m", now, across * growth);
}

}  // namespace lipout
