#include <lipout/formats/text/encoding.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

namespace lipout {
namespace {

constexpr char32_t replacement_character = 0xFFFD;
constexpr std::size_t longest_character = 4;  // Bytes, in UTF-8 and in UTF-16.
constexpr std::string_view file_scheme = "file://";

/// Bytes 0x80 to 0x9F of Windows-1252; the rest of it is the start of Unicode.
constexpr std::u32string_view windows_1252 =
    U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";

char32_t byte_at(std::string_view bytes, std::size_t index) {
    return static_cast<unsigned char>(bytes[index]);
}

bool continues_character(char byte) {
    return (byte & 0xC0) == 0x80;
}

/// The length of the well-formed multi-byte character that starts `bytes`, or 0 (RFC 3629).
std::size_t utf8_length(std::string_view bytes) {
    const char32_t lead = byte_at(bytes, 0);
    const std::size_t length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    if (lead < 0xC2 || lead > 0xF4 || bytes.size() < length ||
        !std::ranges::all_of(bytes.substr(1, length - 1), continues_character)) {
        return 0;
    }
    const char32_t second = byte_at(bytes, 1);
    const bool overlong = (lead == 0xE0 && second < 0xA0) || (lead == 0xF0 && second < 0x90);
    const bool no_character = (lead == 0xED && second > 0x9F) || (lead == 0xF4 && second > 0x8F);
    return overlong || no_character ? 0 : length;
}

/// Returns the bytes that may be the start of a character, unless these are the `last`.
std::string_view convert_narrow(std::string_view bytes, bool last, std::string& text) {
    while (true) {
        const auto ascii =
            std::ranges::find_if(bytes, [](char byte) { return (byte & 0x80) != 0; });
        text.append(bytes.begin(), ascii);
        bytes.remove_prefix(ascii - bytes.begin());
        if (bytes.empty() || (!last && bytes.size() < longest_character)) {
            return bytes;
        }
        const std::size_t length = utf8_length(bytes);
        if (length > 0) {
            text += bytes.substr(0, length);
        } else {
            const char32_t code = byte_at(bytes, 0);
            append_utf8(code < 0xA0 ? windows_1252[code - 0x80] : code, text);
        }
        bytes.remove_prefix(std::max<std::size_t>(length, 1));
    }
}

std::string_view convert_utf16(std::string_view bytes, bool big, bool last, std::string& text) {
    const auto unit_at = [&](std::size_t index) -> char32_t {
        return byte_at(bytes, big ? index : index + 1) << 8 |
               byte_at(bytes, big ? index + 1 : index);
    };
    while (bytes.size() >= 2) {
        char32_t code = unit_at(0);
        const bool opens_pair = (code & 0xFC00) == 0xD800;
        if (opens_pair && !last && bytes.size() < longest_character) {
            break;
        }
        if (opens_pair && bytes.size() >= longest_character && (unit_at(2) & 0xFC00) == 0xDC00) {
            code = 0x10000 + ((code & 0x3FF) << 10 | (unit_at(2) & 0x3FF));
            bytes.remove_prefix(2);
        } else if ((code & 0xF800) == 0xD800) {
            code = replacement_character;
        }
        append_utf8(code, text);
        bytes.remove_prefix(2);
    }
    return bytes;
}

}  // namespace

void append_utf8(char32_t code, std::string& text) {
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    const int tails = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    text += static_cast<char>((0xFF80U >> tails) | (code >> (6 * tails)));
    for (int tail = tails - 1; tail >= 0; --tail) {
        text += static_cast<char>(0x80U | ((code >> (6 * tail)) & 0x3FU));
    }
}

void TextDecoder::decode(std::string_view bytes, std::string& text) {
    convert(bytes, false, text);
}

void TextDecoder::finish(std::string& text) {
    convert("", true, text);
}

/// Sets the encoding from the first bytes, and returns them without their byte-order mark.
std::string_view TextDecoder::recognise(std::string_view bytes) {
    const auto zero_at = [&](std::size_t first) {
        return bytes.size() >= 4 && bytes[first] == 0 && bytes[first + 2] == 0 &&
               bytes[1 - first] != 0;
    };
    const bool little_mark = bytes.starts_with("\xFF\xFE");
    const bool big_mark = bytes.starts_with("\xFE\xFF");
    if (little_mark || big_mark) {
        encoding_ = big_mark ? Encoding::utf16_big : Encoding::utf16_little;
        return bytes.substr(2);
    }
    encoding_ = zero_at(0)   ? Encoding::utf16_big
                : zero_at(1) ? Encoding::utf16_little
                             : Encoding::narrow;
    return bytes.starts_with("\xEF\xBB\xBF") ? bytes.substr(3) : bytes;
}

void TextDecoder::convert(std::string_view bytes, bool last, std::string& text) {
    if (!held_.empty()) {
        bytes = held_.append(bytes);
    }
    if (encoding_ == Encoding::unknown && (last || bytes.size() >= longest_character)) {
        bytes = recognise(bytes);
    }
    if (encoding_ == Encoding::narrow) {
        bytes = convert_narrow(bytes, last, text);
    } else if (encoding_ != Encoding::unknown) {
        bytes = convert_utf16(bytes, encoding_ == Encoding::utf16_big, last, text);
    }
    held_ = std::string(bytes);
}

std::string decode_text(std::string_view bytes) {
    std::string text;
    text.reserve(bytes.size());
    TextDecoder decoder;
    decoder.decode(bytes, text);
    decoder.finish(text);
    return text;
}

std::string excerpt(std::string_view bytes, std::size_t most) {
    std::string text;
    convert_narrow(bytes.substr(0, (most + 1) * longest_character), true, text);
    std::size_t characters = 0;
    for (std::size_t index = 0; index < text.size(); ++index) {
        if (!continues_character(text[index]) && ++characters > most) {
            return text.substr(0, index) + "...";
        }
        if (byte_at(text, index) < ' ' || text[index] == '\x7F') {
            text[index] = '?';
        }
    }
    return text;
}

std::string path_as_text(std::string_view path) {
    if (decode_text(path) == path && !path.starts_with(file_scheme)) {
        return std::string(path);
    }
    std::string text(file_scheme);
    for (const char byte : path) {
        const auto code = static_cast<unsigned char>(byte);
        text += code > 127 || byte == '%' ? fmt::format("%{:02X}", code) : std::string{byte};
    }
    return text;
}

std::string path_from_text(std::string_view text) {
    if (!text.starts_with(file_scheme)) {
        return std::string(text);
    }
    std::string path;
    for (std::size_t index = file_scheme.size(); index < text.size(); ++index) {
        const char* const at = text.data() + index;
        unsigned char code = 0;
        const bool is_escape = *at == '%' && index + 2 < text.size() &&
                               std::from_chars(at + 1, at + 3, code, 16).ptr == at + 3;
        path += is_escape ? static_cast<char>(code) : *at;
        index += is_escape ? 2 : 0;
    }
    return path;
}

}  // namespace lipout
