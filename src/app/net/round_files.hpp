#pragma once

#include <lipout/net/link.hpp>
#include <lipout/net/round_host.hpp>
#include <lipout/saves/round_file.hpp>

#include <optional>
#include <string>

// What a round over a network leaves on this computer. Each function throws `Error`.

namespace lipout {

/// The same each time that this user joins that round under that name, and for nobody else.
[[nodiscard]] std::string seat_key(const std::string& code, const std::string& name);

/// Of a round that is hosted with no file of its own.
[[nodiscard]] std::string journal_path_for(const std::string& code);

[[nodiscard]] Journal read_journal(const std::string& path);

/// What opens the course, if it is built in or has been received.
[[nodiscard]] std::optional<std::string> find_shared_course(const CourseTag& tag);

/// Returns what opens it.
std::string keep_shared_course(const CourseTag& tag, const std::string& text);

/// With the turf and the pins of the terms.
[[nodiscard]] SharedCourse course_for(const RoundTerms& terms, const BakedCourse& course);

[[nodiscard]] std::string shared_round_text(const RoundTerms& terms, const std::string& source,
                                            const Round& round);

/// Adds a saved round to those of the game, and returns its path.
std::string keep_among_rounds(const CourseTag& tag, const std::string& text);

}  // namespace lipout
