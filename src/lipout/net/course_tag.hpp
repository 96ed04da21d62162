#pragma once

#include <lipout/core/vec.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace lipout {

inline constexpr std::size_t largest_shared_course = std::size_t{64} << 20;  ///< Bytes.

/// Which course a round is on. Two are the same if their `course_text` is.
struct CourseTag {
    std::string name;   ///< The built-in name, or that of the host's file.
    std::string title;  ///< For people.
    std::string hash;   ///< `sha256` of its text.
    std::uint64_t bytes = 0;
    Vec3 origin{};  ///< Add this to a position in the world to get that of the host's file.
};

/// In hexadecimal.
[[nodiscard]] std::string sha256(std::string_view bytes);

/// For the `text` of a course. Throws `Error` if it is too large to be shared.
[[nodiscard]] CourseTag tag_of(std::string_view text, std::string name, std::string title,
                               Vec3 origin);

/// Whether this program has that very course, under that name.
[[nodiscard]] bool is_built_in(const CourseTag& tag);

/// Where a course that came from a host is kept. No name can lead out of the `data_folder`.
[[nodiscard]] std::string received_course_path(const std::string& data_folder,
                                               const CourseTag& tag);

}  // namespace lipout
