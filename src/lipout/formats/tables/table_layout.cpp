#include <lipout/formats/tables/table_layout.hpp>

#include <lipout/formats/text/delimited.hpp>
#include <lipout/formats/text/strings.hpp>

#include <algorithm>

namespace lipout {

std::vector<Field> TableLayout::lacking() const {
    std::vector<Field> fields =
        holds_states() ? std::vector{Field::x, Field::y, Field::z, Field::vx, Field::vy, Field::vz}
                       : std::vector{Field::ball_speed, Field::launch, Field::spin};
    std::erase_if(fields, [this](Field field) { return columns[field].has_value(); });
    return fields;
}

std::size_t TableLayout::known_columns() const {
    return field_count -
           std::ranges::count(columns.values, false, &std::optional<Column>::has_value);
}

TableLayout layout_from_header(std::string_view line, char separator) {
    std::vector<std::string_view> cells;
    split_cells(line, separator, cells);
    TableLayout layout{.separator = separator, .headings = {cells.begin(), cells.end()}};
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const std::string_view heading = cells[index];
        const std::size_t suffix = heading.rfind('_');
        for (const FieldInfo& info : all_fields()) {
            const NamedUnit* unit =
                find_unit(known_unit(info.unit).dimension, heading.substr(suffix + 1));
            if (unit != nullptr && equal_ignoring_case(heading.substr(0, suffix), info.name)) {
                layout.columns[info.field] = Column{index, std::string(heading), unit};
            }
        }
    }
    return layout;
}

}  // namespace lipout
