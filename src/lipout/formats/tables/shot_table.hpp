#pragma once

#include <lipout/formats/tables/table_layout.hpp>
#include <lipout/formats/text/records.hpp>
#include <lipout/physics/ball.hpp>

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace lipout {

/// One row of a table of shots, in SI.
struct TableShot {
    std::size_t line = 0;
    Launch launch;              ///< Its heading is from the target line.
    std::optional<Ball> state;  ///< In place of `launch`, in the file's own coordinates.
    std::string problem;        ///< Why the row cannot be played, with its place; else empty.
};

/// Reads a table of launches or states a block of rows at a time, so that its size does not matter.
class ShotTable {
public:
    /// Reads as far as the header. Throws `Error` if there is none.
    ShotTable(ByteSource source, const std::string& file);

    [[nodiscard]] const TableLayout& layout() const { return layout_; }

    /// Up to `most` rows, but it waits for input only when it has none. Empty at the end.
    [[nodiscard]] std::vector<Record> next_rows(std::size_t most);

private:
    RecordReader records_;
    TableLayout layout_;
};

/// The shots among `rows`. A bad row keeps its place. Any number of threads may parse at once.
[[nodiscard]] std::vector<TableShot> parse_shots(const TableLayout& layout,
                                                 std::span<const Record> rows);

}  // namespace lipout
