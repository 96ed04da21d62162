#pragma once

#include <app/command.hpp>

#include <lipout/fetch/fetch.hpp>

#include <string>
#include <vector>

namespace lipout {

/// `--at`, and the options that go with it.
[[nodiscard]] std::vector<Option> place_options();

/// The course at `--at`, which is to be written to `out`. Those nearby are listed on standard
/// error. Throws `Error` or `UsageError`.
[[nodiscard]] FetchedCourse course_at_place(const Arguments& arguments, const std::string& out,
                                            const Progress& progress);

}  // namespace lipout
