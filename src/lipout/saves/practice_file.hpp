#pragma once

#include <lipout/formats/text/file_version.hpp>
#include <lipout/play/practice.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lipout {

// A profile's shots are a log: a JSON line for each change, added to the end of one file. So a shot
// is saved in the same time however many there are, and two games can write at once.

inline constexpr FileVersion shot_log_format{"lipout_shots", "a log of shots", 1};

// In a profile's folder.
inline constexpr std::string_view shot_log_name = "shots.jsonl";
/// What release 0.1 kept. It is never written: the log goes on from it.
inline constexpr std::string_view range_file_name = "range.json";

/// One line. Each part that is there is applied.
struct PracticeChange {
    std::optional<PracticeShot> shot;  ///< It takes the place of any with its `id`.
    std::vector<std::uint64_t> forget;
    std::optional<RangeWeather> weather;
    std::optional<double> pin_game;
    std::optional<SkillsResult> skills_test;
};

// Each ends with a newline.
[[nodiscard]] std::string shot_log_header();
[[nodiscard]] std::string shot_log_line(PracticeChange change);

/// Throws `Error`, naming `file`, if it is damaged or of a newer version.
[[nodiscard]] Practice parse_range_file(std::string_view bytes, std::string_view file);

struct ShotLog {
    Practice practice;
    std::size_t lines = 0;
    std::vector<std::string> faults;  ///< Of the first few lines that were passed over.
};

/// `before` with the changes of a log. A damaged line costs only itself. Throws `NewerFileError`.
[[nodiscard]] ShotLog parse_shot_log(std::string_view bytes, std::string_view file,
                                     Practice before = {});

/// The shortest log that leads from `before` to `practice`.
[[nodiscard]] std::string shot_log_text(const Practice& practice, const Practice& before = {});

}  // namespace lipout
