#pragma once

#include <span>
#include <string_view>

namespace lipout {

/// A file that the build compiled into the program (see cmake/Embed.cmake).
struct EmbeddedFile {
    std::string_view name;
    std::string_view bytes;
};

/// The bytes of the file called `name`. Throws `Error` if there is none.
[[nodiscard]] std::string_view embedded_bytes(std::span<const EmbeddedFile> files,
                                              std::string_view name);

}  // namespace lipout
