#include <lipout/screens/round/score_questions.hpp>

#include <lipout/formats/courses/course_file.hpp>
#include <lipout/play/format.hpp>
#include <lipout/play/mulligan.hpp>
#include <lipout/play/relief.hpp>
#include <lipout/play/score.hpp>
#include <lipout/screens/round/round_words.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <string>

namespace lipout {
namespace {

/// A mesh or a height map, with the one hole that the game gave it.
bool is_bare_terrain(const LoadedCourse& loaded) {
    const Course& course = loaded.baked->course;
    return course.terrain && course.holes.size() == 1 && !is_course_file(loaded.source);
}

bool is_scored(const Round& round, const LoadedCourse& loaded) {
    return format_of(round).is_scored && !is_bare_terrain(loaded);
}

/// The first row changes nothing, so that a stray key cannot agree.
Request ask(std::string title, std::string text, Widget consent) {
    return open_page(
        {std::move(title), std::move(text), {closing_item("Keep playing"), std::move(consent)}});
}

}  // namespace

bool changes_round(Action action) {
    constexpr std::array all{Action::retry,          Action::back_to_tee, Action::wind_speed,
                             Action::wind_direction, Action::resume,      Action::rescale,
                             Action::set_up,         Action::move_hole,   Action::next_terrain,
                             Action::open_file,      Action::editor};
    return std::ranges::count(all, action) > 0;
}

std::optional<Request> question_on_action(Action action, const Round& round,
                                          const LoadedCourse& loaded,
                                          std::function<Requests()> then) {
    if (!is_scored(round, loaded)) {
        return std::nullopt;
    }
    const char* cost = round.counts ? " The round will not count for your bests." : "";
    if (action == Action::back_to_tee &&
        std::ranges::any_of(round.hole().balls, &PlayerBall::strokes)) {
        return ask(fmt::format("Start hole {} again?", round.hole().number),
                   fmt::format("{} strokes on it will be wiped from the card.{}",
                               round.setup.players.size() == 1 ? "Your" : "Everyone's", cost),
                   closing_item("Wipe the hole", std::move(then)));
    }
    if (action == Action::retry && mulligan_ends_count(round)) {
        return ask("Take the stroke back?",
                   fmt::format("{}{}",
                               round.setup.rules.mulligans == 0 ? "It will be wiped from the card."
                                                                : "There is no mulligan left.",
                               cost),
                   closing_item("Take it back", std::move(then)));
    }
    const bool changes_wind = action == Action::wind_speed || action == Action::wind_direction;
    if (changes_wind && round.counts && has_begun(round)) {
        return ask("Change the wind?", fmt::format("Your score stays.{}", cost),
                   closing_item("Change it", std::move(then)));
    }
    return std::nullopt;
}

std::optional<Request> question_on_leaving(const Round& round, const LoadedCourse& loaded,
                                           bool is_saved, std::function<Requests()> then) {
    if (!is_scored(round, loaded) || !has_begun(round)) {
        return std::nullopt;
    }
    return ask("Leave this round?",
               is_saved ? "It is saved: Saved rounds, on the title screen, goes on with it."
                        : "It is not saved, so its card will be lost.",
               closing_item("Leave it", std::move(then)));
}

std::optional<Request> question_on_leaving_others(std::string cost,
                                                  std::function<Requests()> then) {
    if (cost.empty()) {
        return std::nullopt;
    }
    return ask("Leave this round?", std::move(cost), closing_item("Leave it", std::move(then)));
}

MenuPage drop_page(const Round& round, const BakedCourse& course, Units units,
                   const std::function<Requests(int option)>& take) {
    const bool dropped = was_dropped_for_penalty_area(round);
    MenuPage page{.title = "Take a drop",
                  .items = {closing_item(dropped ? "Keep this drop" : "Play it as it lies")}};
    int option = 0;
    for (const Drop& drop : drops_on_offer(round, course)) {
        const auto choose = [take, chosen = option++] { return take(chosen); };
        if (dropped && drop.penalty == 0 &&
            distance(drop.lie.position, round.ball().lie.position) < 1.0) {
            continue;
        }
        const std::string cost = drop.penalty > 0 ? fmt::format("+{}", drop.penalty)
                                 : drop.kind == DropKind::free_relief ? "free"
                                                                      : "no extra penalty";
        page.items.push_back(closing_item(std::string(describe(drop.kind)), choose, cost));
        page.items.back().detail = fmt::format(
            "{} to the pin, from the {}.",
            pin_legend(drop.lie.position, round.hole().cup, units, Yardstick::shot).heading,
            spaced(name_of(drop.lie.surface)));
    }
    return page;
}

}  // namespace lipout
