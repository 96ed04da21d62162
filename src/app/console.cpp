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

}  // namespace

void print(std::string_view text) {
    write_standard_output(text);
}

bool results_are_on_screen() {
    return is_terminal(fileno(stdout));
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

void show_progress(std::string_view stage, double share) {
    show_status(fmt::format("{:3.0f}% {}", 100.0 * share, stage));
}

}  // namespace lipout
