#pragma once

#include <lipout/architect/playtest.hpp>
#include <lipout/core/progress.hpp>
#include <lipout/course/course.hpp>

#include <cstdint>
#include <string>
#include <vector>

/// The course architect: it routes holes over the land, builds them, plays them and reworks them.
///
///     const Design design = design_course(invented_site(Climate::heath, 7), {.seed = 7});
///     write_file("heath.lipout", course_text(design.course));

namespace lipout {

inline constexpr int most_designed_holes = 18;

struct Brief {
    int holes = most_designed_holes;  ///< At most: fewer, if no more fit.
    std::uint32_t seed = 1;
    int threads = 0;  ///< 0 for every core. The course is the same for any number.
};

/// The architect's account of one hole.
struct HoleAccount {
    std::string idea;  ///< A sentence, without its stop.
    int reworks = 0;
    HoleTrial trial;  ///< Of the last version.
};

struct Design {
    Course course;
    std::vector<std::string> notes;  ///< Where it falls short of the brief, one line each.
    std::vector<HoleAccount> holes;
    double earth_moved = 0.0;  ///< Cubic metres, cut and fill together.
};

/// `site` has a terrain or a ground. Its name, credit, climate, place on Earth, water and buildings
/// are kept, and any golf on it is cleared. Throws an `Error` that says why, if no hole can be
/// built.
[[nodiscard]] Design design_course(Course site, const Brief& brief, const Progress& progress = {});

}  // namespace lipout
