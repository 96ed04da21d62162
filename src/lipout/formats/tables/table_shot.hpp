#pragma once

#include <lipout/formats/tables/remarks.hpp>
#include <lipout/formats/tables/table_layout.hpp>
#include <lipout/formats/tables/weather.hpp>
#include <lipout/formats/text/records.hpp>
#include <lipout/physics/ball.hpp>
#include <lipout/play/club_data.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace lipout {

enum class RowStatus : std::uint8_t {
    playable,
    missing,  ///< The monitor did not measure something that the shot needs.
    error,    ///< A cell is malformed or impossible.
};

/// One row of a table of shots, in SI.
struct TableShot {
    std::size_t line = 0;
    RowStatus status = RowStatus::playable;
    std::string problem;  ///< Unless it is playable: why not, with the file and line.

    Launch launch;              ///< Its heading is from the target line.
    std::optional<Ball> state;  ///< In place of `launch`, in the file's own coordinates.
    std::string club;           ///< As the file names it.
    PerField<std::optional<double>> readings;  ///< Also of its results and its weather.
    ClubData club_data;

    [[nodiscard]] bool playable() const { return status == RowStatus::playable; }
    [[nodiscard]] bool states_a_result() const;
    [[nodiscard]] Weather weather() const;
};

/// The shots among `rows`. One that cannot be played keeps its place; empty rows, summaries and
/// repeats of the header are dropped. Any number of threads may parse at once.
[[nodiscard]] std::vector<TableShot> parse_shots(const TableLayout& layout,
                                                 std::span<const Record> rows, Remarks& remarks);

/// Whether the cells hold the units of the columns above them, or nothing at all.
[[nodiscard]] bool holds_only_units(std::span<const std::string_view> cells);

}  // namespace lipout
