#pragma once

#include <span>
#include <string_view>

namespace lipout {

/// A parser, or a few that read the same kind of bytes. Its inputs are in tests/data/fuzz/<name>.
struct FuzzTarget {
    std::string_view name;

    /// Returns whether the bytes were accepted. Anything but that, such as an exception, is a bug.
    bool (*run)(std::string_view bytes);
};

[[nodiscard]] std::span<const FuzzTarget> fuzz_targets();

}  // namespace lipout
