#pragma once

// From a place to a course, over a `Transport`. Each function throws `Error`, and is cancelled by a
// `progress` that throws:
//
//     const NearbyCourses nearby = fetch_nearby(transport, servers, parse_place(text, "--at"));
//     const Course course = fetch_course(transport, servers, nearby.chosen("", "--at")).course;

#include <lipout/core/progress.hpp>
#include <lipout/course/course.hpp>
#include <lipout/fetch/nearby.hpp>
#include <lipout/fetch/servers.hpp>
#include <lipout/fetch/transport.hpp>

#include <optional>
#include <string>
#include <vector>

namespace lipout {

inline constexpr double fetched_land_width = 2000.0;  ///< Metres.

struct FetchedCourse {
    Course course;
    std::vector<std::string> warnings;

    /// Why there are no heights, if the course stands on invented ground.
    std::optional<std::string> why_no_heights;
};

[[nodiscard]] NearbyCourses fetch_nearby(Transport& transport, const Servers& servers, Vec2 place,
                                         const Progress& progress = {});

[[nodiscard]] FetchedCourse fetch_course(Transport& transport, const Servers& servers,
                                         const NearbyCourse& wanted, const Progress& progress = {});

/// A square of ground round a place, with its water and its buildings, for the architect. It has no
/// holes, and always real heights.
[[nodiscard]] FetchedCourse fetch_land(Transport& transport, const Servers& servers, Vec2 place,
                                       const Progress& progress = {});

}  // namespace lipout
