#include <lipout/view/typeface.hpp>

#include <lipout/core/embedded.hpp>
#include <lipout/formats/text/encoding.hpp>

#include <stb_truetype.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <tuple>
#include <utility>

namespace lipout {

std::span<const EmbeddedFile> font_files();

namespace {

constexpr char32_t missing = U'□';
constexpr char32_t first_printable = U' ';
constexpr char32_t ascii_end = 0x7F;
constexpr int ascii_count = ascii_end - first_printable;

/// These share the page of ASCII, so that ordinary text in one style is one batch.
constexpr std::u32string_view common_symbols = U"□°©×±·–—−…←↑→↓‘’“”•";
constexpr char32_t characters_a_page = 64;
constexpr int largest_drawn_size = 112;  ///< Larger text is this, magnified.

/// The first face of a font file, whose bytes must outlive it. Lengths are in ems.
class Font {
public:
    /// None if they are no font.
    static std::optional<Font> of(std::string_view bytes) {
        constexpr std::size_t header_bytes = 16;
        const auto* const data = reinterpret_cast<const unsigned char*>(bytes.data());
        const int start = bytes.size() < header_bytes ? -1 : stbtt_GetFontOffsetForIndex(data, 0);
        Font font;
        if (start < 0 || stbtt_InitFont(&font.info_, data, start) == 0) {
            return std::nullopt;
        }
        font.ems_a_unit_ = stbtt_ScaleForMappingEmToPixels(&font.info_, 1.0F);
        int top = 0;
        stbtt_GetCodepointBox(&font.info_, 'H', nullptr, nullptr, nullptr, &top);
        font.cap_height_ = top * font.ems_a_unit_;
        return font;
    }

    [[nodiscard]] const stbtt_fontinfo* info() const { return &info_; }
    [[nodiscard]] double ems_a_unit() const { return ems_a_unit_; }
    [[nodiscard]] double cap_height() const { return cap_height_; }

    /// 0 for a character that the font lacks.
    [[nodiscard]] int glyph(char32_t character) const {
        return character < first_printable
                   ? 0
                   : stbtt_FindGlyphIndex(&info_, static_cast<int>(character));
    }

    [[nodiscard]] double advance(char32_t character) const {
        int units = 0;
        stbtt_GetGlyphHMetrics(&info_, glyph(character), &units, nullptr);
        return units * ems_a_unit_;
    }

    [[nodiscard]] double kerning(char32_t left, char32_t right) const {
        return stbtt_GetGlyphKernAdvance(&info_, glyph(left), glyph(right)) * ems_a_unit_;
    }

private:
    stbtt_fontinfo info_{};
    double ems_a_unit_ = 0.0;
    double cap_height_ = 0.0;
};

const Font& inter(Weight weight) {
    static const Font regular = *Font::of(embedded_bytes(font_files(), "Inter-Regular.otf"));
    static const Font bold = *Font::of(embedded_bytes(font_files(), "Inter-SemiBold.otf"));
    return weight == Weight::bold ? bold : regular;
}

struct SpareFonts {
    std::mutex guard;
    FontReader read = nullptr;  ///< None once it has been called.
    std::vector<std::string> files;
    std::vector<Font> fonts;
};

SpareFonts& spare_fonts() {
    static SpareFonts spares;
    return spares;
}

/// Chinese, Japanese and Korean need no shaping. The other scripts that Inter lacks would be wrong
/// if they were set a letter at a time.
bool is_east_asian(char32_t character) {
    return (character >= U'\u2E80' && character <= U'\u9FFF') ||
           (character >= U'\uAC00' && character <= U'\uD7A3') ||
           (character >= U'\uF900' && character <= U'\uFAFF') ||
           (character >= U'\uFF01' && character <= U'\uFFEE');
}

/// None if no font has the character.
const Font* font_for(char32_t character, Weight weight) {
    if (const Font& usual = inter(weight); usual.glyph(character) != 0) {
        return &usual;
    }
    if (!is_east_asian(character)) {
        return nullptr;
    }
    SpareFonts& spares = spare_fonts();
    const std::scoped_lock lock{spares.guard};
    if (const FontReader read = std::exchange(spares.read, nullptr)) {
        spares.files = read();
        for (const std::string& file : spares.files) {
            if (const std::optional<Font> font = Font::of(file)) {
                spares.fonts.push_back(*font);
            }
        }
    }
    const auto found = std::ranges::find_if(
        spares.fonts, [character](const Font& font) { return font.glyph(character) != 0; });
    return found == spares.fonts.end() ? nullptr : &*found;
}

/// The size at which text is set; 0 for one that cannot be seen. Each needs pages of its own, so
/// large sizes come in coarser steps.
double set_size(double size) {
    if (!(size >= 1.0 && size < 1e5)) {
        return 0.0;
    }
    const double step = size <= 32.0 ? 1.0 : size <= 64.0 ? 2.0 : 4.0;
    return std::round(size / step) * step;
}

/// Small glyphs are drawn at several offsets within a pixel. Each can then be copied texel for
/// pixel, which is crisp, and still be evenly spaced.
int phase_count(int size) {
    return size <= 20 ? 3 : size <= 32 ? 2 : 1;
}

struct PageGlyph {
    glm::ivec2 texel{};   ///< Its top left corner in the page.
    glm::ivec2 offset{};  ///< The same corner, from the pen on the baseline.
    glm::ivec2 size{};
};

struct Page {
    std::shared_ptr<const Image> image;
    std::vector<PageGlyph> glyphs;  ///< Every phase of the first character, then of the second...
};

struct PagePlace {
    int page = 0;
    int index = 0;
};

PagePlace place_of(char32_t character) {
    if (character < ascii_end) {
        return {0, static_cast<int>(character - first_printable)};
    }
    if (const std::size_t i = common_symbols.find(character); i != std::u32string_view::npos) {
        return {0, ascii_count + static_cast<int>(i)};
    }
    return {static_cast<int>(character / characters_a_page),
            static_cast<int>(character % characters_a_page)};
}

std::u32string characters_of(int page) {
    const char32_t first = page == 0 ? first_printable : page * characters_a_page;
    const char32_t end = page == 0 ? ascii_end : first + characters_a_page;
    std::u32string characters;
    for (char32_t character = first; character < end; ++character) {
        characters.push_back(character);
    }
    return page == 0 ? characters.append(common_symbols) : characters;
}

/// Lays glyphs out in rows with a clear border round each, and returns the size of the page.
glm::ivec2 shelve(std::vector<PageGlyph>& glyphs, int row_width) {
    constexpr int gap = 2;
    glm::ivec2 next{gap};
    glm::ivec2 extent{gap};
    for (PageGlyph& glyph : glyphs) {
        if (next.x + glyph.size.x > row_width) {
            next = {gap, extent.y};
        }
        glyph.texel = next;
        next.x += glyph.size.x + gap;
        extent = max(extent, glyph.texel + glyph.size + gap);
    }
    return extent;
}

Page draw_page(Weight weight, int size, int number) {
    const std::u32string characters = characters_of(number);
    const auto phases = static_cast<std::size_t>(phase_count(size));
    const auto scale = [size](const Font& font) {
        return static_cast<float>(size * font.ems_a_unit());
    };
    const auto shift = [&](std::size_t i) {
        return static_cast<float>(i % phases) / static_cast<float>(phases);
    };
    std::vector<PageGlyph> glyphs(characters.size() * phases);
    for (std::size_t i = 0; i < glyphs.size(); ++i) {
        const char32_t character = characters[i / phases];
        if (const Font* font = font_for(character, weight)) {
            glm::ivec2 low{};
            glm::ivec2 high{};
            stbtt_GetGlyphBitmapBoxSubpixel(font->info(), font->glyph(character), scale(*font),
                                            scale(*font), shift(i), 0.0F, &low.x, &low.y, &high.x,
                                            &high.y);
            glyphs[i] = {.offset = low, .size = high - low};
        }
    }
    const glm::ivec2 extent = shelve(glyphs, 14 * size);
    Grid<unsigned char> coverage{extent.x, extent.y};
    for (std::size_t i = 0; i < glyphs.size(); ++i) {
        const PageGlyph& glyph = glyphs[i];
        if (glyph.size.y > 0) {
            const char32_t character = characters[i / phases];
            const Font& font = *font_for(character, weight);
            stbtt_MakeGlyphBitmapSubpixel(font.info(), &coverage(glyph.texel.x, glyph.texel.y),
                                          glyph.size.x, glyph.size.y, extent.x, scale(font),
                                          scale(font), shift(i), 0.0F, font.glyph(character));
        }
    }
    auto image = std::make_shared<Image>(extent.x, extent.y);
    std::ranges::transform(coverage.cells(), image->cells().begin(),
                           [](unsigned char alpha) { return Color{.alpha = alpha}; });
    return {std::move(image), std::move(glyphs)};
}

/// `draw_page`, remembered. A page never changes and is never dropped.
const Page& page_of(Weight weight, int size, int number) {
    static std::mutex guard;
    static std::map<std::tuple<Weight, int, int>, Page> pages;
    const std::scoped_lock lock{guard};
    Page& page = pages[{weight, size, number}];
    if (!page.image) {
        page = draw_page(weight, size, number);
    }
    return page;
}

}  // namespace

void use_spare_fonts(FontReader read) {
    SpareFonts& spares = spare_fonts();
    spares.fonts.clear();
    spares.read = read;
}

Pen::Pen(std::string_view text, const TextStyle& style)
    : text_(text), weight_(style.weight), size_(set_size(style.size)) {}

void Pen::advance() {
    std::string_view rest = text_.substr(bytes_read_);
    char32_t next = take_character(rest);
    if (next == U'\t') {
        next = U' ';
    }
    const Font& usual = inter(weight_);
    const Font* font = next == U'\uFFFD' ? nullptr : font_for(next, weight_);
    if (font == nullptr) {
        next = missing;
        font = &usual;
    }
    character_x_ = bytes_read_ == 0 ? 0.0 : x_ + size_ * usual.kerning(character_, next);
    x_ = character_x_ + size_ * font->advance(next);
    character_ = next;
    bytes_read_ = text_.size() - rest.size();
}

std::vector<GlyphQuad> set_line(Vec2 anchor, std::string_view text, const TextStyle& style) {
    const double size = set_size(style.size);
    if (size == 0.0 || !std::isfinite(anchor.x + anchor.y)) {
        return {};
    }
    if (style.align != Align::left) {
        anchor.x -= text_width(text, style) * (style.align == Align::centre ? 0.5 : 1.0);
    }
    const Vec2 origin = round(anchor + Vec2{0.0, size * inter(style.weight).cap_height() / 2.0});
    const int drawn_size = std::min(static_cast<int>(size), largest_drawn_size);
    const int phases = phase_count(drawn_size);
    const double zoom = size / drawn_size;
    // A scaled glyph fades into its clear border, which must then be drawn too.
    const int border = zoom == 1.0 ? 0 : 1;

    std::vector<GlyphQuad> quads;
    quads.reserve(text.size());
    for (Pen pen{text, style}; !pen.done();) {
        pen.advance();
        const PagePlace place = place_of(pen.character());
        const Page& page = page_of(style.weight, drawn_size, place.page);
        const double steps = std::round(pen.character_x() * phases);
        const double pixel = std::floor(steps / phases);
        const int phase = static_cast<int>(steps - pixel * phases);
        const PageGlyph& glyph = page.glyphs[place.index * phases + phase];
        if (glyph.size.y > 0) {
            const Vec2 corner = origin + Vec2{pixel, 0.0} + zoom * Vec2{glyph.offset - border};
            const Vec2 texel{glyph.texel - border};
            const Vec2 texels{glyph.size + 2 * border};
            const Vec2 whole{page.image->columns(), page.image->rows()};
            quads.push_back({page.image,
                             {corner, corner + zoom * texels},
                             {texel / whole, (texel + texels) / whole}});
        }
    }
    return quads;
}

}  // namespace lipout
