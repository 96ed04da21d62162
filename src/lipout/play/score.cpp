#include <lipout/play/score.hpp>

#include <lipout/play/format.hpp>
#include <lipout/text/strings.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace lipout {

std::string score_name(int strokes, int par) {
    constexpr std::array<std::string_view, 7> names{
        "Albatross", "Eagle", "Birdie", "Par", "Bogey", "Double bogey", "Triple bogey"};
    const int over = strokes - par;
    if (strokes == 1) {
        return "Hole in one";
    }
    if (over < -3 || over > 3) {
        return fmt::format("{} {} par", std::abs(over), over < 0 ? "under" : "over");
    }
    return std::string(names[over + 3]);
}

std::string to_par_text(int over_par) {
    return over_par == 0 ? "E" : fmt::format("{:+}", over_par);
}

std::string_view describe(Ruling ruling) {
    switch (ruling) {
        case Ruling::holed:
            return "In the hole";
        case Ruling::water:
            return "In the water: one penalty stroke";
        case Ruling::out_of_bounds:
            return "Out of bounds: one penalty stroke, and play again";
        case Ruling::free_drop:
            return "Free drop";
        case Ruling::unplayable:
            return "Unplayable: a penalty and a drop";
        case Ruling::play_on:
            break;
    }
    return "";
}

std::string_view describe(const Stroke& stroke) {
    if (stroke.ruling == Ruling::water && stroke.outcome.ending != Ending::water) {
        return "Relief from a penalty area: one penalty stroke";
    }
    if (stroke.ruling == Ruling::free_drop && stroke.outcome.surface == SurfaceId::green &&
        stroke.outcome.ending == Ending::rest) {
        return "On the wrong green: a free drop";
    }
    return describe(stroke.ruling);
}

std::optional<CardEntry> card_entry(const HolePlay& hole, int player) {
    const PlayerBall& ball = hole.balls[player];
    if (ball.status == BallStatus::in_play) {
        return std::nullopt;
    }
    CardEntry entry{ball.strokes, ball.penalties,
                    ball.status == BallStatus::conceded ? ball.given_putts : 0};
    int taken = 0;
    for (const Stroke& stroke : hole.strokes) {
        if (!stroke.counts_for(player)) {
            continue;
        }
        const bool on_green =
            stroke.ruling == Ruling::holed ||
            (stroke.ruling == Ruling::play_on && is_putting_surface(stroke.outcome.surface));
        if (taken == 0 && hole.par > 3) {
            entry.fairway = on_green || (stroke.ruling == Ruling::play_on &&
                                         stroke.outcome.surface == SurfaceId::fairway);
        }
        taken += 1 + stroke.penalty;
        entry.putts += is_putting_surface(stroke.from.surface) ? 1 : 0;
        entry.green = entry.green || (on_green && taken <= hole.par - 2);
    }
    return entry;
}

Totals totals_of(const Round& round, int player) {
    Totals totals;
    for (const HolePlay& hole : round.holes) {
        if (const std::optional<CardEntry> entry = card_entry(hole, player)) {
            ++totals.holes;
            totals.strokes += entry->strokes;
            totals.over_par += entry->strokes - hole.par;
            totals.penalties += entry->penalties;
            totals.putts += entry->putts;
            totals.fairways += entry->fairway.value_or(false) ? 1 : 0;
            totals.fairway_chances += entry->fairway ? 1 : 0;
            totals.greens += entry->green ? 1 : 0;
        }
    }
    return totals;
}

bool was_dropped_for_penalty_area(const Round& round) {
    const std::vector<Stroke>& strokes = round.hole().strokes;
    const auto last =
        std::find_if(strokes.rbegin(), strokes.rend(),
                     [&round](const Stroke& stroke) { return stroke.counts_for(round.turn); });
    return last != strokes.rend() && last->ruling == Ruling::water &&
           last->from != round.ball().lie;
}

const Stroke* last_stroke_of(int player, const HolePlay& hole) {
    const auto found =
        std::ranges::find(hole.strokes.rbegin(), hole.strokes.rend(), player, &Stroke::player);
    return found == hole.strokes.rend() ? nullptr : &*found;
}

std::string progress_text(const Round& round) {
    if (is_round_over(round)) {
        return result_text(round);
    }
    const int next = round.current + (is_hole_over(round) ? 1 : 0);
    const std::string whose = round.setup.players.size() > 1 ? round.player().name + ": " : "";
    return fmt::format("Hole {} · {}", round.holes[next].number,
                       next == 0 ? whose + stroke_count_text(round.ball().strokes) + " played"
                                 : result_text(round));
}

std::string stroke_count_text(int strokes) {
    return count_text(strokes, "stroke");
}

bool has_begun(const Round& round) {
    return round.current > 0 || std::ranges::any_of(round.hole().balls, &PlayerBall::strokes);
}

std::string result_text(const Round& round) {
    return format_of(round).policy.result(round);
}

}  // namespace lipout
