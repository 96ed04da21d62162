#include <lipout/formats/text/encoding.hpp>

#include <lipout/core/rng.hpp>
#include <lipout/formats/text/plain_text.hpp>
#include <lipout/text/lines.hpp>
#include <lipout/text/strings.hpp>

#include <gtest/gtest.h>

#include <array>
#include <vector>

namespace lipout {
namespace {

const std::string sample_text = "16° € 🏌";

/// `sample_text` as the compiler encodes it in UTF-16.
std::string sample_utf16(bool big_endian, bool marked) {
    std::string bytes;
    for (const char16_t code : std::u16string(marked ? u"\uFEFF" : u"") + u"16° € 🏌") {
        bytes += static_cast<char>(big_endian ? code >> 8 : code);
        bytes += static_cast<char>(big_endian ? code : code >> 8);
    }
    return bytes;
}

TEST(Encoding, Utf8IsKeptAndLosesItsMark) {
    EXPECT_EQ(decode_text(sample_text), sample_text);
    EXPECT_EQ(decode_text("\xEF\xBB\xBF" + sample_text), sample_text);
}

TEST(Encoding, Utf16IsReadInEitherOrderWithOrWithoutItsMark) {
    for (const bool big_endian : {false, true}) {
        EXPECT_EQ(decode_text(sample_utf16(big_endian, true)), sample_text);
        EXPECT_EQ(decode_text(sample_utf16(big_endian, false)), sample_text);
    }
}

TEST(Encoding, BytesThatAreNotUtf8AreWindows1252) {
    EXPECT_EQ(decode_text("16\xB0 \x80 caf\xE9"), "16° € café");
    EXPECT_EQ(decode_text("\xC0\xAF"), "À¯");       // An overlong '/'.
    EXPECT_EQ(decode_text("\xED\xB0\xB0"), "í°°");  // A surrogate.
}

TEST(Encoding, ShortWesternTextIsNotTakenForAnother) {
    for (const auto& [bytes, text] : std::vector<std::array<std::string, 2>>{
             {"caf\xE9", "café"},
             {"Gr\xFCn", "Grün"},
             {"1\xB0,2\xB0", "1°,2°"},
             {"4.1\xA0R", "4.1\u00A0R"},
             {"Schl\xE4ger;H\xF6he;Gr\xF6\xDF"
              "e",
              "Schläger;Höhe;Größe"},
             {"Dire\xE7\xE3o,Rota\xE7\xE3o,\xC2ngulo", "Direção,Rotação,Ângulo"},
             {"\x93"
              "a\x94 \x96 l\x92\xE9t\xE9",
              "“a” – l’été"},
             {"Velocidad de la pelota de la máquina", "Velocidad de la pelota de la máquina"},
             {"\xEF\xBB\xBFHöhe\n16\xB0", "Höhe\n16°"}}) {
        EXPECT_EQ(decode_text(bytes), text);
    }
}

// The bytes are those of Python's cp932 and cp949.
TEST(Encoding, JapaneseAndKoreanHeadersAreReadInTheirWindowsEncodings) {
    EXPECT_EQ(decode_text("\x83\x7B\x81\x5B\x83\x8B\x91\xAC\x93\x78\x2C"
                          "\x91\xC5\x8F\x6F\x8A\x70\x2C"
                          "\x83\x58\x83\x73\x83\x93"),
              "ボール速度,打出角,スピン");
    EXPECT_EQ(decode_text("\xBA\xBC\x20\xBD\xBA\xC7\xC7\xB5\xE5\x2C"
                          "\xB9\xDF\xBB\xE7\xB0\xA2\x2C"
                          "\xB9\xE9\xBD\xBA\xC7\xC9"),
              "볼 스피드,발사각,백스핀");
}

TEST(Encoding, Utf8IsNotCopied) {
    std::string storage;
    EXPECT_EQ(decode_text(sample_text, storage).data(), sample_text.data());
    EXPECT_EQ(narrow_text("v 1 # caf\xE9", storage), "v 1 # caf\xE9");
    EXPECT_EQ(narrow_text(sample_utf16(false, false), storage), sample_text);
}

TEST(Encoding, AnyBytesGiveTheSameValidTextWhereverTheyAreCut) {
    for (int trial = 0; trial < 600; ++trial) {
        Rng rng(1, trial);
        std::string bytes = trial % 2 == 0 ? sample_text : sample_utf16(trial % 4 == 1, true);
        for (int extra = rng.below(30); extra > 0; --extra) {
            bytes += static_cast<char>(1 + rng.below(255));
        }
        TextDecoder decoder;
        std::string text;
        for (const char byte : bytes) {
            decoder.decode({&byte, 1}, text);
        }
        decoder.finish(text);
        ASSERT_EQ(text, decode_text(bytes));
        ASSERT_EQ(decode_text(text), text);
    }
}

TEST(Encoding, ExcerptIsOneShortLineOfWholeCharacters) {
    EXPECT_EQ(excerpt("a\nb\x1B[0m"), "a?b?[0m");
    EXPECT_EQ(excerpt("€€€€", 3), "€€€...");
    EXPECT_EQ(excerpt("€€€", 3), "€€€");
}

TEST(PlainText, OneSpellingStandsForMany) {
    EXPECT_EQ(plain_forms("−４．５\u00A0℃ 3º\u200B ｽﾋﾟﾝ"), "-4.5 °C 3° スピン");
    EXPECT_EQ(bare_letters("Std. Dév."), "stddev");
    EXPECT_EQ(bare_letters("HO\u0308HE"), bare_letters("Höhe"));
}

TEST(Lines, EveryKindOfEndingCountsOnce) {
    Lines lines("a\r\nb\r\rc\n");
    for (const char* expected : {"a", "b", "", "c"}) {
        EXPECT_EQ(lines.next(), expected);
    }
    EXPECT_EQ(lines.number(), 4U);
    EXPECT_FALSE(lines.next());
}

TEST(Strings, TrimAndWordsSkipAllWhiteSpace) {
    EXPECT_EQ(trim("\u00A0 a b\t\u00A0"), "a b");
    std::string_view text = " v\t1.5  ";
    EXPECT_EQ(take_word(text), "v");
    EXPECT_EQ(take_word(text), "1.5");
    EXPECT_EQ(take_word(text), "");
}

}  // namespace
}  // namespace lipout
