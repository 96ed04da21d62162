#pragma once

#include <lipout/context/loaded_course.hpp>
#include <lipout/play/round.hpp>
#include <lipout/shell/menu.hpp>

#include <functional>
#include <optional>
#include <string>

// What the player is asked before a score is lost. Practice and a bare terrain are for trying
// things out, so nothing is asked there.

namespace lipout {

struct Question {
    std::string title;
    std::string text;
    std::string consent;  ///< The label of the row that goes ahead.
};

/// For an action that takes strokes off the card, or takes the round out of the bests.
[[nodiscard]] std::optional<Question> question_on_action(Action action, const Round& round,
                                                         const LoadedCourse& loaded);

/// For leaving a round that is not over.
[[nodiscard]] std::optional<Question> question_on_leaving(const Round& round,
                                                          const LoadedCourse& loaded,
                                                          bool is_saved);

/// Opens a panel whose first row changes nothing, so that a stray key cannot agree.
[[nodiscard]] Request ask(const Question& question, std::function<Requests()> then);

/// The drops on offer to the player whose turn it is, with what each costs.
[[nodiscard]] MenuPage drop_page(const Round& round, const BakedCourse& course, Units units,
                                 const std::function<Requests(int option)>& take);

}  // namespace lipout
