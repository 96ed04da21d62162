#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace lipout {

/// `code` is a Unicode scalar value.
void append_utf8(char32_t code, std::string& text);

/// Turns text as programs save it into valid UTF-8, a piece at a time. UTF-16 is known by its
/// byte-order mark or by the zero bytes of its first characters. In anything else, a byte that is
/// not part of a UTF-8 character is read as Windows-1252. The mark is dropped; nothing is refused.
class TextDecoder {
public:
    /// Appends to `text` what `bytes` complete. A character may be cut anywhere between two calls.
    void decode(std::string_view bytes, std::string& text);

    /// Appends what was held back, once there are no more bytes.
    void finish(std::string& text);

private:
    enum class Encoding : std::uint8_t { unknown, narrow, utf16_little, utf16_big };

    std::string_view recognise(std::string_view bytes);
    void convert(std::string_view bytes, bool last, std::string& text);

    Encoding encoding_ = Encoding::unknown;
    std::string held_;
};

/// A whole file through `TextDecoder`.
[[nodiscard]] std::string decode_text(std::string_view bytes);

/// The start of someone's text, made fit to quote in a one-line message: valid UTF-8 with no
/// control characters, cut after `most` characters.
[[nodiscard]] std::string excerpt(std::string_view bytes, std::size_t most = 40);

/// A path is any bytes, and JSON holds only UTF-8. A path that is UTF-8 stays as it is; any other
/// gets "file://" before it, and %XX for each percent sign and each byte past ASCII.
[[nodiscard]] std::string path_as_text(std::string_view path);
[[nodiscard]] std::string path_from_text(std::string_view text);

}  // namespace lipout
