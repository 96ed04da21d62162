#include <lipout/formats/text/encoding.hpp>

#include <lipout/core/error.hpp>

#include <fmt/core.h>
#include <unicode/ucnv.h>
#include <unicode/ucnv_cb.h>
#include <unicode/ucsdet.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <span>
#include <utility>

namespace lipout {
namespace {

constexpr std::string_view byte_order_mark = "\uFEFF";
constexpr std::string_view file_scheme = "file://";
constexpr std::size_t telling_bytes = 1024;  ///< Enough to know an encoding by.

/// How many of the first bytes are UTF-8. A zero byte is not: it is half a character of UTF-16.
std::size_t utf8_length(std::string_view bytes) {
    for (std::string_view rest = bytes; !rest.empty();) {
        const auto other = std::ranges::find_if(rest, [](signed char byte) { return byte <= 0; });
        rest = {other, rest.end()};
        const std::string_view from = rest;
        if (!rest.empty() && (rest.front() == 0 ||
                              (take_character(rest) == U'\uFFFD' && !from.starts_with("\uFFFD")))) {
            return bytes.size() - from.size();
        }
    }
    return bytes.size();
}

/// ICU's best guess among the encodings that we read, as the name of its converter.
const char* encoding_of(std::string_view bytes) {
    constexpr auto converters =
        std::to_array<std::pair<std::string_view, const char*>>({{"UTF-8", "UTF-8"},
                                                                 {"UTF-16LE", "UTF-16LE"},
                                                                 {"UTF-16BE", "UTF-16BE"},
                                                                 {"Shift_JIS", "windows-932"},
                                                                 {"EUC-KR", "windows-949"}});
    constexpr int no_evidence = 15;  // The most that ICU gives bytes that merely could be so.
    // It passes no judgement on ten characters or fewer, so it is shown them twice.
    const std::string once(bytes.substr(0, telling_bytes));
    const std::string sample = once + (once.size() % 2 == 0 ? "\n\n" : "\n") + once;

    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), sample.data(), static_cast<int>(sample.size()), &status);
    int count = 0;
    const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
    for (const UCharsetMatch* match : std::span(matches, count)) {
        for (const auto& [name, converter] : converters) {
            if (name == ucsdet_getName(match, &status) &&
                ucsdet_getConfidence(match, &status) > no_evidence) {
                return converter;
            }
        }
    }
    return "UTF-8";
}

/// For the bytes that are not UTF-8. Files that were pasted together have both.
void read_as_windows_1252(const void* /*context*/, UConverterToUnicodeArgs* into, const char* bytes,
                          int size, UConverterCallbackReason reason, UErrorCode* status) {
    if (reason <= UCNV_IRREGULAR) {
        *status = U_ZERO_ERROR;
        const icu::LocalUConverterPointer western(ucnv_open("windows-1252", status));
        std::array<UChar, U8_MAX_LENGTH + 1> units{};
        const int count =
            ucnv_toUChars(western.getAlias(), units.data(), units.size(), bytes, size, status);
        ucnv_cbToUWriteUChars(into, units.data(), count, 0, status);
    }
}

/// Returns how many bytes at the end are only the start of a character.
std::size_t append_converted(std::string_view bytes, const char* encoding, bool last,
                             std::string& text) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUConverterPointer from(ucnv_open(encoding, &status));
    const icu::LocalUConverterPointer to(ucnv_open("UTF-8", &status));
    if (U_FAILURE(status) != 0) {
        fail("ICU", "cannot convert text from {}: {}", encoding, u_errorName(status));
    }
    if (ucnv_getType(from.getAlias()) == UCNV_UTF8) {
        ucnv_setToUCallBack(from.getAlias(), read_as_windows_1252, nullptr, nullptr, nullptr,
                            &status);
    }
    std::array<UChar, 1024> pivot;
    UChar* pivot_read = pivot.data();
    UChar* pivot_written = pivot.data();
    const char* next = bytes.data();
    do {
        status = U_ZERO_ERROR;
        std::array<char, 4096> piece;
        char* end = piece.data();
        ucnv_convertEx(to.getAlias(), from.getAlias(), &end, piece.data() + piece.size(), &next,
                       bytes.data() + bytes.size(), pivot.data(), &pivot_read, &pivot_written,
                       pivot.data() + pivot.size(), 0, static_cast<UBool>(last), &status);
        text.append(piece.data(), end);
    } while (status == U_BUFFER_OVERFLOW_ERROR);
    return std::max(ucnv_toUCountPending(from.getAlias(), &status), 0);
}

std::string_view without_mark(std::string_view text) {
    return text.substr(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
}

}  // namespace

void append_utf8(char32_t code, std::string& text) {
    std::array<char, U8_MAX_LENGTH> bytes{};
    int size = 0;
    U8_APPEND_UNSAFE(bytes, size, code);
    text.append(bytes.data(), size);
}

char32_t take_character(std::string_view& text) {
    const auto* const bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    const auto size = static_cast<int>(std::min<std::size_t>(text.size(), U8_MAX_LENGTH));
    int taken = 0;
    UChar32 code = 0;
    U8_NEXT(bytes, taken, size, code);  // NOLINT(bugprone-inc-dec-in-conditions)
    while (code < 0 && taken < size && U8_IS_TRAIL(bytes[taken])) {
        ++taken;
    }
    text.remove_prefix(taken);
    return code < 0 ? U'\uFFFD' : code;
}

void TextDecoder::decode(std::string_view bytes, std::string& text) {
    held_ += bytes;
    convert(false, text);
}

void TextDecoder::finish(std::string& text) {
    convert(true, text);
}

void TextDecoder::convert(bool last, std::string& text) {
    const std::size_t valid = encoding_ == nullptr ? utf8_length(held_) : 0;
    if (encoding_ == nullptr) {
        // An encoding does not show in a character or two, so the rest of a line is waited for.
        const bool doubtful = valid < held_.size() || !started_;
        const std::size_t from = valid < held_.size() ? valid : 1;
        if (doubtful && !last && held_.size() < from + telling_bytes &&
            held_.find_first_of("\r\n", from) == std::string::npos) {
            return;
        }
        if (valid < held_.size()) {
            constexpr std::size_t lead_in = 64;
            encoding_ =
                encoding_of(std::string_view(held_).substr(valid - std::min(valid, lead_in)));
        }
    }
    const std::size_t start = text.size();
    if (encoding_ == nullptr) {
        text += held_;
        held_.clear();
    } else {
        held_.erase(0, held_.size() - append_converted(held_, encoding_, last, text));
    }
    if (text.size() > start && !std::exchange(started_, true)) {
        text.erase(start,
                   text.size() - start - without_mark(std::string_view(text).substr(start)).size());
    }
}

std::string decode_text(std::string_view bytes) {
    std::string storage;
    const std::string_view text = decode_text(bytes, storage);
    return storage.empty() ? std::string(text) : storage;
}

std::string_view decode_text(std::string_view bytes, std::string& storage) {
    if (utf8_length(bytes) == bytes.size()) {
        return without_mark(bytes);
    }
    constexpr std::size_t piece = 1 << 20;
    storage.clear();
    TextDecoder decoder;
    for (std::size_t done = 0; done < bytes.size(); done += piece) {
        decoder.decode(bytes.substr(done, piece), storage);
    }
    decoder.finish(storage);
    return storage;
}

std::string_view narrow_text(std::string_view bytes, std::string& storage) {
    const bool wide = std::string_view(encoding_of(bytes)).starts_with("UTF-16");
    return wide ? decode_text(bytes, storage) : without_mark(bytes);
}

std::string excerpt(std::string_view bytes, std::size_t most) {
    std::string start;
    if (!bytes.empty()) {
        append_converted(bytes.substr(0, (most + 1) * U8_MAX_LENGTH), "UTF-8", true, start);
    }
    std::string text;
    std::string_view rest = start;
    for (std::size_t count = 0; count < most && !rest.empty(); ++count) {
        const char32_t code = take_character(rest);
        append_utf8(code < U' ' || (code >= 0x7F && code < 0xA0) ? U'?' : code, text);
    }
    return rest.empty() ? text : text + "...";
}

std::string path_as_text(std::string_view path) {
    if (utf8_length(path) == path.size() && !path.starts_with(file_scheme)) {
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
