#include <lipout/view/typeface.hpp>

#include <lipout/formats/text/encoding.hpp>
#include <lipout/view/font.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <mutex>
#include <string>
#include <tuple>
#include <utility>

namespace lipout {
namespace {

constexpr char32_t missing = U'□';
constexpr char32_t first_printable = U' ';
constexpr char32_t ascii_end = 0x7F;
constexpr int ascii_count = ascii_end - first_printable;

/// These share the page of ASCII, so that ordinary text in one style is one batch.
constexpr std::u32string_view common_symbols = U"□°©×±·–—−…←↑→↓‘’“”•";
constexpr char32_t characters_a_page = 64;
constexpr int largest_drawn_size = 112;  ///< Larger text is this, magnified.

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
    char32_t page = 0;  ///< Its first character, or 0 for that of ASCII.
    int index = 0;
};

/// An East Asian character is seldom used along with its neighbours, so it has a page to itself.
char32_t run_of(char32_t character) {
    return is_east_asian(character) ? 1 : characters_a_page;
}

PagePlace place_of(char32_t character) {
    if (character < ascii_end) {
        return {0, static_cast<int>(character - first_printable)};
    }
    if (const std::size_t i = common_symbols.find(character); i != std::u32string_view::npos) {
        return {0, ascii_count + static_cast<int>(i)};
    }
    const char32_t index = character % run_of(character);
    return {character - index, static_cast<int>(index)};
}

std::u32string characters_of(char32_t page) {
    const char32_t first = page == 0 ? first_printable : page;
    const char32_t end = page == 0 ? ascii_end : first + run_of(first);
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

Page draw_page(Weight weight, int size, char32_t page) {
    const int phases = phase_count(size);
    std::vector<GlyphBitmap> bitmaps;
    std::vector<PageGlyph> glyphs;
    for (const char32_t character : characters_of(page)) {
        const Font* font = font_for(character, weight);
        for (int phase = 0; phase < phases; ++phase) {
            const float shift = static_cast<float>(phase) / static_cast<float>(phases);
            const GlyphBitmap& drawn = bitmaps.emplace_back(
                font == nullptr ? GlyphBitmap{} : font->draw(character, size, shift));
            glyphs.push_back({.offset = drawn.offset,
                              .size = {drawn.coverage.columns(), drawn.coverage.rows()}});
        }
    }
    const glm::ivec2 extent = shelve(glyphs, 14 * size);
    auto image = std::make_shared<Image>(extent.x, extent.y, Color{.alpha = 0});
    for (std::size_t i = 0; i < glyphs.size(); ++i) {
        const PageGlyph& glyph = glyphs[i];
        for (int row = 0; row < glyph.size.y; ++row) {
            for (int column = 0; column < glyph.size.x; ++column) {
                (*image)(glyph.texel.x + column, glyph.texel.y + row).alpha =
                    bitmaps[i].coverage(column, row);
            }
        }
    }
    return {std::move(image), std::move(glyphs)};
}

/// `draw_page`, remembered. A page never changes and is never dropped.
const Page& page_of(Weight weight, int size, char32_t first) {
    static std::mutex guard;
    static std::map<std::tuple<Weight, int, char32_t>, Page> pages;
    const std::scoped_lock lock{guard};
    Page& page = pages[{weight, size, first}];
    if (!page.image) {
        page = draw_page(weight, size, first);
    }
    return page;
}

}  // namespace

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
    const Vec2 origin = round(anchor + Vec2{0.0, size * inter_cap_height(style.weight) / 2.0});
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
