#include <lipout/formats/tables/shot_table.hpp>

#include <lipout/core/error.hpp>
#include <lipout/formats/tables/club_names.hpp>
#include <lipout/formats/tables/headings.hpp>
#include <lipout/formats/tables/readings.hpp>
#include <lipout/formats/tables/workbook.hpp>
#include <lipout/text/delimited.hpp>
#include <lipout/text/lines.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <utility>

namespace lipout {
namespace {

constexpr std::size_t most_title_lines = 100;
constexpr std::size_t most_columns = 1000;
constexpr std::size_t sample_rows = 24;
constexpr std::size_t most_block_bytes = std::size_t{1} << 20;

/// Whether `text` holds nothing but separators and spaces.
bool is_empty_row(std::string_view text, char separator) {
    return std::ranges::all_of(
        text, [separator](char byte) { return byte == separator || byte == ' ' || byte == '"'; });
}

/// The text of a row that holds nothing else, or only a label before it: "Club: 7 Iron".
std::optional<std::string> title_in(std::string_view row, char separator) {
    constexpr std::size_t longest_title_row = 100 + most_columns * 3;
    std::vector<std::string_view> cells;
    split_cells(row.size() <= longest_title_row ? row : "", separator, cells);
    std::erase(cells, "");
    if (cells.empty() || cells.size() > 2 || cell_number(cells.back()) ||
        (cells.size() == 2 && heading_role(cells.front()) != HeadingRole::club)) {
        return std::nullopt;
    }
    return (cells.size() == 2 ? "club: " : "") + cell_text(cells.back());
}

std::optional<std::string> club_in_row(std::string_view row, char separator) {
    const std::optional<std::string> title = title_in(row, separator);
    return title ? club_in_title(*title) : std::nullopt;
}

/// Not a comment, nor a label with its value.
bool may_name_club(std::string_view title) {
    return title.find_first_of("#`:") == std::string_view::npos && !is_blank(title);
}

/// A quick test that spares most rows of shots from being cut up twice.
bool has_few_cells(std::string_view row, char separator) {
    int filled = 0;
    char previous = separator;
    for (std::size_t at = 0; at < row.size() && filled <= 2; ++at) {
        if (row[at] != ' ' && row[at] != '"') {
            filled += previous == separator && row[at] != separator ? 1 : 0;
            previous = row[at];
        }
    }
    return filled <= 2;
}

}  // namespace

ShotTable::ShotTable(ByteSource source, const std::string& file, const UnitHints& hints)
    : ShotTable(table_source(std::move(source), file), file, hints) {}

ShotTable::ShotTable(TableSource source, const std::string& file, const UnitHints& hints)
    : records_(std::move(source.text), file),
      club_(club_in_title(source.sheet).value_or("")),
      layout_(find_header(file)) {
    // A program that sends one row at a time is not kept waiting if the header leaves nothing open.
    while (ahead_.size() < sample_rows && (needs_sample(layout_) || records_.has_more_at_hand()) &&
           peek(ahead_.size()) != nullptr) {
    }
    const std::vector<Record> sample(ahead_.begin(), ahead_.end());
    layout_.findings = std::move(source.findings);
    layout_ = with_likely_units(std::move(layout_), sample, hints);
    // The first group of shots may have a title too, unless that would stand in a shot's column.
    after_empty_row_ = std::ranges::none_of(
        layout_.columns.values, [](const auto& column) { return column && column->index == 0; });
    look_for_clubs(sample);
}

void ShotTable::look_for_clubs(std::span<const Record> rows) {
    layout_.clubs_in_titles = !club_.empty();
    std::string unknown;
    for (const Record& row : rows) {
        const std::string title = title_in(row.text, layout_.separator).value_or("");
        layout_.clubs_in_titles = layout_.clubs_in_titles || club_in_title(title);
        unknown = &row == rows.data() && may_name_club(title) ? title : unknown;
    }
    if (!layout_.names_clubs() && !unknown.empty() && after_empty_row_) {
        layout_.findings.push_back(
            fmt::format("\"{}\" stands above the shots, but is no known club", excerpt(unknown)));
    }
}

std::vector<Record> ShotTable::next_rows(std::size_t most) {
    std::vector<Record> rows;
    std::size_t bytes = 0;
    while (rows.size() < most && bytes < most_block_bytes &&
           (rows.empty() || !ahead_.empty() || records_.has_more_at_hand())) {
        std::optional<Record> record = take();
        if (!record) {
            break;
        }
        const bool empty = is_empty_row(record->text, layout_.separator);
        if (empty || !(takes_header(*record) || takes_title(*record))) {
            after_empty_row_ = empty;
            club_is_new_ = club_is_new_ && empty;
            record->title = club_;
            record->other_header = other_header_;
            bytes += record->text.size();
            rows.push_back(std::move(*record));
        }
    }
    return rows;
}

std::optional<Record> ShotTable::read() {
    std::optional<Record> record = records_.next();
    if (std::optional<std::string> row = record ? row_within_cell(record->text) : std::nullopt) {
        record->text = std::move(*row);
    }
    return record;
}

/// Null past the end.
const Record* ShotTable::peek(std::size_t index) {
    while (ahead_.size() <= index) {
        std::optional<Record> record = read();
        if (!record) {
            return nullptr;
        }
        ahead_.push_back(std::move(*record));
    }
    return &ahead_[index];
}

std::optional<Record> ShotTable::take() {
    if (ahead_.empty()) {
        return read();
    }
    Record record = std::move(ahead_.front());
    ahead_.pop_front();
    return record;
}

/// Takes the next rows for units or for the rest of the headings, while something is left open.
TableLayout ShotTable::layout_under(const Record& header, char separator) {
    constexpr int most_rows_below = 3;
    std::vector<std::string_view> headings;
    split_cells(header.text, separator, headings);
    headings.resize(std::min(headings.size(), most_columns + 1));
    TableLayout layout = layout_from_header(headings);
    std::vector<std::string> notes(headings.size());
    std::vector<std::string_view> below;
    for (int row = 0; row < most_rows_below && layout.known_columns() > 0 &&
                      (layout.assumes_units() || !layout.lacking().empty()) && peek() != nullptr;
         ++row) {
        split_cells(peek()->text, separator, below);
        below.resize(headings.size());
        if (std::ranges::any_of(below, [](auto cell) { return cell_number(cell).has_value(); }) ||
            layout_from_header(below).lacking().empty()) {
            break;
        }
        for (std::size_t index = 0; index < notes.size(); ++index) {
            notes[index].append(" ").append(below[index]);
        }
        TableLayout fuller = layout_from_header(headings, notes);
        if (!holds_only_units(below) && fuller.lacking().size() >= layout.lacking().size() &&
            (fuller.assumes_units() || !layout.assumes_units())) {
            break;
        }
        layout = std::move(fuller);
        take();
    }
    layout.separator = separator;
    return layout;
}

TableLayout ShotTable::find_header(const std::string& file) {
    if (peek() == nullptr) {
        fail(file, "is empty, but a table of shots was expected");
    }
    std::optional<char> declared;
    TableLayout best;
    std::size_t best_line = 0;
    for (std::optional<Record> record = take(); record && record->line <= most_title_lines;
         record = take()) {
        // A spreadsheet may keep an old `sep=` line above rows that it saves another way.
        declared = declared ? declared : declared_separator(record->text);
        const char guessed = guess_separator(record->text);
        TableLayout layout = layout_under(*record, guessed);
        if (!layout.lacking().empty() && declared.value_or(',') != guessed) {
            TableLayout other = layout_under(*record, declared.value_or(','));
            layout = other.known_columns() > layout.known_columns() ? other : layout;
        }
        layout.file = file;
        if (layout.headings.size() > most_columns && layout.known_columns() > 0) {
            fail(at_line(file, record->line), "the header has more than the limit of {} columns",
                 most_columns);
        }
        if (layout.lacking().empty()) {
            return layout;
        }
        club_ = club_in_row(record->text, guessed).value_or(club_);
        if (layout.known_columns() > best.known_columns()) {
            best = std::move(layout);
            best_line = record->line;
        }
    }
    if (best_line == 0) {
        fail(file,
             "has no header in its first {} lines that names the ball speed, launch angle and "
             "spin, such as "
             "ball_speed_mph,launch_deg,direction_deg,spin_rpm,spin_axis_deg",
             most_title_lines);
    }
    const FieldInfo& lacking = info_of(best.lacking().front());
    fail(at_line(file, best_line), "the header has no column for the {}, such as {}_{}",
         lacking.words, lacking.name,
         column_unit(lacking.unit.dimension, best.holds_states() ? Units::metric : Units::imperial)
             .suffix);
}

/// Whether the row is a header again, as where two sessions were pasted together.
bool ShotTable::takes_header(const Record& record) {
    const auto digits =
        std::ranges::count_if(record.text, [](char byte) { return byte >= '0' && byte <= '9'; });
    if (10 * static_cast<std::size_t>(digits) > record.text.size()) {
        return false;
    }
    const TableLayout later = layout_under(record, layout_.separator);
    if (!later.lacking().empty()) {
        return false;
    }
    other_header_ = changes_columns(layout_, later) ? record.line : 0;
    return true;
}

/// A lone text is a comment if it is marked as one, and a title if an empty row sets it apart, the
/// header follows again, or the shots above it had one. Anywhere else it is a broken row.
bool ShotTable::is_caption(const Record& record) {
    const std::string_view text = record.text;
    const std::size_t end = std::min(text.find(layout_.separator), text.size());
    if (text.starts_with("# ") || text.starts_with("```")) {
        return true;
    }
    if (!is_empty_row(text.substr(end), layout_.separator) || cell_number(text.substr(0, end))) {
        return false;
    }
    if (after_empty_row_ || text.starts_with('#') || (!club_.empty() && !club_is_new_)) {
        return true;
    }
    std::vector<std::string_view> next;
    split_cells(peek() != nullptr ? peek()->text : std::string_view(), layout_.separator, next);
    return std::ranges::equal(next, layout_.headings);
}

/// Then a row that holds only a club is a shot of which nothing was measured.
bool ShotTable::next_row_names_club() {
    std::vector<std::string_view> next;
    if (!layout_.club_columns.empty() && peek() != nullptr) {
        split_cells(peek()->text, layout_.separator, next);
    }
    return std::ranges::any_of(layout_.club_columns, [&](std::size_t index) {
        return index < next.size() && !next[index].empty() &&
               next[index] != layout_.headings[index];
    });
}

/// Whether the row is a title or a comment, and no shot. Where titles name clubs, one that is not
/// known may be the golfer's own name for a club, and ends the last group either way.
bool ShotTable::takes_title(const Record& record) {
    if (!has_few_cells(record.text, layout_.separator)) {
        return (record.text.starts_with('#') || record.text.starts_with('`')) && is_caption(record);
    }
    const std::string title = title_in(record.text, layout_.separator).value_or("");
    if (std::optional<std::string> club = club_in_title(title); club && !next_row_names_club()) {
        club_ = std::move(*club);
        club_is_new_ = true;
        return true;
    }
    const bool caption = is_caption(record);
    if (caption && (layout_.clubs_in_titles || !club_.empty()) && !club_is_new_ &&
        may_name_club(title)) {
        club_ = excerpt(title);
    }
    return caption;
}

WholeTable read_shots(ByteSource source, const std::string& file, const UnitHints& hints) {
    constexpr std::size_t block = 1024;
    ShotTable table(std::move(source), file, hints);
    WholeTable whole{.layout = table.layout(),
                     .notes = assumptions_of(table.layout(), Concern::results_too)};
    Remarks remarks;
    for (auto rows = table.next_rows(block); !rows.empty(); rows = table.next_rows(block)) {
        std::ranges::move(parse_shots(whole.layout, rows, remarks),
                          std::back_inserter(whole.shots));
        if (whole.shots.size() > most_held_shots) {
            fail(file, "has more than {} shots, which is the limit", most_held_shots);
        }
    }
    std::ranges::move(remarks.lines(file), std::back_inserter(whole.notes));
    return whole;
}

}  // namespace lipout
