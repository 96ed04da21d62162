#include <lipout/net/messages.hpp>

#include <lipout/core/error.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/net/message_fields.hpp>
#include <lipout/text/base64.hpp>
#include <lipout/text/strings.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <type_traits>
#include <utility>

namespace lipout {
namespace {

// In the order of the variants and the enumerators.
constexpr auto guest_verbs =
    std::to_array<std::string_view>({"hello", "ready", "course", "have", "move"});
constexpr auto order_verbs =
    std::to_array<std::string_view>({"start", "pass_over", "remove", "free_seat", "move_up"});
constexpr auto host_events = std::to_array<std::string_view>(
    {"welcome", "lobby", "course", "start", "move", "refused", "goodbye"});
constexpr auto view_names = std::to_array<std::string_view>({"moves", "events", "board"});
constexpr auto seat_state_names =
    std::to_array<std::string_view>({"free", "not_ready", "ready", "away", "removed"});

}  // namespace

void describe(auto& fields, Hello& hello) {
    fields("protocol", hello.protocol);
    fields("version", hello.version);
    if (hello.protocol != protocol_version) {
        return;  // The other keys may mean something else there.
    }
    fields("view", hello.view, {.names = view_names});
    fields.usually("players", hello.players, {});
    fields.usually("key", hello.key, "");
    fields.usually("run", hello.run, "");
    fields.usually("ready", hello.is_ready, false);
    fields.usually("moves", hello.moves, 0, move_count);
}

void describe(auto& fields, SetReady& message) {
    fields.usually("ready", message.is_ready, true);
}

void describe(auto& fields, AskForCourse& message) {
    fields("from", message.from);
}

void describe(auto& fields, HaveMoves& message) {
    fields("moves", message.moves, move_count);
}

void describe(auto& fields, MakeMove& message) {
    fields("move", message.move);
    fields("seen", message.seen, move_count);
}

void describe(auto& fields, HostOrder& order) {
    fields("do", order.kind, {.names = order_verbs});
    if (order.kind != HostOrder::Kind::start) {
        fields("player", order.player);
    }
    if (order.kind == HostOrder::Kind::pass_over) {
        fields("hole", order.hole, saved_count);
    }
}

void describe(auto& fields, ScriptLine& message) {
    fields("for", message.player);
}

void describe(auto& fields, Welcome& welcome) {
    fields("version", welcome.version);
    if (welcome.version != program_version()) {
        return;
    }
    describe(fields, welcome.terms);
    fields("names", welcome.names);
    fields("is_host", welcome.is_host);
    fields("moves", welcome.moves, move_count);
}

void describe(auto& fields, LobbySeat& seat) {
    describe(fields, seat.player);
    fields("state", seat.state, {.names = seat_state_names});
}

void describe(auto& fields, Lobby& lobby) {
    fields("seats", lobby.seats);
    fields("spectators", lobby.spectators, saved_count);
}

void describe(auto& fields, CoursePart& part) {
    fields("from", part.from);
    fields("base64", part.base64);
}

void describe(auto& fields, Refusal& refusal) {
    fields("reason", refusal.reason);
    fields("player", refusal.player, player_index);
}

void describe(auto& fields, Goodbye& goodbye) {
    fields("reason", goodbye.reason);
    fields.usually("may_return", goodbye.may_return, false);
}

namespace {

template <typename Variant>
std::string tagged_text(std::string_view key, std::string_view name, Variant& message) {
    JsonWriter fields;
    std::string tag(name);
    fields(key, tag);
    std::visit([&fields](auto& kind) { describe(fields, kind); }, message);
    return dump_json(fields.object());
}

/// The alternative at `index`, read from `fields`.
template <typename Variant, std::size_t Index = 0>
Variant read_alternative(const JsonReader& fields, std::size_t index) {
    if constexpr (Index + 1 < std::variant_size_v<Variant>) {
        if (index != Index) {
            return read_alternative<Variant, Index + 1>(fields, index);
        }
    }
    std::variant_alternative_t<Index, Variant> message;
    describe(fields, message);
    return message;
}

Json parse_message(std::string_view text, std::size_t most_bytes, std::string_view where) {
    if (text.size() > most_bytes) {
        fail(where, "is longer than the limit of {} bytes", most_bytes);
    }
    return parse_json_line(text, where);
}

/// A profile is of one computer, so no message may name one.
void check_player(Player& player, std::string_view where) {
    check_player_name(player.name, where);
    player.tees = excerpt(player.tees, 200);
    player.profile.reset();
}

void check_players(std::vector<Player>& players, std::string_view where) {
    if (players.size() > max_players) {
        fail(where, "has {} players, but a round has at most {}", players.size(), max_players);
    }
    for (Player& player : players) {
        check_player(player, where);
    }
}

/// A guest trusts its host no more than it does a file.
struct HostMessageChecker {
    std::string_view where;

    void operator()(Welcome& welcome) const {
        constexpr std::size_t most_holes = 999;
        RoundTerms& terms = welcome.terms;
        if (terms.course.bytes > largest_shared_course || terms.setup.holes.size() > most_holes) {
            fail(where, "its course is larger than the limit of {} MB and {} holes",
                 largest_shared_course >> 20, most_holes);
        }
        check_players(terms.setup.players, where);
        for (std::string* text : {&welcome.version, &terms.course.name, &terms.course.title,
                                  &terms.course.hash, &terms.date}) {
            *text = excerpt(*text, 80);
        }
    }
    void operator()(Lobby& lobby) const {
        lobby.seats.resize(std::min<std::size_t>(lobby.seats.size(), max_players));
        for (LobbySeat& seat : lobby.seats) {
            check_player(seat.player, where);
        }
    }
    void operator()(RoundOpening& opening) const { check_players(opening.players, where); }
    void operator()(Refusal& refusal) const { refusal.reason = excerpt(refusal.reason, 300); }
    void operator()(Goodbye& goodbye) const { goodbye.reason = excerpt(goodbye.reason, 300); }
    void operator()(CoursePart& /*part*/) const {}
    void operator()(Moved& /*moved*/) const {}
};

}  // namespace

std::string_view program_version() {
    return LIPOUT_VERSION;
}

CoursePart CoursePart::of(std::uint64_t from, std::string_view bytes) {
    constexpr std::size_t line_bytes = 3000;
    CoursePart part{from};
    for (std::size_t first = 0; first < bytes.size(); first += line_bytes) {
        part.base64.push_back(encode_base64(bytes.substr(first, line_bytes)));
    }
    return part;
}

std::optional<std::string> CoursePart::bytes() const {
    return decode_base64(fmt::format("{}", fmt::join(base64, "")));
}

std::string guest_text(GuestMessage message) {
    if (auto* script = std::get_if<ScriptLine>(&message)) {
        return std::move(script->line);
    }
    // An order writes its own verb.
    return tagged_text(
        "do", message.index() < guest_verbs.size() ? guest_verbs[message.index()] : "", message);
}

std::string host_text(HostMessage message) {
    return tagged_text("event", host_events[message.index()], message);
}

GuestMessage parse_guest_message(std::string_view text, std::string_view where) {
    const Json json = parse_message(text, longest_guest_message, where);
    const JsonReader fields(json, where, "the command");
    std::string verb;
    fields("do", verb);
    auto index =
        static_cast<std::size_t>(std::ranges::find(guest_verbs, verb) - guest_verbs.begin());
    index += index == guest_verbs.size() && std::ranges::count(order_verbs, verb) == 0 ? 1 : 0;
    auto message = read_alternative<GuestMessage>(fields, index);
    if (auto* hello = std::get_if<Hello>(&message)) {
        check_players(hello->players, where);
    } else if (auto* script = std::get_if<ScriptLine>(&message)) {
        script->line = text;
    }
    return message;
}

HostMessage parse_host_message(std::string_view text, std::string_view where) {
    enum class EventIndex : std::uint8_t {};
    const Json json = parse_message(text, longest_host_message, where);
    const JsonReader fields(json, where, "the message");
    EventIndex index{};
    fields("event", index, {.names = host_events});
    auto message = read_alternative<HostMessage>(fields, static_cast<std::size_t>(index));
    std::visit(HostMessageChecker{where}, message);
    return message;
}

std::vector<std::string> changes_between(const Lobby& before, const Lobby& after) {
    const auto state_in = [](const Lobby& lobby, const std::string& name) {
        const auto seat = std::ranges::find_if(
            lobby.seats, [&name](const LobbySeat& one) { return one.player.name == name; });
        const SeatState state = seat == lobby.seats.end() ? SeatState::free : seat->state;
        return state == SeatState::not_ready ? SeatState::ready : state;
    };
    std::vector<std::string> news;
    for (const Lobby* lobby : {&before, &after}) {
        for (const LobbySeat& seat : lobby->seats) {
            const SeatState was = state_in(before, seat.player.name);
            const SeatState is = state_in(after, seat.player.name);
            if (was == is || (was == SeatState::free) != (lobby == &after)) {
                continue;
            }
            news.push_back(seat.player.name + (is == SeatState::free      ? " has left"
                                               : is == SeatState::removed ? " was removed"
                                               : is == SeatState::away
                                                   ? " is away, and keeps the seat"
                                               : was == SeatState::away ? " is back"
                                                                        : " has joined"));
        }
    }
    return news;
}

void check_player_name(std::string_view name, std::string_view where) {
    constexpr std::size_t longest = 24;  // Characters.
    if (name.empty() || trim(name) != name || excerpt(name, longest) != name ||
        name.find_first_of(",:") != std::string_view::npos) {
        fail(where, "the name is \"{}\", but needs 1 to {} characters, with no comma or colon",
             excerpt(name), longest);
    }
}

}  // namespace lipout
