#pragma once

#include <lipout/core/error.hpp>

#include <glm/vec2.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <vector>

namespace lipout {

/// The steps from a cell to those that share a side with it.
inline constexpr std::array<glm::ivec2, 4> four_neighbours{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

/// A rectangle of values, stored row after row.
template <typename T>
class Grid {
public:
    Grid() = default;
    Grid(int columns, int rows, const T& value = T{})
        : columns_(columns), rows_(rows), cells_(static_cast<std::size_t>(columns) * rows, value) {}

    [[nodiscard]] int columns() const { return columns_; }
    [[nodiscard]] int rows() const { return rows_; }
    [[nodiscard]] bool contains(int column, int row) const {
        return column >= 0 && column < columns_ && row >= 0 && row < rows_;
    }

    [[nodiscard]] T& operator()(int column, int row) { return cells_[index(column, row)]; }
    [[nodiscard]] const T& operator()(int column, int row) const {
        return cells_[index(column, row)];
    }

    /// The nearest cell, for coordinates that may lie past the border.
    [[nodiscard]] const T& clamped(int column, int row) const {
        return (*this)(std::clamp(column, 0, columns_ - 1), std::clamp(row, 0, rows_ - 1));
    }

    [[nodiscard]] std::span<T> cells() { return cells_; }
    [[nodiscard]] std::span<const T> cells() const { return cells_; }

    bool operator==(const Grid&) const = default;

private:
    [[nodiscard]] std::size_t index(int column, int row) const {
        LIPOUT_ASSERT(contains(column, row));
        return static_cast<std::size_t>(row) * columns_ + column;
    }

    int columns_ = 0;
    int rows_ = 0;
    std::vector<T> cells_;
};

}  // namespace lipout
