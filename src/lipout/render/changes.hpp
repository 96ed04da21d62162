#pragma once

#include <lipout/core/vec.hpp>

#include <cstddef>
#include <functional>
#include <span>
#include <string_view>

// For telling what has changed from one frame to the next, and where.

namespace lipout {

/// A hash of the bytes of the values, which must hold no padding.
template <typename Value>
[[nodiscard]] std::size_t fingerprint_of_all(std::span<const Value> values) {
    return std::hash<std::string_view>{}(
        {reinterpret_cast<const char*>(values.data()), values.size_bytes()});
}

template <typename... Values>
[[nodiscard]] std::size_t fingerprint(const Values&... values) {
    std::size_t hash = 0;
    ((hash = hash * static_cast<std::size_t>(0x9E3779B97F4A7C15U) +
             fingerprint_of_all<Values>({&values, 1})),
     ...);
    return hash;
}

[[nodiscard]] inline Box2 shared_part(const Box2& a, const Box2& b) {
    const Box2 part{max(a.low, b.low), min(a.high, b.high)};
    return part.low.x < part.high.x && part.low.y < part.high.y ? part : Box2{};
}

[[nodiscard]] inline Box2 box_round_both(const Box2& a, const Box2& b) {
    return {min(a.low, b.low), max(a.high, b.high)};
}

}  // namespace lipout
