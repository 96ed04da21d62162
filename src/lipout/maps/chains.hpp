#pragma once

#include <lipout/maps/map.hpp>

#include <vector>

namespace lipout {

[[nodiscard]] inline bool is_ring(const Polyline& line) {
    return line.size() > 3 && line.front() == line.back();
}

/// Joins lines that share an end, turning them round as needed. Each result runs the way of the
/// first line in it. None may be empty.
[[nodiscard]] std::vector<Polyline> chained(std::vector<Polyline> lines);

/// Rings of all the lines: what stays open after `chained` is joined across its shortest gaps.
[[nodiscard]] std::vector<Polyline> closed_rings(std::vector<Polyline> lines);

}  // namespace lipout
