#pragma once

#include <lipout/context/loaded_course.hpp>
#include <lipout/play/round.hpp>
#include <lipout/shell/menu.hpp>

#include <functional>
#include <optional>

// What the player is asked before a score is lost; `then` runs if they agree. Practice and a bare
// terrain are for trying things out, so nothing is asked there.

namespace lipout {

/// For an action that takes strokes off the card, or takes the round out of the bests.
[[nodiscard]] std::optional<Request> question_on_action(Action action, const Round& round,
                                                        const LoadedCourse& loaded,
                                                        std::function<Requests()> then);

/// For leaving a round that is not over.
[[nodiscard]] std::optional<Request> question_on_leaving(const Round& round,
                                                         const LoadedCourse& loaded, bool is_saved,
                                                         std::function<Requests()> then);

/// Whether it would change the round for everyone. Over a network, only a mulligan may.
[[nodiscard]] bool changes_round(Action action);

/// Before a round over a network is left. There is none if leaving has no `cost`.
[[nodiscard]] std::optional<Request> question_on_leaving_others(std::string cost,
                                                                std::function<Requests()> then);

/// The drops on offer to the player whose turn it is, with what each costs.
[[nodiscard]] MenuPage drop_page(const Round& round, const BakedCourse& course, Units units,
                                 const std::function<Requests(int option)>& take);

}  // namespace lipout
