#pragma once

#include <lipout/core/error.hpp>

#include <string>

namespace lipout {

/// The message of the `Error` that `work` throws, or "no error".
template <typename Work>
[[nodiscard]] std::string error_from(const Work& work) {
    try {
        static_cast<void>(work());
    } catch (const Error& error) {
        return error.what();
    }
    return "no error";
}

}  // namespace lipout
