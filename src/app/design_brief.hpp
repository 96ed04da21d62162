#pragma once

#include <app/command.hpp>

#include <lipout/architect/design.hpp>

#include <cstdint>

namespace lipout {

/// What `--holes`, `--seed` and `--threads` ask of the architect.
[[nodiscard]] inline Brief read_brief(const Arguments& arguments) {
    const Brief usual;
    return {
        static_cast<int>(
            arguments.integer("--holes", 1, most_designed_holes).value_or(usual.holes)),
        static_cast<std::uint32_t>(arguments.integer("--seed", 0, UINT32_MAX).value_or(usual.seed)),
        read_threads(arguments)};
}

}  // namespace lipout
