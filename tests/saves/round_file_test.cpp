#include <lipout/play/score.hpp>
#include <lipout/saves/bests_file.hpp>
#include <lipout/saves/round_file.hpp>
#include <support/errors.hpp>
#include <support/files.hpp>

#include <gmock/gmock.h>
#include <string>

namespace lipout {
namespace {

using testing::HasSubstr;

std::string stored_round() {
    return contents_of(source_path("tests/data/saves/round-1.json"));
}

std::string stored_bests() {
    return contents_of(source_path("tests/data/saves/bests-1.json"));
}

std::string edited_save(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.find(from), from.size(), to);
}

std::string round_error(const std::string& text) {
    return error_from([&] { return parse_round(text, "round.json"); });
}

TEST(RoundFile, VersionOneStillOpens) {
    const SavedRound saved = parse_round(stored_round(), "round.json");

    EXPECT_EQ(saved.source, "links");
    EXPECT_EQ(saved.round.setup.players, (std::vector<Player>{{"Computer", Skill::scratch}}));
    EXPECT_EQ(saved.round.hole().number, 3);
    EXPECT_EQ(saved.round.hole().strokes.back().ruling, Ruling::holed);
    EXPECT_EQ(result_text(saved.round), "3 strokes (E)");
}

TEST(RoundFile, VersionTwoOpensPartWayThroughAScramble) {
    const std::string text = contents_of(source_path("tests/data/saves/round-2.json"));
    const SavedRound saved = parse_round(text, "round.json");

    EXPECT_EQ(saved.date, "2026-12-31");
    EXPECT_EQ(saved.round.setup.players[0],
              (Player{.name = "Ann", .handicap = 12.4, .tees = "forward"}));
    EXPECT_EQ(saved.round.setup.conditions.stimp, 12.0);
    EXPECT_EQ(saved.round.playing_handicaps.size(), 2U);
    EXPECT_TRUE(saved.round.hole().strokes[0].is_passed_over);
    EXPECT_TRUE(saved.round.hole().balls[0].awaits_choice);
    EXPECT_EQ(round_text(saved), text);
    EXPECT_THAT(round_error(edited_save(text, "scramble", "foursomes")),
                HasSubstr("awaits a choice"));
}

TEST(RoundFile, GivesBackEveryBit) {
    SavedRound saved = parse_round(stored_round(), "round.json");
    saved.source = "/maps/\"Ölberg\" 1.obj";
    saved.terrain.scale = 0.1 + 0.2;
    saved.surface = SurfaceId::rough;
    saved.round.counts = false;
    saved.round.holes[0].advised = {0};
    saved.round.setup.seed = ~std::uint64_t{0};
    saved.round.setup.players[0] = {"Zoë\n"};
    saved.round.setup.rules = {Format::match_play, Difficulty::hard, 0.6, true};
    saved.round.holes[0].strokes[0].launch.heading = std::nextafter(1.0, 2.0);

    const SavedRound read = parse_round(round_text(saved), "round.json");

    EXPECT_EQ(read.round, saved.round);
    EXPECT_EQ(read.source, saved.source);
    EXPECT_EQ(read.terrain.scale, saved.terrain.scale);
    EXPECT_EQ(read.surface, saved.surface);
}

TEST(RoundFile, AdviceForAPlayerWhoIsNotThereIsRefused) {
    EXPECT_THAT(round_error(edited_save(stored_round(), R"("par":3)", R"("par":3,"advised":[1])")),
                HasSubstr("advice for player 2, but there are 1"));
}

TEST(RoundFile, PathsThatAreNotUtf8ComeBackWhole) {
    SavedRound saved = parse_round(stored_round(), "round.json");
    saved.source = "/100%41/caf\xE9.osm";
    saved.terrain.elevation = "/h\xF6he.tif";

    const std::string text = round_text(saved);

    EXPECT_THAT(text, HasSubstr("\"file:///100%2541/caf%E9.osm\""));
    EXPECT_EQ(parse_round(text, "").source, saved.source);
    EXPECT_EQ(parse_round(text, "").terrain.elevation, saved.terrain.elevation);
    EXPECT_TRUE(parse_bests(bests_text({{saved.source, {}}}), "").contains(saved.source));
}

TEST(RoundFile, NewerVersionIsRefusedAsSuch) {
    EXPECT_THAT(round_error(R"({"lipout_round": 3, "all": "different"})"),
                HasSubstr("version 3, from a newer Lipout"));
}

TEST(RoundFile, CutOffAnywhereIsAnErrorThatNamesTheFile) {
    const std::string text = stored_round();
    for (std::size_t size = 0; size + 2 < text.size(); size += 97) {
        EXPECT_THAT(round_error(text.substr(0, size)), testing::StartsWith("round.json"));
    }
}

TEST(RoundFile, DamageIsNamedWithItsPlace) {
    const auto error_with = [](std::string_view from, std::string_view to) {
        return round_error(edited_save(stored_round(), from, to));
    };

    EXPECT_THAT(error_with(R"("club":"PT")", R"("club":"spade")"), HasSubstr("holes[0].strokes["));
    EXPECT_THAT(error_with(R"("turn":0)", R"("turn":2)"), HasSubstr("turn of player 3 of 1"));
    EXPECT_THAT(error_with(R"("current":0)", R"("current":1)"), HasSubstr("the round has 1"));
    EXPECT_THAT(error_with(R"("player":0)", R"("player":1)"), HasSubstr("stroke by player 2"));
    EXPECT_THAT(error_with(R"("seed")", R"("sede")"), HasSubstr("seed is missing"));
    EXPECT_THAT(error_with(R"("normal":[)", R"("normal":[0,0,0],"was":[)"),
                HasSubstr("normal is 0 long"));
    EXPECT_THAT(round_error(stored_bests()), HasSubstr("is not a saved round"));
}

TEST(BestsFile, VersionOneStillOpensAndIsWrittenBackTheSame) {
    const Bests bests = parse_bests(stored_bests(), "bests.json");

    EXPECT_EQ(bests.at("links"), (CourseBests{3, 38, 2, "Player", {{1, 3}, {2, 4}}, 281.5, 9.25}));
    EXPECT_EQ(bests.at("/maps/hill.obj").strokes, std::nullopt);
    EXPECT_EQ(parse_bests(bests_text(bests), "bests.json"), bests);
}

TEST(BestsFile, NewerOrDamagedIsRefused) {
    const auto error_with = [](std::string_view from, std::string_view to) {
        return error_from([&] { return parse_bests(edited_save(stored_bests(), from, to), "b"); });
    };

    EXPECT_THAT(error_with(R"(_bests": 1)", R"(_bests": 2)"), HasSubstr("from a newer Lipout"));
    EXPECT_THAT(error_with("38", "-38"), HasSubstr("courses[0].strokes is -38"));
}

}  // namespace
}  // namespace lipout
