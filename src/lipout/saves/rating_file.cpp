#include <lipout/saves/rating_file.hpp>

#include <lipout/core/embedded.hpp>
#include <lipout/core/error.hpp>
#include <lipout/formats/courses/course_file.hpp>
#include <lipout/saves/stored_file.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace lipout {

/// The files of assets/ratings.
std::span<const EmbeddedFile> rating_files();

namespace {

constexpr FileVersion rating_format{"lipout_rating", "a course's rating", 1};

struct KeptRating {
    std::string key;
    CourseRating rating;
};

void describe(auto& fields, KeptRating& kept) {
    fields("key", kept.key);
    fields("stroke_index", kept.rating.stroke_index, {1, 10'000});
    fields("tees", kept.rating.tees);
}

}  // namespace

void describe(auto& fields, HoleRating& hole) {
    fields("scratch", hole.scratch, {-1e3, 1e3});
    fields("bogey", hole.bogey, {-1e3, 1e3});
}

std::string rating_key(const Course& course) {
    std::uint64_t hash = 0xcbf29ce484222325U + rating_method;  // FNV-1a.
    for (const char byte : course_text(course)) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3U;
    }
    return fmt::format("{:016x}", hash);
}

std::string rating_text(CourseRating rating, std::string key) {
    KeptRating kept{std::move(key), std::move(rating)};
    return stored_text(rating_format, kept);
}

std::optional<CourseRating> parse_rating(std::string_view bytes, const std::string& key,
                                         const BakedCourse& course) {
    try {
        auto kept = parse_stored<KeptRating>(rating_format, bytes, key);
        const auto has_holes = [&course](const auto& list) {
            return list.size() == course.holes.size();
        };
        const bool fits = kept.key == key && kept.rating.tees.size() == course.tee_sets.size() &&
                          has_holes(kept.rating.stroke_index) &&
                          std::ranges::all_of(kept.rating.tees, has_holes);
        return fits ? std::optional(std::move(kept.rating)) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

std::optional<CourseRating> built_in_rating(const std::string& key, const BakedCourse& course) {
    for (const EmbeddedFile& file : rating_files()) {
        if (std::optional<CourseRating> rating = parse_rating(file.bytes, key, course)) {
            return rating;
        }
    }
    return std::nullopt;
}

}  // namespace lipout
