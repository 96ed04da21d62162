#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace lipout {

/// All that `main` does, given the words after the program's name. Returns the exit status, having
/// given `tell` the reason for a failure.
[[nodiscard]] int run_program(std::vector<std::string> words, void (*tell)(std::string_view));

}  // namespace lipout
