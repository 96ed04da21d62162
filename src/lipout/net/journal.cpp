#include <lipout/net/journal.hpp>

#include <lipout/core/error.hpp>
#include <lipout/net/message_fields.hpp>
#include <lipout/saves/stored_file.hpp>
#include <lipout/text/lines.hpp>

#include <utility>

namespace lipout {

void describe(auto& fields, HostSettings& settings) {
    fields("terms", settings.terms);
    fields("code", settings.code);
    fields("address", settings.address);
    fields("port", settings.port, {0, 65'535});
    fields("host_key", settings.host_key);
    fields("tees", settings.tees);
    fields("drag_scale", settings.drag_scale, saved_ball_scale);
    fields("lift_scale", settings.lift_scale, saved_ball_scale);
}

void describe(auto& fields, TakenSeat& seat) {
    describe(fields, seat.player);
    fields("key", seat.key);
    fields.usually("removed", seat.is_removed, false);
}

namespace {

struct JournalEntry {
    std::optional<std::vector<TakenSeat>> seats;
    std::optional<RoundOpening> opening;
    std::optional<Moved> moved;
};

void describe(auto& fields, JournalEntry& entry) {
    fields("seats", entry.seats);
    fields("start", entry.opening);
    fields("moved", entry.moved);
}

void add_entry(Journal& journal, JournalEntry entry, const std::string& where) {
    journal.seats = std::move(entry.seats).value_or(journal.seats);
    journal.opening = entry.opening ? entry.opening : journal.opening;
    if (!journal.opening || journal.opening->players.size() != journal.seats.size()) {
        fail(where, "comes before the start of the round, or has other players");
    }
    if (entry.moved && entry.moved->number != std::ssize(journal.moves) + 1) {
        fail(where, "has move {}, but {} was to come", entry.moved->number,
             journal.moves.size() + 1);
    }
    if (entry.moved) {
        journal.moves.push_back(std::move(*entry.moved));
    }
}

}  // namespace

std::string journal_header(HostSettings settings) {
    return stored_text(journal_format, settings);
}

std::string journal_start(std::vector<TakenSeat> seats, RoundOpening opening) {
    return stored_line(JournalEntry{std::move(seats), std::move(opening)});
}

std::string journal_seats(std::vector<TakenSeat> seats) {
    return stored_line(JournalEntry{std::move(seats)});
}

std::string journal_move(Moved moved) {
    return stored_line(JournalEntry{.moved = std::move(moved)});
}

Journal parse_journal(std::string_view text, std::string_view file) {
    Lines lines(text);
    Journal journal{parse_stored<HostSettings>(journal_format, lines.next().value_or(""), file)};
    while (const std::optional<std::string_view> line = lines.next()) {
        if (!Json::accept(*line)) {
            continue;
        }
        const std::string where = at_line(file, lines.number());
        add_entry(journal, parse_stored_line<JournalEntry>(*line, where), where);
    }
    return journal;
}

}  // namespace lipout
