#pragma once

#include <lipout/view/frame.hpp>

namespace lipout {

/// The picture that all trees wear has a disc in each quarter: three of leaves, then one of
/// needles.
inline constexpr int leaf_discs = 3;
inline constexpr int needle_disc = 3;

/// A plain spot of that picture, for trunks.
inline constexpr Vec2 bark_uv{0.004, 0.004};

/// Where a point of the unit disc, y up, lies in the picture. Nothing grows beyond a radius of
/// 0.86, so a hexagon holds it all.
[[nodiscard]] Vec2 leaf_uv(int disc, Vec2 point);

/// `Finish::foliage` with that picture.
[[nodiscard]] Material foliage_material(Color tint = {});

}  // namespace lipout
