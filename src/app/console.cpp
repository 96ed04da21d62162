#include <app/console.hpp>

#include <lipout/formats/text/encoding.hpp>
#include <lipout/os/output.hpp>

#include <fmt/core.h>

#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace lipout {
namespace {

constexpr const char* wipe_line = "\x1B[K";

bool has_status_line() {
    static const bool has = [] {
        const char* kind = std::getenv("TERM");
        return is_terminal(fileno(stderr)) && (kind == nullptr || std::strcmp(kind, "dumb") != 0);
    }();
    return has;
}

/// If that fails, there is nowhere left to say so.
void write_errors(std::string_view text) {
    static_cast<void>(append_whole(fileno(stderr), text));
}

}  // namespace

void print(std::string_view text) {
    write_standard_output(text);
}

bool results_are_on_screen() {
    return is_terminal(fileno(stdout));
}

void report(std::string_view message) noexcept {
    constexpr std::size_t longest_message = 2000;
    write_errors(fmt::format("{}lipout: {}\n", has_status_line() ? wipe_line : "",
                             excerpt(message, longest_message)));
}

void show_status(std::string_view text) noexcept {
    if (has_status_line()) {
        write_errors(fmt::format("{}{}\r", wipe_line, text));
    }
}

void show_progress(std::string_view stage, double share) {
    show_status(fmt::format("{:3.0f}% {}", 100.0 * share, stage));
}

}  // namespace lipout
