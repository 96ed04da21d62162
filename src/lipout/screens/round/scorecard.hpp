#pragma once

#include <lipout/context/round_keeper.hpp>
#include <lipout/shell/widgets.hpp>

#include <functional>
#include <string>
#include <vector>

namespace lipout {

struct Scorecard {
    std::string title;
    const Round* round = nullptr;
    bool has_statistics = true;      ///< Putts, fairways and greens.
    std::vector<std::string> notes;  ///< Lines under the table.
    std::vector<Widget> choices;     ///< Buttons along the foot; Esc takes the first.
};

/// With a button that closes it. The `round` must outlive it.
[[nodiscard]] Scorecard scorecard_of(const Round& round, const LoadedCourse& loaded,
                                     const RoundKeeper& keeper, Units units);

/// Opens the card as a panel, made afresh each tick as a menu is. It shows up to 18 holes at a
/// time.
[[nodiscard]] Request open_scorecard(std::function<Scorecard()> card);

}  // namespace lipout
