#pragma once

#include <lipout/formats/tables/shot_fields.hpp>
#include <lipout/formats/tables/shot_row.hpp>
#include <lipout/formats/tables/table_shot.hpp>

#include <span>
#include <string>
#include <vector>

namespace lipout {

/// The figure of a row that answers to one of `result_fields`.
[[nodiscard]] double result_in(const ShotRow& row, Field result);

/// One result of every shot for which a file gives it, in SI.
struct Agreement {
    Field result = Field::carry;
    std::vector<Vec2> pairs;  ///< The file's figure, then the simulated one. Never empty.

    [[nodiscard]] double mean_absolute_error() const;
    [[nodiscard]] double bias() const;  ///< Simulated minus the file's, on average.
};

struct Comparison {
    std::size_t shots = 0;  ///< That have at least one result.
    std::vector<Agreement> results;
};

/// `rows` holds the simulated row of each of `shots`.
[[nodiscard]] Comparison compare(std::span<const TableShot> shots, std::span<const ShotRow> rows);

/// `shots`, and then `mae`, `bias` and `count`, each by the name of the column.
[[nodiscard]] Json comparison_json(const Comparison& comparison, Units units);
[[nodiscard]] std::string comparison_text(const Comparison& comparison, Units units);

}  // namespace lipout
