#include <app/course_rating.hpp>

#include <lipout/core/error.hpp>
#include <lipout/os/files.hpp>
#include <lipout/saves/rating_file.hpp>

#include <cstddef>
#include <optional>
#include <string>

namespace lipout {
namespace {

/// Nothing for a course that would take longer to write out than to rate.
std::optional<std::string> key_to_keep(const BakedCourse& course) {
    constexpr std::size_t most_triangles = 200'000;  // For each hole.
    const Shared<Terrain>& terrain = course.course.terrain;
    try {
        const bool is_vast =
            terrain && terrain->triangle_count() > most_triangles * course.holes.size();
        return is_vast ? std::nullopt : std::optional(rating_key(course.course));
    } catch (const Error&) {
        return std::nullopt;
    }
}

}  // namespace

CourseRating kept_rating(const BakedCourse& course, int threads, const Progress& progress) {
    const std::optional<std::string> key =
        needs_simulation(course) ? key_to_keep(course) : std::nullopt;
    if (!key) {
        return rate_course(course, threads, progress);
    }
    const std::filesystem::path path = state_folder() / "ratings" / (*key + ".json");
    std::optional<CourseRating> rating = built_in_rating(*key, course);
    try {
        rating = rating ? rating : parse_rating(read_file(path, megabyte), *key, course);
    } catch (const Error&) {
        // It has not been kept.
    }
    if (rating) {
        return *rating;
    }
    CourseRating fresh = rate_course(course, threads, progress);
    try {
        make_folders(path.parent_path());
        write_file(path, rating_text(fresh, *key));
    } catch (const Error&) {
        // It will be worked out again next time.
    }
    return fresh;
}

}  // namespace lipout
