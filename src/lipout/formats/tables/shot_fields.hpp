#pragma once

#include <lipout/core/units.hpp>
#include <lipout/formats/text/unit_names.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace lipout {

/// What a column of a table of shots can hold.
enum class Field : std::uint8_t {
    // A launch.
    ball_speed,
    launch,
    direction,
    spin,
    spin_axis,
    // A ball's state.
    x,
    y,
    z,
    vx,
    vy,
    vz,
    wx,
    wy,
    wz,
};

inline constexpr std::size_t field_count = static_cast<std::size_t>(Field::wz) + 1;

/// One `T` for each `Field`.
template <typename T>
struct PerField {
    std::array<T, field_count> values{};

    [[nodiscard]] T& operator[](Field field) { return values[static_cast<std::size_t>(field)]; }
    [[nodiscard]] const T& operator[](Field field) const {
        return values[static_cast<std::size_t>(field)];
    }
};

struct FieldInfo {
    Field field;
    std::string_view name;   ///< Lipout's own heading, without its unit: "ball_speed".
    std::string_view words;  ///< For messages: "ball speed".
    std::string_view unit;   ///< The symbol of the usual unit, which the limits are in.
    double least;            ///< Values beyond these are not physically possible.
    double most;
};

[[nodiscard]] const std::array<FieldInfo, field_count>& all_fields();
[[nodiscard]] const FieldInfo& info_of(Field field);

/// The unit of a column that Lipout writes.
struct ColumnUnit {
    std::string_view suffix;
    double size = 1.0;  ///< In SI.
};

[[nodiscard]] ColumnUnit column_unit(Dimension dimension, Units units);

}  // namespace lipout
