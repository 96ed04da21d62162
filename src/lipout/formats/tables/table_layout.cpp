#include <lipout/formats/tables/table_layout.hpp>

#include <lipout/formats/tables/club_columns.hpp>
#include <lipout/formats/tables/headings.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/formats/text/plain_text.hpp>
#include <lipout/text/strings.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace lipout {
namespace {

void place_fields(std::span<const std::string> notes, TableLayout& layout) {
    PerField<int> ranks;
    for (std::size_t index = 0; index < layout.headings.size(); ++index) {
        const std::string& heading = layout.headings[index];
        const std::optional<HeadingMatch> match =
            match_heading(index < notes.size() ? heading + " [" + notes[index] + ']' : heading);
        if (match && (!layout.columns[match->field] || match->rank < ranks[match->field])) {
            const bool unnamed = match->unit == nullptr;
            layout.columns[match->field] = {index,
                                            unnamed ? &info_of(match->field).unit : match->unit,
                                            unnamed, match->left_is_positive};
            ranks[match->field] = match->rank;
        }
    }
}

void place_other_columns(std::span<const std::string> notes, TableLayout& layout) {
    for (std::size_t index = 0; index < layout.headings.size(); ++index) {
        const std::string& heading = layout.headings[index];
        const std::string whole = heading + ' ' + (index < notes.size() ? notes[index] : "");
        if (bare_letters(whole).empty() ||
            std::ranges::any_of(layout.columns.values, [index](const auto& column) {
                return column && column->index == index;
            })) {
            continue;
        }
        const HeadingRole role = heading_role(whole);
        if (const std::optional<std::size_t> figure = club_figure_named(heading)) {
            layout.club_figure_columns.emplace_back(index, *figure);
        } else if (role == HeadingRole::club) {
            layout.club_columns.push_back(index);
        } else if (role == HeadingRole::conditions && !layout.conditions_column) {
            layout.conditions_column = index;
        } else if (role == HeadingRole::unknown || role == HeadingRole::conditions) {
            layout.unused_columns.push_back(index);
        }
    }
}

std::string quoted_heading(const TableLayout& layout, std::size_t index) {
    return fmt::format("\"{}\"", excerpt(layout.headings[index]));
}

/// Such as `"Carry" in yd`.
std::vector<std::string> guessed_units(const TableLayout& layout, Concern concern) {
    std::vector<std::string> guesses;
    for (const FieldInfo& info : all_fields()) {
        const std::optional<Column>& column = layout.columns[info.field];
        const bool matters =
            concern != Concern::launches || std::ranges::count(result_fields, info.field) == 0;
        if (column && column->unit_assumed && matters && has_rival_units(info.unit.dimension)) {
            // The game's font has no Japanese or Korean.
            const std::string heading = quoted_heading(layout, column->index);
            const bool is_drawn =
                std::ranges::all_of(heading, [](unsigned char byte) { return byte < 0xE3; });
            guesses.push_back(fmt::format("{} in {}",
                                          is_drawn ? heading : fmt::format("the {}", info.words),
                                          column->unit->symbol));
        }
    }
    return guesses;
}

std::string unused_columns_note(const TableLayout& layout) {
    std::vector<std::string> names;
    names.reserve(layout.unused_columns.size());
    for (const std::size_t index : layout.unused_columns) {
        names.push_back(layout.headings[index].empty() ? fmt::format("number {}", index + 1)
                                                       : quoted_heading(layout, index));
    }
    return fmt::format("{}: left out the column{} {}", layout.file, names.size() > 1 ? "s" : "",
                       fmt::join(names, ", "));
}

/// Keeps the columns of one kind of row: a whole state if there is one, and else a launch.
void drop_other_kind(TableLayout& layout) {
    const std::span launch(&layout.columns[Field::ball_speed], &layout.columns[Field::x]);
    const std::span state(&layout.columns[Field::x], &layout.columns[Field::carry]);
    const bool states =
        layout.holds_states() && (layout.lacking().empty() || !layout.columns[Field::launch]);
    std::ranges::fill(states ? launch : state, std::nullopt);
}

}  // namespace

std::vector<Field> TableLayout::lacking() const {
    std::vector<Field> fields =
        holds_states() ? std::vector{Field::x, Field::y, Field::z, Field::vx, Field::vy, Field::vz}
                       : std::vector{Field::ball_speed, Field::launch,
                                     columns[Field::back_spin] ? Field::back_spin : Field::spin};
    std::erase_if(fields, [this](Field field) { return columns[field].has_value(); });
    return fields;
}

std::optional<Field> TableLayout::vague_side() const {
    const Field field = columns[Field::side] ? Field::side : Field::total_side;
    const bool vague = columns[Field::total] && columns[field] &&
                       !(columns[Field::side] && columns[Field::total_side]) &&
                       bare_letters(headings[columns[field]->index]).starts_with("offline");
    return vague ? std::optional(field) : std::nullopt;
}

std::size_t TableLayout::known_columns() const {
    return std::ranges::count_if(columns.values,
                                 [](const auto& column) { return column.has_value(); });
}

bool TableLayout::assumes_units() const {
    return std::ranges::any_of(columns.values,
                               [](const auto& column) { return column && column->unit_assumed; });
}

TableLayout layout_from_header(std::span<const std::string_view> headings,
                               std::span<const std::string> notes) {
    TableLayout layout{.headings = {headings.begin(), headings.end()}};
    place_fields(notes, layout);
    drop_other_kind(layout);
    if (layout.lacking().empty()) {
        place_other_columns(notes, layout);
    }
    return layout;
}

bool changes_columns(const TableLayout& layout, const TableLayout& later) {
    return std::ranges::any_of(all_fields(), [&](const FieldInfo& info) {
        const std::optional<Column>& was = layout.columns[info.field];
        const std::optional<Column>& is = later.columns[info.field];
        return was && is &&
               (was->index != is->index || (!is->unit_assumed && is->unit != was->unit));
    });
}

std::vector<std::string> assumptions_of(const TableLayout& layout, Concern concern) {
    const std::vector<std::string> guesses = guessed_units(layout, concern);
    std::vector<std::string> lines;
    lines.reserve(layout.findings.size());
    for (const std::string& finding : layout.findings) {
        lines.push_back(layout.file + ": " + finding);
    }
    if (!guesses.empty()) {
        lines.push_back(fmt::format("{}: no unit is given, so assumed {}", layout.file,
                                    fmt::join(guesses, ", ")));
    }
    if (!layout.holds_states() && !layout.columns[Field::direction]) {
        lines.push_back(layout.file + ": no column for the launch direction, so assumed 0°");
    }
    if (!layout.holds_states() && !layout.columns[Field::spin_axis] &&
        !layout.columns[Field::side_spin]) {
        lines.push_back(layout.file + ": no column for the spin axis or sidespin, so assumed 0°");
    }
    if (const std::optional<Field> side = layout.vague_side();
        side && concern != Concern::launches) {
        lines.push_back(fmt::format("{}: \"{}\" fits best as where the ball {}", layout.file,
                                    excerpt(layout.headings[layout.columns[*side]->index]),
                                    side == Field::side ? "landed" : "stopped"));
    }
    if (const std::optional<Column>& side = layout.columns[Field::side_spin];
        side && side->sign_inferred) {
        lines.push_back(layout.file + ": going by the results, positive sidespin curves left");
    }
    const std::optional<Column>& wind = layout.columns[Field::wind_from];
    if (wind && !lowercase(layout.headings[wind->index]).starts_with("wind_from")) {
        lines.push_back(fmt::format(
            "{}: assumed that {} is where the wind comes from: 0° in the face, 90° from the right",
            layout.file, quoted_heading(layout, wind->index)));
    }
    if (const std::optional<Column>& cross = layout.columns[Field::cross_wind]) {
        lines.push_back(fmt::format("{}: assumed that {} is positive from the right", layout.file,
                                    quoted_heading(layout, cross->index)));
    }
    if (!layout.unused_columns.empty()) {
        lines.push_back(unused_columns_note(layout));
    }
    return lines;
}

}  // namespace lipout
