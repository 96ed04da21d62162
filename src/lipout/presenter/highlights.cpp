#include <lipout/presenter/highlights.hpp>

#include <lipout/play/strokes_gained.hpp>
#include <lipout/presenter/instruments.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <functional>

namespace lipout {

double merit_of(const HolePlay& hole, const Stroke& stroke, CourseKind kind) {
    const double from = distance(stroke.from.position, hole.cup);
    const bool is_holed = stroke.ruling == Ruling::holed;
    if (kind == CourseKind::minigolf) {
        return is_holed ? from / 5.0 : 0.0;
    }
    const Outcome& outcome = stroke.outcome;
    const double left =
        is_holed ? 0.0 : tour_strokes(outcome.surface, distance(outcome.finish, hole.cup));
    return tour_strokes(stroke.from.surface, from) - 1.0 - stroke.penalty - left;
}

bool is_great(const HolePlay& hole, const Stroke& stroke, CourseKind kind) {
    if (kind == CourseKind::minigolf) {
        return stroke.ruling == Ruling::holed && hole.balls[stroke.player].strokes == 1;
    }
    return stroke.penalty == 0 && merit_of(hole, stroke, kind) >= 0.8;
}

std::vector<Clip> highlights_of(const Round& round, CourseKind kind, std::size_t most) {
    constexpr double better_than_ordinary = 0.15;
    const auto merit = [&](Clip clip) {
        const HolePlay& hole = round.holes[clip.hole];
        return merit_of(hole, hole.strokes[clip.stroke], kind);
    };
    std::vector<Clip> clips;
    for (int hole = 0; hole < std::ssize(round.holes); ++hole) {
        for (int place = 0; place < std::ssize(round.holes[hole].strokes); ++place) {
            const Stroke& stroke = round.holes[hole].strokes[place];
            const Clip clip{hole, place};
            if (round.setup.players[stroke.player].computer || stroke.penalty > 0) {
                continue;
            }
            if (clips.empty() || clips.back().hole != hole) {
                clips.push_back(clip);
            } else if (merit(clip) > merit(clips.back())) {
                clips.back() = clip;
            }
        }
    }
    std::ranges::stable_sort(clips, std::greater(), merit);
    while (clips.size() > most ||
           (clips.size() > 1 && merit(clips.back()) < better_than_ordinary)) {
        clips.pop_back();
    }
    std::ranges::sort(clips, {}, &Clip::hole);
    return clips;
}

std::string stroke_caption(const HolePlay& hole, const Stroke& stroke, Units units) {
    const auto span = [&](Vec3 from, Vec3 to, Yardstick yardstick) {
        return distance_figure(length(plan(to - from)), units, yardstick).text();
    };
    const Yardstick yardstick = yardstick_for(stroke.club);
    const std::string from = span(stroke.from.position, hole.cup, yardstick);
    const std::string_view club = stroke.club == Club::putter ? "Putt" : name_of(stroke.club);
    const Outcome& outcome = stroke.outcome;
    if (stroke.ruling == Ruling::holed) {
        return fmt::format("{} holed from {}", club,
                           span(stroke.from.position, outcome.finish, yardstick));
    }
    if (is_putting_surface(outcome.surface)) {
        return fmt::format("{} from {} to {}", club, from,
                           span(outcome.finish, hole.cup, Yardstick::putt));
    }
    return fmt::format("{}, {} to the {}", club,
                       span(stroke.from.position, outcome.finish, yardstick),
                       spaced(name_of(outcome.surface)));
}

}  // namespace lipout
