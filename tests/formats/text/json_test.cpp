#include <lipout/formats/text/json.hpp>

#include <lipout/core/error.hpp>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace lipout {
namespace {

std::string json_error(std::string_view text) {
    try {
        (void)parse_json(text, "a.json");
    } catch (const Error& problem) {
        return problem.what();
    }
    return "no error";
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

TEST(JsonText, InvalidUtf8IsWrittenAsValidJson) {
    EXPECT_EQ(dump_json("caf\xE9 \"x\""), "\"caf\uFFFD \\\"x\\\"\"");
}

}  // namespace
}  // namespace lipout
