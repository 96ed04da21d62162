#include <lipout/core/embedded.hpp>

#include <lipout/core/error.hpp>

namespace lipout {

std::string_view embedded_bytes(std::span<const EmbeddedFile> files, std::string_view name) {
    for (const EmbeddedFile& file : files) {
        if (file.name == name) {
            return file.bytes;
        }
    }
    fail(name, "no such file is built into this program");
}

}  // namespace lipout
