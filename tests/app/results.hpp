#pragma once

#include <lipout/formats/text/json.hpp>
#include <support/process.hpp>

#include <nlohmann/json.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace lipout {

/// Runs `lipout` with the words of `line`, and then `more` as they are.
Finished run_words(std::string_view line, const std::vector<std::string>& more = {},
                   std::string_view input = "");

/// Runs a bash script in which $0 is `lipout`.
Finished run_script(const std::string& script);

/// What such a run prints with `--json`. The test fails unless the run succeeds.
Json json_of(std::string_view line, std::vector<std::string> more = {});

/// The rows of plain CSV as objects. A cell that holds a number becomes one.
[[nodiscard]] std::vector<Json> csv_rows(std::string_view csv);

/// Whether the run ended with `status`, printed no result, and gave one line that holds `words`.
[[nodiscard]] testing::AssertionResult refused(const Finished& run, int status,
                                               std::string_view words);

}  // namespace lipout
