#include <lipout/formats/tables/shot_row.hpp>

#include <lipout/core/portable_math.hpp>
#include <lipout/formats/tables/shot_fields.hpp>
#include <lipout/text/numbers.hpp>
#include <lipout/text/strings.hpp>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <array>
#include <cmath>
#include <span>

namespace lipout {
namespace {

/// A column of numbers: `name` and the suffix of its unit make its heading.
struct NumberColumn {
    std::string_view name;
    Dimension dimension;
    int decimals;
    double (*value)(const ShotRow&);
    bool always_metric = false;

    [[nodiscard]] ColumnUnit unit(Units units) const {
        return column_unit(dimension, always_metric ? Units::metric : units);
    }
    [[nodiscard]] std::string heading(Units units) const {
        return fmt::format("{}_{}", name, unit(units).suffix);
    }
    [[nodiscard]] double shown(const ShotRow& row, Units units) const {
        return value(row) / unit(units).size;
    }
};

constexpr auto launch_columns = std::to_array<NumberColumn>({
    {"ball_speed", Dimension::speed, 4, [](const ShotRow& row) { return row.launch.speed; }},
    {"launch", Dimension::angle, 4, [](const ShotRow& row) { return row.launch.elevation; }},
    {"direction", Dimension::angle, 4, [](const ShotRow& row) { return row.launch.heading; }},
    {"spin", Dimension::spin, 2, [](const ShotRow& row) { return row.launch.spin_rate; }},
    {"spin_axis", Dimension::angle, 4, [](const ShotRow& row) { return row.launch.spin_tilt; }},
});

constexpr auto result_columns = std::to_array<NumberColumn>({
    {"carry", Dimension::length, 4, [](const ShotRow& row) { return row.carry; }},
    {"side", Dimension::length, 4, [](const ShotRow& row) { return row.side; }},
    {"apex", Dimension::length, 4, [](const ShotRow& row) { return row.apex; }},
    {"landing", Dimension::angle, 3, [](const ShotRow& row) { return row.landing_angle; }},
    {"hang", Dimension::time, 4, [](const ShotRow& row) { return row.hang_time; }},
    {"total", Dimension::length, 4, [](const ShotRow& row) { return row.total; }},
    {"total_side", Dimension::length, 4, [](const ShotRow& row) { return row.total_side; }},
    {"end_x", Dimension::length, 6, [](const ShotRow& row) { return row.end.x; }, true},
    {"end_y", Dimension::length, 6, [](const ShotRow& row) { return row.end.y; }, true},
    {"end_z", Dimension::length, 6, [](const ShotRow& row) { return row.end.z; }, true},
    {"end", Dimension::time, 4, [](const ShotRow& row) { return row.end_time; }},
});

void add_numbers(std::span<const NumberColumn> columns, const ShotRow& row, Units units,
                 Json& object) {
    for (const NumberColumn& column : columns) {
        object[column.heading(units)] = rounded(column.shown(row, units), column.decimals);
    }
}

void append_numbers(std::span<const NumberColumn> columns, const ShotRow& row, Units units,
                    std::string& csv) {
    for (const NumberColumn& column : columns) {
        append_number(column.shown(row, units), column.decimals, csv);
        csv += ',';
    }
}

/// "3.2 yd left", or `straight` for what rounds to nothing.
std::string to_one_side(double value, std::string_view unit, std::string_view straight) {
    if (rounded(value, 1) == 0.0) {
        return std::string(straight);
    }
    return fmt::format("{:.1f}{} {}", std::abs(value), unit, value < 0.0 ? "left" : "right");
}

std::string ending_text(const ShotRow& row) {
    switch (row.ending) {
        case Ending::rest:
            return fmt::format("at rest on the {}", name_of(row.surface));
        case Ending::holed:
            return "holed";
        case Ending::water:
            return "in the water";
        case Ending::out:
            return "out of bounds";
        case Ending::timeout:
            break;
    }
    return "still moving";
}

}  // namespace

ShotRow shot_row(Vec3 start, const Launch& launch, const Outcome& outcome, const TargetLine& line) {
    const Vec2 right = plan(cross(heading_vector(line.heading), up));
    const Vec2 carried = plan(outcome.landing - start);
    const Vec2 finished = plan(outcome.finish - start);
    ShotRow row{.launch = launch,
                .ending = outcome.ending,
                .carry = length(carried),
                .side = dot(carried, right),
                .apex = outcome.apex,
                .landing_angle = portable::atan2(-outcome.landing_velocity.y,
                                                 length(plan(outcome.landing_velocity))),
                .hang_time = outcome.landing_time,
                .total = length(finished),
                .total_side = dot(finished, right),
                .end = outcome.finish + line.origin,
                .end_time = outcome.finish_time,
                .bounces = outcome.bounces,
                .surface = outcome.surface};
    row.launch.heading = std::remainder(launch.heading - line.heading, 2.0 * pi);
    return row;
}

Json launch_json(const Launch& launch, Units units) {
    Json object;
    add_numbers(launch_columns, {.launch = launch}, units, object);
    return object;
}

Json row_json(const ShotRow& row, Units units) {
    Json object = launch_json(row.launch, units);
    object["outcome"] = name_of(row.ending);
    add_numbers(result_columns, row, units, object);
    object["bounces"] = row.bounces;
    object["surface"] = name_of(row.surface);
    return object;
}

std::string row_text(const ShotRow& row, Units units) {
    const ColumnUnit speed_unit = column_unit(Dimension::speed, units);
    const double length_size = column_unit(Dimension::length, units).size;
    const std::string length_name =
        fmt::format(" {}", column_unit(Dimension::length, units).symbol);
    const auto reach = [&](double distance, double side) {
        return fmt::format("{:.1f}{}, {}", distance / length_size, length_name,
                           to_one_side(side / length_size, length_name, "on line"));
    };
    const Launch& launch = row.launch;
    std::string text =
        fmt::format("Launch   {:.1f} {} at {:.1f}°, {}\n", launch.speed / speed_unit.size,
                    speed_unit.symbol, launch.elevation / unit::degree,
                    to_one_side(launch.heading / unit::degree, "°", "straight"));
    text += fmt::format("Spin     {:.0f} rpm, axis {}\n", launch.spin_rate / unit::rpm,
                        to_one_side(launch.spin_tilt / unit::degree, "°", "level"));
    text += fmt::format("Carry    {}\n", reach(row.carry, row.side));
    text += fmt::format("Apex     {:.1f}{}\n", row.apex / length_size, length_name);
    text += fmt::format("Landing  {:.1f}° after {:.2f} s\n",
                        rounded(row.landing_angle / unit::degree, 1), row.hang_time);
    text += fmt::format("Total    {}\n", reach(row.total, row.total_side));
    return text + fmt::format("Outcome  {} after {:.1f} s and {}\n", ending_text(row), row.end_time,
                              count_text(row.bounces, "bounce"));
}

std::string row_header(Units units) {
    std::string header;
    for (const NumberColumn& column : launch_columns) {
        header += column.heading(units) + ',';
    }
    header += "outcome,";
    for (const NumberColumn& column : result_columns) {
        header += column.heading(units) + ',';
    }
    return header + "bounces,surface";
}

void append_row(const ShotRow& row, Units units, std::string& csv) {
    append_numbers(launch_columns, row, units, csv);
    csv.append(name_of(row.ending)) += ',';
    append_numbers(result_columns, row, units, csv);
    csv.append(std::to_string(row.bounces)) += ',';
    csv += name_of(row.surface);
}

void append_empty_row(std::string_view outcome, std::string& csv) {
    csv.append(launch_columns.size(), ',').append(outcome).append(result_columns.size() + 2, ',');
}

std::string trace_csv(const Shot& shot, const TargetLine& line) {
    constexpr std::array<std::string_view, 4> phases{"flying", "sliding", "rolling", "resting"};
    constexpr int decimals = 6;
    std::string csv = "t_s,x_m,y_m,z_m,vx_mps,vy_mps,vz_mps,wx_radps,wy_radps,wz_radps,phase\n";
    for (const Ball& ball : shot.path) {
        append_number(ball.time - shot.path.front().time, decimals, csv);
        for (const Vec3 vector : {ball.position + line.origin, ball.velocity, ball.spin}) {
            for (int axis = 0; axis < 3; ++axis) {
                csv += ',';
                append_number(vector[axis], decimals, csv);
            }
        }
        csv += fmt::format(",{}\n", phases.at(static_cast<std::size_t>(ball.phase)));
    }
    return csv;
}

}  // namespace lipout
