#pragma once

#include <lipout/view/frame.hpp>

namespace lipout {

/// The picture that all trees wear has a disc in each quarter: two of leaves, a palm's frond,
/// and one of needles.
inline constexpr int leaf_discs = 2;
inline constexpr int frond_disc = 2;
inline constexpr int needle_disc = 3;

/// No disc has leaves further out than this, so a hexagon holds them all.
inline constexpr double leaf_reach = 0.86;

/// Radians from one thing to the next of a spiral that spreads them evenly.
inline constexpr double golden_angle = 2.39996;

/// A plain spot of that picture, for trunks.
inline constexpr Vec2 bark_uv{0.004, 0.004};

/// Where a point of the unit disc, y up, lies in the picture.
[[nodiscard]] Vec2 leaf_uv(int disc, Vec2 point);

/// `Finish::foliage` with that picture.
[[nodiscard]] Material foliage_material(Color tint = {});

}  // namespace lipout
