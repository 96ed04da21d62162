#include <lipout/view/font.hpp>

#include <lipout/core/embedded.hpp>

#include <stb_truetype.h>

#include <algorithm>
#include <cstddef>
#include <mutex>
#include <span>
#include <string_view>
#include <utility>

namespace lipout {

std::span<const EmbeddedFile> font_files();

namespace {

class FontFile : public Font {
public:
    explicit FontFile(std::string bytes) : bytes_(std::move(bytes)) {
        constexpr std::size_t header_bytes = 16;
        const auto* const data = reinterpret_cast<const unsigned char*>(bytes_.data());
        const int start = bytes_.size() < header_bytes ? -1 : stbtt_GetFontOffsetForIndex(data, 0);
        if (start >= 0 && stbtt_InitFont(&info_, data, start) != 0) {
            ems_a_unit_ = stbtt_ScaleForMappingEmToPixels(&info_, 1.0F);
        }
    }
    FontFile(const FontFile&) = delete;
    FontFile& operator=(const FontFile&) = delete;

    /// Nothing else may be asked of one that is not.
    [[nodiscard]] bool is_font() const { return ems_a_unit_ > 0.0; }

    [[nodiscard]] double cap_height() const {
        int top = 0;
        stbtt_GetCodepointBox(&info_, 'H', nullptr, nullptr, nullptr, &top);
        return top * ems_a_unit_;
    }

    [[nodiscard]] bool has(char32_t character) const override { return glyph(character) != 0; }

    [[nodiscard]] double advance(char32_t character) const override {
        int units = 0;
        stbtt_GetGlyphHMetrics(&info_, glyph(character), &units, nullptr);
        return units * ems_a_unit_;
    }

    [[nodiscard]] double kerning(char32_t left, char32_t right) const override {
        return stbtt_GetGlyphKernAdvance(&info_, glyph(left), glyph(right)) * ems_a_unit_;
    }

    [[nodiscard]] GlyphBitmap draw(char32_t character, int size, float shift) const override {
        const auto scale = static_cast<float>(size * ems_a_unit_);
        glm::ivec2 low{};
        glm::ivec2 high{};
        stbtt_GetGlyphBitmapBoxSubpixel(&info_, glyph(character), scale, scale, shift, 0.0F, &low.x,
                                        &low.y, &high.x, &high.y);
        const glm::ivec2 extent = high - low;
        GlyphBitmap bitmap{low, {extent.x, extent.y}};
        stbtt_MakeGlyphBitmapSubpixel(&info_, bitmap.coverage.cells().data(), extent.x, extent.y,
                                      extent.x, scale, scale, shift, 0.0F, glyph(character));
        return bitmap;
    }

private:
    /// 0 for a control character, and for one that the font lacks.
    [[nodiscard]] int glyph(char32_t character) const {
        return character < U' ' ? 0 : stbtt_FindGlyphIndex(&info_, static_cast<int>(character));
    }

    std::string bytes_;  ///< `info_` points into them.
    stbtt_fontinfo info_{};
    double ems_a_unit_ = 0.0;
};

const FontFile& inter_file(Weight weight) {
    static const FontFile regular(std::string(embedded_bytes(font_files(), "Inter-Regular.otf")));
    static const FontFile bold(std::string(embedded_bytes(font_files(), "Inter-SemiBold.otf")));
    return weight == Weight::bold ? bold : regular;
}

struct SpareFonts {
    std::mutex guard;
    Fonts (*make)() = nullptr;  ///< None once it has been called.
    Fonts fonts;
};

SpareFonts& spare_fonts() {
    static SpareFonts spares;
    return spares;
}

}  // namespace

Fonts fonts_of(std::vector<std::string> files) {
    Fonts fonts;
    for (std::string& bytes : files) {
        if (auto file = std::make_unique<const FontFile>(std::move(bytes)); file->is_font()) {
            fonts.push_back(std::move(file));
        }
    }
    return fonts;
}

const Font& inter(Weight weight) {
    return inter_file(weight);
}

double inter_cap_height(Weight weight) {
    static const double regular = inter_file(Weight::regular).cap_height();
    static const double bold = inter_file(Weight::bold).cap_height();
    return weight == Weight::bold ? bold : regular;
}

// Each range is made of whole runs of 64, as the pages of other glyphs are.
bool is_east_asian(char32_t character) {
    return (character >= U'\u2E80' && character <= U'\u9FFF') ||
           (character >= U'\uAC00' && character <= U'\uD7BF') ||
           (character >= U'\uF900' && character <= U'\uFAFF') ||
           (character >= U'\uFF00' && character <= U'\uFFFF');
}

void use_spare_fonts(Fonts (*make)()) {
    SpareFonts& spares = spare_fonts();
    spares.fonts.clear();
    spares.make = make;
}

const Font* font_for(char32_t character, Weight weight) {
    if (const Font& usual = inter(weight); usual.has(character)) {
        return &usual;
    }
    if (!is_east_asian(character)) {
        return nullptr;
    }
    SpareFonts& spares = spare_fonts();
    const std::scoped_lock lock{spares.guard};
    if (const auto make = std::exchange(spares.make, nullptr)) {
        spares.fonts = make();
    }
    const auto found = std::ranges::find_if(
        spares.fonts, [character](const auto& font) { return font->has(character); });
    return found == spares.fonts.end() ? nullptr : found->get();
}

}  // namespace lipout
