#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

// stb_image 2.27 reads a 16-bit PGM or PPM in the wrong byte order and past the end of its buffer,
// and does not notice one that is cut off. Only their headers are left to it.

namespace lipout {

/// Whether the bytes start as a binary PGM or PPM does.
[[nodiscard]] bool is_netpbm(std::string_view bytes);

/// The first `count` samples of such a file, from 0 for black to 65,535 for white. Throws `Error`,
/// with `name`, if it has fewer.
[[nodiscard]] std::vector<std::uint16_t> netpbm_samples(std::string_view bytes, std::size_t count,
                                                        std::string_view name);

}  // namespace lipout
