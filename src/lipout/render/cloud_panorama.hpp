#pragma once

#include <lipout/core/color.hpp>

namespace lipout {

/// The clouds all round the sky. Red is how brightly a heaped cloud is lit and green its cover;
/// blue is the cover of a high veil. A row's share of the height is sqrt(y / 0.75) of a unit
/// direction. A column's is 1/4 + a to the north and 3/4 - a to the south, where a = x / 4(|x| +
/// |z|), which spares the shader an arc tangent.
[[nodiscard]] const Image& cloud_panorama();

}  // namespace lipout
