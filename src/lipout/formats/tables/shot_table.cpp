#include <lipout/formats/tables/shot_table.hpp>

#include <lipout/core/error.hpp>
#include <lipout/formats/text/delimited.hpp>
#include <lipout/formats/text/lines.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace lipout {
namespace {

constexpr std::size_t most_title_lines = 100;

TableLayout find_header(RecordReader& records, const std::string& file) {
    std::optional<char> declared;
    TableLayout best;
    std::size_t best_line = 0;
    for (std::optional<Record> record = records.next(); record && record->line <= most_title_lines;
         record = records.next()) {
        declared = declared ? declared : declared_separator(record->text);
        TableLayout layout =
            layout_from_header(record->text, declared.value_or(guess_separator(record->text)));
        layout.file = file;
        if (layout.lacking().empty()) {
            return layout;
        }
        if (layout.known_columns() > best.known_columns()) {
            best = std::move(layout);
            best_line = record->line;
        }
    }
    if (best_line == 0) {
        fail(file,
             "has no header; expected ball_speed_mph,launch_deg,direction_deg,spin_rpm,"
             "spin_axis_deg or x_m,y_m,z_m,vx_mps,vy_mps,vz_mps");
    }
    fail(at_line(file, best_line), "the header has no column for the {}",
         info_of(best.lacking().front()).words);
}

/// The value of a field in SI; 0 if the table has no column for it. Throws `Error`.
double value_in(const TableLayout& layout, std::span<const std::string_view> cells, Field field) {
    const std::optional<Column>& column = layout.columns[field];
    if (!column) {
        return 0.0;
    }
    const FieldInfo& info = info_of(field);
    const std::string_view cell = column->index < cells.size() ? cells[column->index] : "";
    const std::optional<double> number = cell_number(cell);
    if (!number) {
        fail("", "{} is \"{}\", but must be a finite number", info.words, excerpt(cell));
    }
    const NamedUnit& usual = known_unit(info.unit);
    const double value = column->unit->to_si(*number);
    if (value < usual.to_si(info.least) || value > usual.to_si(info.most)) {
        fail("", "{} is {}, but must lie between {} and {}", info.words,
             column->unit->written(*number), usual.written(info.least), usual.written(info.most));
    }
    return value;
}

}  // namespace

ShotTable::ShotTable(ByteSource source, const std::string& file)
    : records_(std::move(source), file), layout_(find_header(records_, file)) {}

std::vector<Record> ShotTable::next_rows(std::size_t most) {
    std::vector<Record> rows;
    while (rows.size() < most && (rows.empty() || records_.has_more_at_hand())) {
        std::optional<Record> record = records_.next();
        if (!record) {
            break;
        }
        rows.push_back(std::move(*record));
    }
    return rows;
}

std::vector<TableShot> parse_shots(const TableLayout& layout, std::span<const Record> rows) {
    std::vector<TableShot> shots;
    shots.reserve(rows.size());
    std::vector<std::string_view> cells;
    const auto value = [&](Field field) { return value_in(layout, cells, field); };
    for (const Record& row : rows) {
        split_cells(row.text, layout.separator, cells);
        if (std::ranges::all_of(cells, &std::string_view::empty) ||
            std::ranges::equal(cells, layout.headings)) {
            continue;
        }
        TableShot shot{.line = row.line};
        try {
            if (layout.holds_states()) {
                shot.state = Ball{{value(Field::x), value(Field::y), value(Field::z)},
                                  {value(Field::vx), value(Field::vy), value(Field::vz)},
                                  {value(Field::wx), value(Field::wy), value(Field::wz)}};
            } else {
                shot.launch = {value(Field::ball_speed), value(Field::launch),
                               value(Field::direction), value(Field::spin),
                               value(Field::spin_axis)};
            }
        } catch (const Error& problem) {
            shot.problem = fmt::format("{}: {}", at_line(layout.file, row.line), problem.what());
        }
        shots.push_back(std::move(shot));
    }
    return shots;
}

}  // namespace lipout
