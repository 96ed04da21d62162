#include <app/console.hpp>

#include <lipout/core/error.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/os/interrupt.hpp>

#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <optional>

namespace lipout {
namespace {

constexpr const char* wipe_line = "\x1B[K";

bool has_status_line() {
    static const bool has = [] {
        const char* kind = std::getenv("TERM");
        return ::isatty(STDERR_FILENO) != 0 && (kind == nullptr || std::strcmp(kind, "dumb") != 0);
    }();
    return has;
}

/// The size of the file that standard output is redirected to, if it is.
std::optional<off_t> output_file_size() {
    struct stat status {};
    const bool file = ::fstat(STDOUT_FILENO, &status) == 0 && S_ISREG(status.st_mode);
    return file ? std::optional(status.st_size) : std::nullopt;
}

}  // namespace

void print(std::string_view text) {
    const std::optional<off_t> old_size = output_file_size();
    std::optional<Uninterrupted> whole;
    if (old_size) {
        whole.emplace();
    }
    std::fwrite(text.data(), 1, text.size(), stdout);
    std::fflush(stdout);
    if (std::ferror(stdout) == 0) {
        return;
    }
    const int error = errno;
    if (error == EPIPE) {
        throw OutputClosed();
    }
    // Half a row would read as a wrong number, so what did fit is taken back.
    if (old_size && ::ftruncate(STDOUT_FILENO, *old_size) == 0) {
        ::lseek(STDOUT_FILENO, 0, SEEK_END);
    }
    fail("standard output", "cannot be written: {}", std::strerror(error));
}

bool results_are_on_screen() {
    return ::isatty(STDOUT_FILENO) != 0;
}

void report(std::string_view message) noexcept {
    constexpr std::size_t longest_message = 2000;
    std::fprintf(stderr, "%slipout: %s\n", has_status_line() ? wipe_line : "",
                 excerpt(message, longest_message).c_str());
}

void show_status(std::string_view text) noexcept {
    if (has_status_line()) {
        std::fprintf(stderr, "%s%.*s\r", wipe_line, static_cast<int>(text.size()), text.data());
    }
}

}  // namespace lipout
