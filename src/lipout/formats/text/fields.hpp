#pragma once

#include <lipout/core/progress.hpp>
#include <lipout/core/vec.hpp>
#include <lipout/text/lines.hpp>

#include <cstdint>
#include <optional>
#include <string_view>

namespace lipout {

// For large files of numbers between white space, such as meshes and grids of heights.

inline constexpr std::size_t steps_a_report = 1 << 16;

/// Takes the white space off the front of `text`. False if nothing else is in it.
inline bool skip_space(std::string_view& text) {
    while (!text.empty() && static_cast<unsigned char>(text.front()) <= ' ') {
        text.remove_prefix(1);
    }
    return !text.empty();
}

/// Takes the next word off the front of `text` if it is a number, which may have a decimal comma
/// and need not be finite.
std::optional<double> take_field(std::string_view& text);

/// Takes three finite numbers off the front of `text`, or throws `Error` at that line of `file`.
Vec3 take_position(std::string_view& text, std::string_view file, std::size_t line);

/// Whether the last line has no ending, as when a file has been cut off.
[[nodiscard]] bool ends_in_mid_line(std::string_view text);

inline constexpr std::string_view no_last_line_ending =
    "the last line has no ending, so the file may be cut off";

/// Reports how far `lines` has come through `text`, at one line in 65,536.
inline void report_line(const Progress& progress, std::string_view stage, const Lines& lines,
                        std::string_view text) {
    if (lines.number() % steps_a_report == 0) {
        report_progress(
            progress, stage,
            1.0 - static_cast<double>(lines.rest().size()) / static_cast<double>(text.size()));
    }
}

/// Reports step `done` of `total`, at one step in 65,536.
inline void report_now_and_then(const Progress& progress, std::string_view stage,
                                std::uint64_t done, std::uint64_t total) {
    if (done % steps_a_report == 0) {
        report_progress(progress, stage, static_cast<double>(done) / static_cast<double>(total));
    }
}

}  // namespace lipout
