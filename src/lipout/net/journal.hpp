#pragma once

#include <lipout/formats/text/file_version.hpp>
#include <lipout/net/messages.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What a host stores as it goes, a line at a time, so that it can be stopped at any moment. Each
// function gives one line, with its newline.

namespace lipout {

inline constexpr FileVersion journal_format{"lipout_hosting", "a hosted round", 1};

/// All that is chosen before the first guest comes.
struct HostSettings {
    RoundTerms terms;
    std::string code;  ///< That the link ends with.
    std::string address;
    int port = 0;
    std::string host_key;  ///< `sha256` of the key whose guest may give orders; empty for none.

    // For every player.
    std::optional<std::string> tees;  ///< Unless their seat was kept with others.
    std::optional<double> drag_scale;
    std::optional<double> lift_scale;
};

/// One player's place in the round.
struct TakenSeat {
    Player player;
    std::string key;  ///< `sha256` of its guest's; empty while it is free.
    bool is_removed = false;
};

struct Journal {
    HostSettings settings;
    std::vector<TakenSeat> seats;  ///< Empty until the round has begun.
    std::optional<RoundOpening> opening;
    std::vector<Moved> moves;
};

[[nodiscard]] std::string journal_header(HostSettings settings);
[[nodiscard]] std::string journal_start(std::vector<TakenSeat> seats, RoundOpening opening);
[[nodiscard]] std::string journal_seats(std::vector<TakenSeat> seats);
[[nodiscard]] std::string journal_move(Moved moved);

/// A line that was cut short is skipped, for nobody heard of it. Throws `Error`, naming `file`, if
/// a move is missing or the file is of a newer version.
[[nodiscard]] Journal parse_journal(std::string_view text, std::string_view file);

}  // namespace lipout
