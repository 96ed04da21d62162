#include <app/pictures.hpp>

#include <lipout/core/error.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/render/renderer.hpp>
#include <lipout/window/offscreen.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <string>
#include <string_view>
#include <system_error>

namespace lipout {
namespace {

constexpr int most_picture_side = 8192;

/// A number too large to hold reads as 0, which is out of range too.
std::optional<int> pixel_count(std::string_view text) {
    int count = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), count);
    if (error == std::errc::invalid_argument || end != text.data() + text.size()) {
        return std::nullopt;
    }
    return count;
}

}  // namespace

Image picture_of(const Frame& frame, int width, int height, Quality quality) {
    const OffscreenContext context;
    return Renderer{OffscreenContext::find_function, quality}.picture(frame, width, height);
}

std::optional<glm::ivec2> read_size(const Arguments& arguments) {
    const auto word = arguments.text("--size");
    if (!word) {
        return std::nullopt;
    }
    const std::size_t cross = word->find_first_of("xX");
    const auto width = pixel_count(word->substr(0, cross));
    const auto height =
        cross == std::string::npos ? std::nullopt : pixel_count(word->substr(cross + 1));
    if (!width || !height) {
        throw UsageError(
            fmt::format("--size: got \"{}\", but expected WxH, such as 1280x720", excerpt(*word)));
    }
    if (std::min(*width, *height) < 1 || std::max(*width, *height) > most_picture_side) {
        fail("--size", "is {}, but each side must lie between 1 and {} pixels", *word,
             most_picture_side);
    }
    return glm::ivec2{*width, *height};
}

std::optional<Quality> read_quality(const Arguments& arguments) {
    return arguments.enumerator<Quality>("--quality", quality_names);
}

}  // namespace lipout
