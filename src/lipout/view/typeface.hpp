#pragma once

#include <lipout/core/vec.hpp>
#include <lipout/view/text.hpp>

#include <cstddef>
#include <memory>
#include <string_view>
#include <vector>

namespace lipout {

/// Walks along one line of text, a character at a time.
class Pen {
public:
    Pen(std::string_view text, const TextStyle& style);

    [[nodiscard]] bool done() const { return bytes_read_ == text_.size(); }

    /// Moves past the next character.
    void advance();

    [[nodiscard]] std::size_t bytes_read() const { return bytes_read_; }
    [[nodiscard]] double x() const { return x_; }  ///< Pixels from the start of the line.
    [[nodiscard]] char32_t character() const { return character_; }    ///< The one just passed.
    [[nodiscard]] double character_x() const { return character_x_; }  ///< Where that one starts.

private:
    std::string_view text_;
    Weight weight_;
    double size_;
    std::size_t bytes_read_ = 0;
    double x_ = 0.0;
    char32_t character_ = 0;
    double character_x_ = 0.0;
};

/// A part of a texture, and where on the canvas it goes.
struct GlyphQuad {
    std::shared_ptr<const Image> page;  ///< White, with the glyphs in its alpha.
    Box2 box;
    Box2 uv;
};

/// The visible glyphs of a line, placed as `Canvas::text` says. Glyphs are drawn into pages when
/// first needed and kept, so a page keeps its address. Safe to call from any thread.
[[nodiscard]] std::vector<GlyphQuad> set_line(Vec2 anchor, std::string_view text,
                                              const TextStyle& style);

}  // namespace lipout
