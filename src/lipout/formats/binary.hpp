#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <limits>
#include <type_traits>

namespace lipout {

/// The number whose bytes start at `bytes`, which need not be aligned.
template <typename Number>
[[nodiscard]] Number load_number(const char* bytes, std::endian order = std::endian::little) {
    std::array<char, sizeof(Number)> copy{};
    std::copy_n(bytes, copy.size(), copy.begin());
    if (order != std::endian::native) {
        std::reverse(copy.begin(), copy.end());
    }
    return std::bit_cast<Number>(copy);
}

/// A kind of number that a file's header chooses.
struct NumberType {
    std::size_t size = 0;  ///< Bytes.
    double (*load)(const char* bytes, std::endian order) = nullptr;
    double full = 1.0;  ///< What stands for 1 in a colour or a texture coordinate.
};

template <typename Number>
inline constexpr NumberType number_type{
    .size = sizeof(Number),
    .load =
        [](const char* bytes, std::endian order) {
            return static_cast<double>(load_number<Number>(bytes, order));
        },
    .full =  // NOLINTNEXTLINE(readability-redundant-casting): it is, for a double alone.
    std::is_integral_v<Number> ? static_cast<double>(std::numeric_limits<Number>::max()) : 1.0,
};

}  // namespace lipout
