#include <app/console.hpp>

#include <lipout/core/error.hpp>
#include <lipout/formats/text/encoding.hpp>

#include <cerrno>
#include <cstdio>
#include <cstring>

namespace lipout {

void print(std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stdout);
    std::fflush(stdout);
    if (std::ferror(stdout) == 0) {
        return;
    }
    if (errno == EPIPE) {
        throw OutputClosed();
    }
    fail("standard output", "cannot be written: {}", std::strerror(errno));
}

void report(std::string_view message) noexcept {
    constexpr std::size_t longest_message = 2000;
    std::fprintf(stderr, "lipout: %s\n", excerpt(message, longest_message).c_str());
}

}  // namespace lipout
