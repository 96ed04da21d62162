#include <app/browser/device_font.hpp>

#include <lipout/os/web/page.hpp>

#include <algorithm>
#include <cstdint>
#include <memory>

namespace lipout {
namespace {

/// Through assets/web/glyphs.js.
class DeviceFont : public Font {
public:
    /// The browser has a box of its own for any other.
    [[nodiscard]] bool has(char32_t /*character*/) const override { return true; }

    [[nodiscard]] double advance(char32_t character) const override {
        return browser_host().call<double>("glyphAdvance", std::uint32_t{character});
    }

    [[nodiscard]] GlyphBitmap draw(char32_t character, int size, float shift) const override {
        const auto drawn = browser_host().call<emscripten::val>(
            "drawGlyph", std::uint32_t{character}, size, shift);
        GlyphBitmap bitmap{{drawn["left"].as<int>(), drawn["top"].as<int>()},
                           {drawn["width"].as<int>(), drawn["height"].as<int>()}};
        std::ranges::copy(
            emscripten::convertJSArrayToNumberVector<unsigned char>(drawn["coverage"]),
            bitmap.coverage.cells().begin());
        return bitmap;
    }
};

}  // namespace

Fonts device_fonts() {
    Fonts fonts;
    fonts.push_back(std::make_unique<const DeviceFont>());
    return fonts;
}

}  // namespace lipout
