#include <app/round_report.hpp>

#include <lipout/core/units.hpp>
#include <lipout/play/profile.hpp>
#include <lipout/play/score.hpp>
#include <lipout/play/strokes_gained.hpp>
#include <lipout/text/numbers.hpp>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <iterator>
#include <optional>
#include <span>
#include <string_view>

namespace lipout {
namespace {

/// The score of a ball that has finished; with a star if it was picked up, and a c if the caddie
/// was asked.
std::string card_cell(const HolePlay& hole, int player) {
    const PlayerBall& ball = hole.balls[player];
    if (ball.is_in_play()) {
        return "-";
    }
    return fmt::format("{}{}{}", ball.strokes, ball.has_holed_out() ? "" : "*",
                       hole.was_advised(player) ? "c" : "");
}

std::string card_legend(const Round& round) {
    bool has_star = false;
    bool has_advice = false;
    for (const HolePlay& hole : round.holes) {
        has_star = has_star ||
                   std::ranges::count(hole.balls, BallStatus::picked_up, &PlayerBall::status) > 0;
        has_advice = has_advice || !hole.advised.empty();
    }
    return fmt::format("{}{}", has_star ? "* picked up\n" : "",
                       has_advice ? "c asked the caddie\n" : "");
}

template <typename Cell>
std::string card_row(const Round& round, std::string_view label, const Cell& cell,
                     std::string_view total) {
    std::size_t widest = round.playing_handicaps.empty() ? 4 : 5;
    for (const Player& player : round.setup.players) {
        widest = std::max(widest, player.name.size());
    }
    std::string row = fmt::format("{:{}}", label, widest);
    for (const HolePlay& hole : round.holes) {
        row += fmt::format("{:>4}", cell(hole));
    }
    return fmt::format("{}{:>7}\n", row, total);
}

std::string player_figures(const Round& round, int player, double benchmark) {
    const Totals totals = totals_of(round, player);
    const StrokesGained gained = strokes_gained(round, player, benchmark);
    return fmt::format(
        "{}: putts {}, fairways {} of {}, greens {} of {}, penalties {}\n"
        "  Strokes gained on {}: tee {:+.1f}, approach {:+.1f}, around the green "
        "{:+.1f}, putting {:+.1f}\n",
        round.setup.players[player].name, totals.putts, totals.fairways, totals.fairway_chances,
        totals.greens, totals.holes, totals.penalties, benchmark_text(benchmark),
        gained.off_the_tee, gained.approach, gained.around_the_green, gained.putting);
}

std::string length_text(Vec3 from, Vec3 to) {
    const double metres = distance(plan(from), plan(to));
    return metres < 20.0 * unit::yard ? fmt::format("{:.1f} ft", metres / unit::foot)
                                      : fmt::format("{:.0f} yd", metres / unit::yard);
}

std::string stroke_result(const HolePlay& hole, const Stroke& stroke) {
    if (stroke.ruling != Ruling::play_on) {
        return std::string(describe(stroke));
    }
    return fmt::format("{}, {} left", name_of(stroke.outcome.surface),
                       length_text(stroke.outcome.finish, hole.cup));
}

/// On the card. All who hit from one place in a scramble have the same.
int number_of(const HolePlay& hole, const Stroke& stroke) {
    const std::span before(hole.strokes.data(), &stroke);
    auto turns = std::ranges::count(before, stroke.player, &Stroke::player);
    int number = 1;
    for (const Stroke& earlier : before) {
        if (earlier.counts_for(stroke.player) && (!stroke.is_passed_over || turns-- > 0)) {
            number += 1 + earlier.penalty;
        }
    }
    return number;
}

Json hole_json(const HolePlay& hole, int player) {
    const PlayerBall& ball = hole.balls[player];
    const auto timeouts = std::ranges::count_if(hole.strokes, [player](const Stroke& stroke) {
        return stroke.player == player && stroke.outcome.ending == Ending::timeout;
    });
    return {{"number", hole.number},
            {"par", hole.par},
            {"strokes", ball.strokes},
            {"holed", ball.has_holed_out()},
            {"putts", card_entry(hole, player).value_or(CardEntry{}).putts},
            {"penalties", ball.penalties},
            {"timeouts", timeouts},
            {"caddie", hole.was_advised(player)}};
}

}  // namespace

std::string card_text(const Round& round, CourseKind kind, double benchmark) {
    int par = 0;
    for (const HolePlay& hole : round.holes) {
        par += hole.par;
    }
    const auto hole_number = [](const HolePlay& hole) { return hole.number; };
    const auto par_of = [](const HolePlay& hole) { return hole.par; };
    std::string text = card_row(round, "Hole", hole_number, "Total") +
                       card_row(round, "Par", par_of, std::to_string(par));
    std::string figures;
    for (int player = 0; player < std::ssize(round.setup.players); ++player) {
        const auto score = [player](const HolePlay& hole) { return card_cell(hole, player); };
        text += card_row(round, round.setup.players[player].name, score,
                         std::to_string(totals_of(round, player).strokes));
        if (!round.playing_handicaps.empty()) {
            const auto received = [player](const HolePlay& hole) {
                return hole.received_by(player);
            };
            int strokes = 0;
            for (const HolePlay& hole : round.holes) {
                strokes += received(hole);
            }
            text += card_row(round, " gets", received, std::to_string(strokes));
        }
        figures += kind == CourseKind::golf ? player_figures(round, player, benchmark) : "";
    }
    return fmt::format("{}{}\n{}{}\n{}", text, card_legend(round), result_text(round),
                       is_round_over(round) ? "" : " so far", figures);
}

std::string round_line(const Round& round) {
    std::string line = fmt::format("Seed {:<5}", round.setup.seed);
    for (const HolePlay& hole : round.holes) {
        line += fmt::format(" {:>2}", card_cell(hole, 0));
    }
    return fmt::format("{}   {}\n", line, result_text(round));
}

std::string strokes_text(const Round& round) {
    std::string text;
    for (const HolePlay& hole : round.holes) {
        if (hole.strokes.empty()) {
            continue;
        }
        text += fmt::format("Hole {}, par {}, {:.0f} yd\n", hole.number, hole.par,
                            hole.length / unit::yard);
        for (const Stroke& stroke : hole.strokes) {
            text += fmt::format("  {:12} {:2}  {:14} {:>8}  {}\n",
                                round.setup.players[stroke.player].name, number_of(hole, stroke),
                                name_of(stroke.club),
                                length_text(stroke.from.position, stroke.outcome.finish),
                                stroke_result(hole, stroke));
        }
    }
    return text;
}

Json tenths_json(std::optional<double> value, double factor) {
    return value ? Json(rounded(*value * factor, 1)) : Json();
}

Json round_json(const Round& round, int player, CourseKind kind, double benchmark) {
    const Totals totals = totals_of(round, player);
    Json json{{"seed", round.setup.seed}, {"total", totals.strokes}, {"to_par", totals.over_par}};
    if (kind == CourseKind::golf) {
        const StrokesGained gained = strokes_gained(round, player, benchmark);
        ShotFigures figures;
        figures.add(round, player);
        json["drive_yd"] = tenths_json(figures.drive.value(), 1.0 / unit::yard);
        json["fairways"] = totals.fairways;
        json["greens"] = totals.greens;
        json["strokes_gained"] = {{"off_the_tee", gained.off_the_tee},
                                  {"approach", gained.approach},
                                  {"around_the_green", gained.around_the_green},
                                  {"putting", gained.putting}};
    }
    json["holes"] = Json::array();
    for (const HolePlay& hole : round.holes) {
        json["holes"].push_back(hole_json(hole, player));
    }
    return json;
}

Json figures_json(const ShotFigures& figures) {
    Json json{{"drive_yd", tenths_json(figures.drive.value(), 1.0 / unit::yard)},
              {"fairways_percent", tenths_json(figures.fairways.value(), 100.0)},
              {"greens_percent", tenths_json(figures.greens.value(), 100.0)},
              {"putts", tenths_json(figures.putts.value(), 18.0)},
              {"birdies", tenths_json(figures.birdies.value(), 18.0)},
              {"doubles", tenths_json(figures.doubles.value(), 18.0)}};
    for (std::size_t band = 0; band < figures.left.size(); ++band) {
        json["left_ft"][fmt::format("{}", ShotFigures::approach_yards[band])] =
            tenths_json(figures.left[band].value(), 1.0 / unit::foot);
    }
    for (std::size_t band = 0; band < figures.holed.size(); ++band) {
        const double feet = ShotFigures::putt_feet[band];
        json["holed_percent"][fmt::format("{}-{}", feet, feet + 3.0)] =
            tenths_json(figures.holed[band].value(), 100.0);
    }
    return json;
}

std::string figures_text(const ShotFigures& figures) {
    const Json json = figures_json(figures);
    const auto shown = [](const Json& value) { return value.is_null() ? "-" : value.dump(); };
    std::string text = fmt::format(
        "Drive {} yd, fairways {}%, greens {}%\nIn 18 holes: putts {}, birdies {}, doubles or "
        "worse {}\n",
        shown(json["drive_yd"]), shown(json["fairways_percent"]), shown(json["greens_percent"]),
        shown(json["putts"]), shown(json["birdies"]), shown(json["doubles"]));
    for (const auto& band : json["left_ft"].items()) {
        text += fmt::format("Left from {} yd: {} ft\n", band.key(), shown(band.value()));
    }
    for (const auto& band : json["holed_percent"].items()) {
        text += fmt::format("Holed from {} ft: {}%\n", band.key(), shown(band.value()));
    }
    return text;
}

}  // namespace lipout
