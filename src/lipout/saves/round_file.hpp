#pragma once

#include <lipout/formats/terrain_file.hpp>
#include <lipout/formats/text/file_version.hpp>
#include <lipout/play/round.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace lipout {

inline constexpr int round_file_version = 2;
inline constexpr FileVersion round_format{"lipout_round", "a saved round", round_file_version};
inline constexpr std::size_t largest_round_file = std::size_t{64} << 20;  ///< Bytes.

/// A round, and what it takes to open its course again.
struct SavedRound {
    std::string source;  ///< A built-in name or an absolute path.
    std::string name;    ///< Of the course, for people.
    Round round;

    // As the course was opened.
    TerrainOptions terrain;
    std::optional<SurfaceId> surface;

    std::optional<std::string> date;  ///< On which it began, as 2026-05-31.
};

/// JSON from which `parse_round` gives back the same bits.
[[nodiscard]] std::string round_text(SavedRound saved);

/// Throws `Error`, naming `file`, if it is damaged, contradicts itself or is of a newer version.
/// Before playing on, pass its course through `course_as_played`.
[[nodiscard]] SavedRound parse_round(std::string_view bytes, std::string_view file);

}  // namespace lipout
