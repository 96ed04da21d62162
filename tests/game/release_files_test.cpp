#include <game/player.hpp>

#include <lipout/formats/courses/course_file.hpp>
#include <lipout/formats/text/json.hpp>
#include <lipout/play/replay.hpp>
#include <lipout/play/score.hpp>
#include <lipout/saves/bests_file.hpp>
#include <lipout/saves/practice_file.hpp>
#include <lipout/screens/range/field.hpp>
#include <lipout/screens/range/range_screen.hpp>
#include <lipout/screens/replay/replay_screen.hpp>
#include <lipout/screens/round/round_screen.hpp>
#include <lipout/screens/title/title_screen.hpp>
#include <support/files.hpp>

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <array>
#include <cstddef>
#include <lipout/saves/profiles_file.hpp>
#include <map>
#include <memory>
#include <string>
#include <tuple>

namespace lipout {
namespace {

constexpr std::array released_names{"bests.json", "range.json", "courses/Ell.lipout",
                                    "rounds/0001-links.json", "rounds/0002-minigolf.json"};

std::string released(const std::string& name) {
    return contents_of(source_path("tests/data/release-0.1/" + name));
}

/// Every value of the `old` file is in the `written` one, in its place. The first is the version.
void expect_nothing_lost(const std::string& old, const std::string& written) {
    Json before = parse_json(old, "old");
    before.erase(before.begin());
    for (const Json& change : Json::diff(before, parse_json(written, "written"))) {
        EXPECT_EQ(change.at("op"), "add") << change;
    }
}

/// A player who has the files that Lipout 0.1 stored.
class AfterRelease01 : public testing::Test {
protected:
    static std::map<std::string, std::string> disk() {
        std::map<std::string, std::string> files{
            {"/config/settings.json", released("settings.json")}};
        for (const std::string name : released_names) {
            files["/data/" + name] = released(name);
        }
        return files;
    }

    void TearDown() override { EXPECT_THAT(player.asked<SetFileAside>(), testing::IsEmpty()); }

    void choose_round(const char* name) {
        player.enter(make_title(player.game.context()));
        player.click("Saved rounds");
        player.click(name);
    }

    ScriptedPlayer player{disk()};
};

TEST_F(AfterRelease01, EveryValueSurvivesReadingAndWriting) {
    for (const char* name : {"rounds/0001-links.json", "rounds/0002-minigolf.json"}) {
        expect_nothing_lost(released(name), round_text(parse_round(released(name), name)));
    }
    expect_nothing_lost(released("bests.json"),
                        bests_text(parse_bests(released("bests.json"), "")));
    const Practice practice = parse_range_file(released("range.json"), "");
    const Json range = Json::parse(released("range.json"));
    ASSERT_EQ(practice.shots.size(), range["shots"].size());
    for (std::size_t index = 0; index < practice.shots.size(); ++index) {
        Json shot = Json::parse(shot_log_line({practice.shots[index]}))["shot"];
        shot["weather"] =
            Json::parse(shot_log_line({.weather = practice.shots[index].weather}))["weather"];
        expect_nothing_lost(range["shots"][index].dump(), shot.dump());
    }
    expect_nothing_lost(
        range["weather"].dump(),
        Json::parse(shot_log_line({.weather = practice.weather}))["weather"].dump());
    expect_nothing_lost(released("courses/Ell.lipout"),
                        course_text(parse_course(released("courses/Ell.lipout"), "")));
}

TEST_F(AfterRelease01, SettingsRangeShotsAndCourseAreInUse) {
    player.enter(std::make_shared<RangeScreen>(player.game.context(), range_course()));
    Settings expected{.units = Units::metric,
                      .volume = 0.5,
                      .quality = Quality::low,
                      .difficulty = Difficulty::hard,
                      .left_handed = true};
    expected.bindings.bind(Action::camera, letter('V'));
    EXPECT_EQ(player.game.context().settings, expected);
    EXPECT_THAT(player.screen(), testing::HasSubstr("32 shots kept"));

    const Course ell = parse_course(released("courses/Ell.lipout"), "Ell.lipout");
    player.play(std::make_shared<LoadedCourse>(
        prepare_course(std::make_shared<BakedCourse>(bake(ell)), "Ell.lipout")));
    EXPECT_THAT(player.screen(), testing::HasSubstr(" · Ell\n"));
    EXPECT_EQ(player.files.erase("/data/profiles.json"), 1U);
    EXPECT_EQ(player.files, disk());
}

TEST_F(AfterRelease01, UnfinishedRoundGoesOnWithItsCardAndItsLies) {
    const Round stored = parse_round(released("rounds/0001-links.json"), "").round;
    choose_round("Lipout Links");
    player.click("Go on with it");

    const Round& round = player.top<RoundScreen>().round();
    EXPECT_EQ(totals_of(round, 0).strokes, 6 + 7 + 5);
    EXPECT_EQ(totals_of(round, 1).strokes, 6 + 4 + 5);
    EXPECT_EQ(round.hole().strokes, stored.hole().strokes);
    for (const int each : {0, 1}) {
        const PlayerBall& ball = round.hole().balls[each];
        EXPECT_EQ(ball.strokes, each == 0 ? 8 : 3);
        EXPECT_LT(distance(ball.lie.position, stored.hole().balls[each].lie.position), 0.01);
    }
}

TEST_F(AfterRelease01, UnfinishedRoundIsPlayedToItsEndAndJoinsTheFirstProfilesOthers) {
    choose_round("Lipout Links");
    player.click("Go on with it");

    const Round& round = player.top<RoundScreen>().round();
    for (int stroke = 0; stroke < 200 && !is_round_over(round); ++stroke) {
        ASSERT_TRUE(
            player.wait_until([&] { return player.seat().is_aiming() || is_round_over(round); }));
        player.swing(player.setup().swing().power);
    }

    ASSERT_TRUE(is_round_over(round));
    const Profile first = parse_profiles(player.files["/data/profiles.json"], "").all.at(0);
    ASSERT_EQ(first.rounds.size(), 2U);
    EXPECT_EQ(first.rounds[0].course, "Lipout Gardens");
    EXPECT_EQ(first.rounds[1].file, "0001-links.json");
    EXPECT_EQ(first.rounds[1].totals, totals_of(round, 0));
    EXPECT_TRUE(player.game.context().is_left_handed(first.id));
}

TEST_F(AfterRelease01, ReplayShowsEachShotEndingWhereItDidThen) {
    for (const auto& [file, name, shots] : {std::tuple{"0001-links.json", "Lipout Links", 34},
                                            {"0002-minigolf.json", "Lipout Gardens", 64}}) {
        choose_round(name);
        if (player.game.is_paused()) {
            player.click("Watch it");
        }
        EXPECT_THAT(player.screen(), testing::HasSubstr(fmt::format("Shot 1 of {}", shots)));
        const SavedRound saved = parse_round(released(std::string("rounds/") + file), file);
        const Round& round = saved.round;
        const World world =
            course_as_played(*loaded_builtin(saved.source)->baked, round).value().world;
        for (const HolePlay& hole : round.holes) {
            for (const Stroke& stroke : hole.strokes) {
                const Shot& shown = player.top<ReplayScreen>().playback().shot();
                EXPECT_EQ(shown.outcome, stroke.outcome);
                EXPECT_LT(distance(shown.path.back().position, stroke.outcome.finish), 2e-3);
                const bool is_same_now = simulate_stroke(world, stroke).outcome == stroke.outcome;
                EXPECT_EQ(player.screen().find("Recorded") == std::string::npos, is_same_now);
                player.tap(Key::right);
            }
        }
    }
}

}  // namespace
}  // namespace lipout
