#include <lipout/formats/tables/shot_fields.hpp>

#include <algorithm>

namespace lipout {
namespace {

constexpr double furthest_position = 1e8;  // Metres: room for any map projection.

constexpr std::array<FieldInfo, field_count> field_table{{
    {Field::ball_speed, "ball_speed", "ball speed", "mph", 0.0, 300.0},
    {Field::launch, "launch", "launch angle", "°", -90.0, 90.0},
    {Field::direction, "direction", "launch direction", "°", -180.0, 180.0},
    {Field::spin, "spin", "spin rate", "rpm", -30'000.0, 30'000.0},
    {Field::spin_axis, "spin_axis", "spin axis", "°", -180.0, 180.0},
    {Field::x, "x", "x", "m", -furthest_position, furthest_position},
    {Field::y, "y", "y", "m", -furthest_position, furthest_position},
    {Field::z, "z", "z", "m", -furthest_position, furthest_position},
    {Field::vx, "vx", "vx", "m/s", -200.0, 200.0},
    {Field::vy, "vy", "vy", "m/s", -200.0, 200.0},
    {Field::vz, "vz", "vz", "m/s", -200.0, 200.0},
    {Field::wx, "wx", "wx", "rad/s", -10'000.0, 10'000.0},
    {Field::wy, "wy", "wy", "rad/s", -10'000.0, 10'000.0},
    {Field::wz, "wz", "wz", "rad/s", -10'000.0, 10'000.0},
}};
static_assert(std::ranges::is_sorted(field_table, {}, &FieldInfo::field));

}  // namespace

const std::array<FieldInfo, field_count>& all_fields() {
    return field_table;
}

const FieldInfo& info_of(Field field) {
    return field_table[static_cast<std::size_t>(field)];
}

ColumnUnit column_unit(Dimension dimension, Units units) {
    const bool metric = units == Units::metric;
    switch (dimension) {
        case Dimension::speed:
            return metric ? ColumnUnit{"mps"} : ColumnUnit{"mph", unit::mph};
        case Dimension::length:
            return metric ? ColumnUnit{"m"} : ColumnUnit{"yd", unit::yard};
        case Dimension::angle:
            return {"deg", unit::degree};
        case Dimension::spin:
            return {"rpm", unit::rpm};
        default:
            return {"s"};
    }
}

}  // namespace lipout
