#pragma once

#include <app/command.hpp>

#include <lipout/course/daylight.hpp>

#include <optional>
#include <string_view>
#include <vector>

namespace lipout {

/// `--time` and `--sky`.
[[nodiscard]] std::vector<Option> daylight_options();

/// Throws `Error` for a time at which the sun is down on that course.
[[nodiscard]] Daylight read_daylight(const Arguments& arguments, const Course& course);

/// `help` says what it is for.
[[nodiscard]] Option climate_option(std::string_view help);
[[nodiscard]] std::optional<Climate> read_climate(const Arguments& arguments);

}  // namespace lipout
