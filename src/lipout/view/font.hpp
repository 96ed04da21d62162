#pragma once

#include <lipout/core/grid.hpp>

#include <glm/vec2.hpp>

#include <memory>
#include <string>
#include <vector>

namespace lipout {

enum class Weight { regular, bold };

struct GlyphBitmap {
    glm::ivec2 offset{};  ///< Of its top left corner, from the pen on the baseline.
    Grid<unsigned char> coverage;
};

/// The shapes of characters. Lengths are in ems.
class Font {
public:
    virtual ~Font() = default;

    [[nodiscard]] virtual bool has(char32_t character) const = 0;
    [[nodiscard]] virtual double advance(char32_t character) const = 0;
    [[nodiscard]] virtual double kerning(char32_t /*left*/, char32_t /*right*/) const {
        return 0.0;
    }

    /// With an em of `size` pixels, and the pen `shift` of a pixel to the right.
    [[nodiscard]] virtual GlyphBitmap draw(char32_t character, int size, float shift) const = 0;
};

using Fonts = std::vector<std::unique_ptr<const Font>>;

/// The first face of each TrueType or OpenType file. One that is no font is left out.
[[nodiscard]] Fonts fonts_of(std::vector<std::string> files);

[[nodiscard]] const Font& inter(Weight weight);
[[nodiscard]] double inter_cap_height(Weight weight);

/// Chinese, Japanese and Korean, which need no shaping. The other scripts that Inter lacks would be
/// wrong if they were set a letter at a time.
[[nodiscard]] bool is_east_asian(char32_t character);

/// Names the maker of the fonts for East Asian characters, the best first. They are large, so it is
/// called only when such a character is met. No other thread may be setting text.
void use_spare_fonts(Fonts (*make)());

/// Inter, or else a spare font. Null if none has the character.
[[nodiscard]] const Font* font_for(char32_t character, Weight weight);

}  // namespace lipout
