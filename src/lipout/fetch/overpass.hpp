#pragma once

#include <lipout/core/progress.hpp>
#include <lipout/fetch/transport.hpp>
#include <lipout/maps/map.hpp>

#include <string>

// The two things that are asked of an Overpass `server`, for a box of places. A query holds only
// numbers of ours. A server may answer with more than it was asked for. Each throws
// `DownloadError`.

namespace lipout {

/// Enough to list the courses: their outlines and lines of play, and the middles of their turf.
[[nodiscard]] Map fetch_golf_index(Transport& transport, const std::string& server,
                                   const Box2& places, const Progress& progress);

/// All that a course is made of.
[[nodiscard]] Map fetch_whole_map(Transport& transport, const std::string& server,
                                  const Box2& places, const Progress& progress);

}  // namespace lipout
