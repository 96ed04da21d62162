#include "results.hpp"

#include <lipout/saves/round_file.hpp>

#include <gmock/gmock.h>

namespace lipout {
namespace {

using testing::HasSubstr;

double mean_total(const Json& result) {
    double sum = 0.0;
    for (const Json& round : result["rounds"]) {
        int strokes = 0;
        for (const Json& hole : round["holes"]) {
            EXPECT_EQ(hole["holed"], true);
            EXPECT_EQ(hole["timeouts"], 0);
            strokes += hole["strokes"].get<int>();
        }
        EXPECT_EQ(round["total"], strokes);
        sum += strokes;
    }
    return sum / static_cast<double>(result["rounds"].size());
}

TEST(Autoplay, StraightScratchHolesOutOnLinksInThirtySixToFortyFour) {
    const Json result = json_of("autoplay links --player straight --rounds 10");

    ASSERT_EQ(result["rounds"].size(), 10U);
    EXPECT_EQ(result["rounds"][0]["holes"].size(), 9U);
    EXPECT_NEAR(mean_total(result), 40.0, 4.0);
}

TEST(Autoplay, CaddieSavesAtLeastTwoStrokesARoundOnLinks) {
    EXPECT_LE(mean_total(json_of("autoplay links --rounds 2")),
              mean_total(json_of("autoplay links --player straight --rounds 2")) - 2.0);
}

TEST(Autoplay, HolesEveryHoleOfMinigolfInAtMostSeven) {
    const Json holes = json_of("autoplay minigolf")["rounds"][0]["holes"];

    EXPECT_GE(holes.size(), 9U);
    for (const Json& hole : holes) {
        EXPECT_EQ(hole["holed"], true) << hole;
        EXPECT_LE(hole["strokes"], 7) << hole;
    }
}

TEST(Autoplay, RoundDependsOnlyOnItsSeed) {
    const Json two = json_of("autoplay meadow --seed 6 --rounds 2 --threads 3");

    EXPECT_EQ(two["rounds"][1], json_of("autoplay meadow --seed 7 --threads 1")["rounds"][0]);
}

TEST(Autoplay, RefusesUnknownWordsAndTooManyRounds) {
    EXPECT_TRUE(refused(run_words("autoplay meadow --skill hacker"), 2, "scratch"));
    EXPECT_TRUE(refused(run_words("autoplay meadow --rounds 10001"), 1, "10000"));
}

TEST(ReplayCommand, VerifiesASavedRoundAndFindsOneThatWasChanged) {
    const TemporaryFolder folder;
    const std::string file = folder.path("round.json");
    const Json played = json_of("autoplay meadow --player straight --save", {file});

    const Json verified = json_of("replay --verify", {file});
    EXPECT_EQ(verified["verified"], true);
    EXPECT_EQ(verified["players"][0]["holes"], played["rounds"][0]["holes"]);

    SavedRound saved = parse_round(contents_of(file), file);
    saved.round.holes[0].strokes[0].launch.speed += 1e-9;
    const Finished run = run_words("replay --verify", {folder.write("b.json", round_text(saved))});
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.out, HasSubstr("Hole 1, shot 1: now ends"));
}

TEST(ReplayCommand, ShowsARoundWhateverItsPhysicsAndEvenWithItsCourseGone) {
    const TemporaryFolder folder;
    SavedRound saved = parse_round(contents_of(source_path("tests/data/saves/round-1.json")), "");
    saved.source = folder.path("gone.obj");
    const std::string file = folder.write("round.json", round_text(saved));

    const Finished run = run_words("replay", {file});

    EXPECT_EQ(run.status, 0);
    EXPECT_THAT(run.out, HasSubstr("In the hole"));
    EXPECT_THAT(run.out, HasSubstr("3 strokes (E)"));
    EXPECT_TRUE(refused(run_words("replay --verify", {file}), 1, "gone.obj"));
}

TEST(ReplayCommand, ShowsNamesInAnyScriptButNoControlCharacters) {
    const TemporaryFolder folder;
    SavedRound saved = parse_round(contents_of(source_path("tests/data/saves/round-1.json")), "");
    saved.name = "Поле\n";
    saved.round.setup.players[0].name = "松山\x1B[2J";

    const Finished run = run_words("replay", {folder.write("round.json", round_text(saved))});

    EXPECT_THAT(run.out, testing::AllOf(HasSubstr("Поле?, seed"), HasSubstr("松山?[2J")));
    EXPECT_THAT(run.out, testing::Not(HasSubstr("\x1B")));
}

TEST(ReplayCommand, RefusesAFilePastTheLimitOfSize) {
    const TemporaryFolder folder;
    const std::string file = folder.write("round.json", "{}");
    std::filesystem::resize_file(file, largest_round_file + 1);

    EXPECT_TRUE(refused(run_words("replay", {file}), 1, "64"));
}

}  // namespace
}  // namespace lipout
