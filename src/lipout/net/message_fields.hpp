#pragma once

#include <lipout/net/messages.hpp>
#include <lipout/saves/setup_fields.hpp>

#include <array>
#include <string_view>

// The keys that messages and the host's journal share.

namespace lipout {

inline constexpr auto move_names = std::to_array<std::string_view>(
    {"strike", "drop", "place", "choose", "caddie", "pick_up", "mulligan", "next_hole"});
inline constexpr Allowed player_index{0, max_players - 1};
inline constexpr Allowed move_count{0, 10'000'000};

void describe(auto& fields, RoundMove& move) {
    fields("kind", move.kind, {.names = move_names});
    fields("player", move.player, player_index);
    if (move.kind == RoundMove::Kind::strike) {
        fields("club", move.club, {.names = club_codes});
        fields("launch", move.launch);
        fields("time", move.time, {0.0, 1e8});
    } else if (move.kind == RoundMove::Kind::place) {
        fields("at", move.at);
    }
    fields.usually("misread", move.is_misread, false);
    fields.usually("option", move.option, 0, saved_count);
}

void describe(auto& fields, Moved& moved) {
    fields("number", moved.number, move_count);
    fields("move", moved.move);
    fields("checksum", moved.checksum);
    fields.usually("last", moved.is_last, false);
}

void describe(auto& fields, RoundOpening& opening) {
    fields("players", opening.players);
    fields.usually("playing_handicaps", opening.playing_handicaps, {}, {-100'000, 100'000});
    fields.usually("stroke_indices", opening.stroke_indices, {}, saved_count);
    fields.usually("received", opening.received, {}, {-1000, 1000});
}

void describe(auto& fields, CourseTag& tag) {
    fields("name", tag.name);
    fields("title", tag.title);
    fields("sha256", tag.hash);
    fields("bytes", tag.bytes);
    fields("origin", tag.origin);
}

void describe(auto& fields, RoundTerms& terms) {
    fields("course", terms.course);
    describe(fields, terms.setup);
    fields("holes", terms.setup.holes, saved_count);
    fields("seed", terms.setup.seed);
    fields("seats", terms.seats, {1, max_players});
    fields("starts_when_full", terms.starts_when_full);
    fields("date", terms.date);
}

}  // namespace lipout
