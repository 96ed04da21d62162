#include <lipout/formats/text/json.hpp>

#include <support/errors.hpp>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace lipout {
namespace {

std::string json_error(std::string_view text) {
    return error_from([&] { return parse_json(text, "a.json"); });
}

TEST(JsonText, KeysKeepTheirOrderAndCommentsAndMarksAreSkipped) {
    EXPECT_EQ(dump_json(parse_json("\xEF\xBB\xBF{\"b\": 1, // why\r\n\"a\": [2.5]}", "a.json")),
              R"({"b":1,"a":[2.5]})");
}

TEST(JsonText, AnErrorGivesItsLineAndColumn) {
    EXPECT_THAT(json_error("{\n  \"a\": ]\n}"), testing::StartsWith("a.json:2:8: not valid JSON"));
    EXPECT_THAT(json_error("[1, 2"), testing::HasSubstr("end of input"));
    EXPECT_THAT(json_error("[1e999]"), testing::HasSubstr("overflow"));
    EXPECT_THAT(json_error(" \n"), testing::HasSubstr("is empty"));
    EXPECT_THAT(error_from([] { return parse_json_line("[1,]", "a.jsonl:8"); }),
                testing::StartsWith("a.jsonl:8:4: not valid JSON"));
}

TEST(JsonText, DeepNestingAndHugeObjectsAreRefused) {
    EXPECT_EQ(json_error(std::string(deepest_json, '[') + std::string(deepest_json, ']')),
              "no error");
    EXPECT_THAT(json_error(std::string(100'000, '[')), testing::HasSubstr("64 levels"));
    std::string object = "{";
    for (int key = 0; key < 20'000; ++key) {
        object += fmt::format("\"{}\":0,", key);
    }
    EXPECT_THAT(json_error(object), testing::HasSubstr("10000 keys"));
}

TEST(JsonText, WholeNumbersKeepEveryDigitAndHugeOnesAreHeld) {
    const Json numbers = parse_json("[9007199254740993, -7.9, 1e99, -1e99]", "a.json");

    EXPECT_EQ(whole_number(numbers[0]), 9'007'199'254'740'993);  // 2^53 + 1, which no double is.
    EXPECT_EQ(whole_number(numbers[1]), -7);
    EXPECT_EQ(whole_number(numbers[2]), 4'611'686'018'427'387'904);
    EXPECT_EQ(whole_number(numbers[3]), -4'611'686'018'427'387'904);
}

TEST(JsonText, InvalidUtf8IsWrittenAsValidJson) {
    EXPECT_EQ(dump_json("caf\xE9 \"x\""), "\"caf\uFFFD \\\"x\\\"\"");
}

}  // namespace
}  // namespace lipout
