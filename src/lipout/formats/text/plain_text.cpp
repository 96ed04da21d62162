#include <lipout/formats/text/plain_text.hpp>

#include <lipout/core/error.hpp>
#include <lipout/formats/text/encoding.hpp>

#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>

#include <algorithm>

namespace lipout {
namespace {

std::string normalised(std::string_view text, const icu::Normalizer2* (*form)(UErrorCode&)) {
    if (std::ranges::all_of(text, [](signed char byte) { return byte >= 0; })) {
        return std::string(text);
    }
    UErrorCode status = U_ZERO_ERROR;
    const icu::Normalizer2* normaliser = form(status);
    LIPOUT_ASSERT(normaliser != nullptr);
    std::string normal;
    icu::StringByteSink sink(&normal);
    normaliser->normalizeUTF8(0, {text.data(), static_cast<int>(text.size())}, sink, nullptr,
                              status);
    return normal;
}

}  // namespace

std::string plain_forms(std::string_view text) {
    std::string visible;
    while (!text.empty()) {
        // NFKC leaves the minus sign alone, and takes the º that people type for ° for a letter.
        const char32_t code = take_character(text);
        if (code < 0x80 || u_hasBinaryProperty(static_cast<UChar32>(code),
                                               UCHAR_DEFAULT_IGNORABLE_CODE_POINT) == 0) {
            append_utf8(code == U'−' ? U'-' : code == U'º' ? U'°' : code, visible);
        }
    }
    return normalised(visible, icu::Normalizer2::getNFKCInstance);
}

std::string bare_letters(std::string_view text) {
    const std::string apart = normalised(text, icu::Normalizer2::getNFKDInstance);
    std::string letters;
    for (std::string_view rest = apart; !rest.empty();) {
        if (const auto code = static_cast<UChar32>(take_character(rest)); u_isalnum(code) != 0) {
            append_utf8(code == U'ß' ? U's' : u_tolower(code), letters);
        }
    }
    return letters;
}

}  // namespace lipout
