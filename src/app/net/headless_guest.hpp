#pragma once

#include <lipout/net/link.hpp>
#include <lipout/play/round.hpp>

#include <optional>
#include <string>
#include <vector>

namespace lipout {

struct HeadlessVisit {
    RoundLink link;
    std::vector<Player> players;  ///< All people, who send lines, or all the computer's; or none.
    std::optional<std::string> file;  ///< For the round; else it goes among those of the game.
    std::optional<double> patience;   ///< Seconds to go on trying to reach the host.
    double pace = 0.0;                ///< Seconds between two moves of the computer.
};

/// Plays, and prints the events, until the round or the input ends. Throws `Error` if the host
/// refuses, or cannot be reached.
void join_headless(const HeadlessVisit& visit);

}  // namespace lipout
