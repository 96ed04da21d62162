#pragma once

#include <lipout/net/course_tag.hpp>
#include <lipout/net/shared_round.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

// What a host and its guests say, a JSON object to a message: docs/network-protocol.md.

namespace lipout {

inline constexpr int protocol_version = 1;
[[nodiscard]] std::string_view program_version();

inline constexpr std::size_t longest_guest_message = 4096;    ///< Bytes.
inline constexpr std::size_t longest_host_message = 262'144;  ///< Bytes.
inline constexpr std::size_t course_part_bytes = 131'072;

/// A host sends no more moves than this past the last that a guest said it has.
inline constexpr int moves_in_flight = 256;

// From a guest.

/// What a guest is sent of the round.
enum class GuestView : std::uint8_t {
    moves,   ///< It has the rules and the ball, and plays them itself.
    events,  ///< Those of `lipout round`.
    board,   ///< The card and where the balls lie, for a page.
};

struct Hello {
    int protocol = protocol_version;
    std::optional<std::string> version;  ///< Of Lipout, if the guest is one.
    GuestView view = GuestView::moves;
    std::vector<Player> players;  ///< None for a spectator.
    std::string key;              ///< A secret of the guest's, to which its seats are then tied.
    std::string run;              ///< Differs between two programs that have one key.
    bool is_ready = false;
    int moves = 0;  ///< That it has already.
};

struct SetReady {
    bool is_ready = true;
};

struct AskForCourse {
    std::uint64_t from = 0;  ///< Bytes.
};

struct HaveMoves {
    int moves = 0;
};

struct MakeMove {
    RoundMove move;
    int seen = 0;  ///< How many moves the round had when this one was chosen.
};

/// Only from whoever hosts.
struct HostOrder {
    enum class Kind : std::uint8_t {
        start,
        pass_over,  ///< For the present hole.
        remove,
        free_seat,  ///< For whoever next joins under that name.
        move_up,    ///< In the order of play, which makes the teams.
    };

    Kind kind = Kind::start;
    std::string player;
    std::optional<int> hole;  ///< The number of the only one on which to pass over.
};

/// A line of `lipout round`, which takes the round to be understood.
struct ScriptLine {
    std::string line;
    std::optional<std::string> player;  ///< Its `for`.
};

using GuestMessage =
    std::variant<Hello, SetReady, AskForCourse, HaveMoves, MakeMove, HostOrder, ScriptLine>;

// From the host.

/// What is to be played.
struct RoundTerms {
    CourseTag course;
    RoundSetup setup;  ///< Its players are those for whom seats are kept, by name.
    int seats = max_players;
    bool starts_when_full = false;  ///< Otherwise whoever hosts says when.
    std::string date;               ///< As 2026-05-31.
};

struct Welcome {
    std::string version;
    RoundTerms terms;
    std::vector<std::string> names;  ///< Of the guest's own players.
    bool is_host = false;            ///< It may give orders.
    int moves = 0;                   ///< That the round has so far.
};

enum class SeatState : std::uint8_t { free, not_ready, ready, away, removed };

struct LobbySeat {
    Player player;
    SeatState state = SeatState::free;

    bool operator==(const LobbySeat&) const = default;
};

/// Who is there, before the round and during it.
struct Lobby {
    std::vector<LobbySeat> seats;
    int spectators = 0;

    bool operator==(const Lobby&) const = default;
};

/// A sentence for each player who has come or gone.
[[nodiscard]] std::vector<std::string> changes_between(const Lobby& before, const Lobby& after);

struct CoursePart {
    std::uint64_t from = 0;
    std::vector<std::string> base64;  ///< In lines, for no text in a message is long.

    [[nodiscard]] static CoursePart of(std::uint64_t from, std::string_view bytes);

    /// None if it is not base 64.
    [[nodiscard]] std::optional<std::string> bytes() const;
};

struct Moved {
    int number = 1;  ///< From 1.
    RoundMove move;
    std::string checksum;  ///< Of the round after it.
    bool is_last = false;
};

struct Refusal {
    std::string reason;
    std::optional<int> player;  ///< Whose move it was, if it was one.
};

struct Goodbye {
    std::string reason;
    bool may_return = false;  ///< Another try may do better.
};

using HostMessage = std::variant<Welcome, Lobby, CoursePart, RoundOpening, Moved, Refusal, Goodbye>;

[[nodiscard]] std::string guest_text(GuestMessage message);
[[nodiscard]] std::string host_text(HostMessage message);

// These throw `Error`, naming `where`. Words that are to be shown come out fit for that.

[[nodiscard]] GuestMessage parse_guest_message(std::string_view text, std::string_view where);
[[nodiscard]] HostMessage parse_host_message(std::string_view text, std::string_view where);

/// Throws `Error`, naming `where`, unless a player may be called so.
void check_player_name(std::string_view name, std::string_view where);

}  // namespace lipout
