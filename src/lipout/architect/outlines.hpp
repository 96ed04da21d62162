#pragma once

#include <lipout/core/grid.hpp>
#include <lipout/core/rng.hpp>
#include <lipout/course/parts.hpp>

#include <cstdint>
#include <vector>

// Outlines round the origin, as the few points that a smooth `Area` passes through.

namespace lipout {

/// An ellipse whose radius wanders by about this `share` of it.
[[nodiscard]] std::vector<Vec2> oval_outline(Vec2 radii, double share, Rng& rng);

/// With bays that reach out between tongues of grass, as a bunker has: more of them the larger it
/// is.
[[nodiscard]] std::vector<Vec2> lobed_outline(Vec2 radii, Rng& rng);

/// With its ends along x drawn towards +y, round a circle of 1 / `curvature`.
[[nodiscard]] std::vector<Vec2> bent(std::vector<Vec2> outline, double curvature);

/// Turned from +x towards +y, and then moved.
[[nodiscard]] std::vector<Vec2> placed(std::vector<Vec2> outline, Vec2 centre, double angle);

/// To a tenth of a metre, which keeps a course's file short.
[[nodiscard]] Vec2 to_decimetres(Vec2 point);

using CellMask = Grid<std::uint8_t>;

/// The patches of cells that are not 0, without those of under `least_area` square metres. Cell
/// (0, 0) has its middle at `corner`.
[[nodiscard]] std::vector<Area> areas_of(const CellMask& mask, Vec2 corner, double cell_size,
                                         double least_area);

}  // namespace lipout
