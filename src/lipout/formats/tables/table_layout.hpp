#pragma once

#include <lipout/formats/tables/shot_fields.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lipout {

struct Column {
    std::size_t index = 0;
    std::string heading;  ///< As the file has it.
    const NamedUnit* unit = nullptr;
};

/// Where a table keeps each field, and in what unit.
struct TableLayout {
    std::string file;
    char separator = ',';
    std::vector<std::string> headings;
    PerField<std::optional<Column>> columns;

    /// Whether the rows are states of a ball rather than launches.
    [[nodiscard]] bool holds_states() const { return columns[Field::vx].has_value(); }

    /// The fields that the rows need and no column gives.
    [[nodiscard]] std::vector<Field> lacking() const;

    [[nodiscard]] std::size_t known_columns() const;
};

/// The layout that `line` would give if it were the header.
[[nodiscard]] TableLayout layout_from_header(std::string_view line, char separator);

}  // namespace lipout
