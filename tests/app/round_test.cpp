#include <lipout/formats/text/json.hpp>
#include <support/files.hpp>
#include <support/process.hpp>

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <cmath>
#include <cstddef>
#include <lipout/play/clubs.hpp>
#include <sstream>
#include <string>
#include <support/patterns.hpp>
#include <tuple>
#include <vector>

namespace lipout {
namespace {

using testing::HasSubstr;

const std::string pick_up_line = R"({"do":"pick_up"})"
                                 "\n";

std::string hit_line(double mph, double degrees = 16.0) {
    return fmt::format(R"({{"do":"hit","ball_speed_mph":{},"launch_deg":{},"direction_deg":0,)"
                       R"("spin_rpm":7000,"spin_axis_deg":0}})"
                       "\n",
                       mph, degrees);
}

std::vector<Json> events_of(std::vector<std::string> arguments, const std::string& input) {
    arguments.insert(arguments.begin(), "round");
    const Finished run = run_lipout(arguments, input);
    EXPECT_EQ(run.status, 0) << run.err;
    std::vector<Json> events;
    std::istringstream lines(run.out);
    for (std::string line; std::getline(lines, line);) {
        events.push_back(Json::parse(line));
    }
    return events;
}

std::string names_of(const std::vector<Json>& events) {
    std::string names;
    for (const Json& event : events) {
        names += event.at("event").get<std::string>() + ' ';
    }
    return names;
}

TEST(RoundCommand, ShotOnLevelGroundCarriesAsTheShotCommandSaysInTheFilesOwnCoordinates) {
    const TemporaryFolder folder;
    const std::string field = folder.write(
        "far.obj", "v 5000 9 5000\nv 5000 9 5600\nv 5600 9 5600\nv 5600 9 5000\nf 1 2 3 4\n");
    const std::vector<Json> events = events_of({field, "--wind", "0", "--format", "practice"},
                                               R"({"do":"place","at_m":[5100,5100]})"
                                               "\n"
                                               R"({"do":"aim","at_m":[5200,5100]})"
                                               "\n" +
                                                   hit_line(120.0));
    ASSERT_EQ(names_of(events), "ready ready ready stroke stop ready ");
    EXPECT_NEAR(events[2]["y_m"], 9.02, 0.01);
    EXPECT_NEAR(events[2]["aim_m"][0], 5200.0, 1e-9);
    const Json& stroke = events[3];
    const Json level =
        Json::parse(run_lipout({"shot", "--speed", stroke["ball_speed_mph"].dump(), "--launch",
                                "16", "--spin", stroke["spin_rpm"].dump(), "--json"})
                        .out);
    EXPECT_NEAR(events[4]["carry_yd"], level["carry_yd"], 0.05);
    EXPECT_NEAR(events[5]["z_m"], 5100.0, 0.01);
    EXPECT_NEAR(events[5]["x_m"].get<double>() - 5100.0,
                events[4]["total_yd"].get<double>() * 0.9144, 0.01);
    EXPECT_EQ(events[5]["stroke"], 2);
}

TEST(RoundCommand, MatchGivesACardAfterEachHoleAndEndsWhenItIsWon) {
    const std::vector<Json> events =
        events_of({"links", "--holes", "1-3", "--format", "match", "--players", "Zoë \"Z\", Bo"},
                  pick_up_line + hit_line(100.0) + pick_up_line + pick_up_line);
    ASSERT_EQ(names_of(events), "ready card ready stroke stop ready card ");
    EXPECT_EQ(events[0]["player"], "Zoë \"Z\"");
    EXPECT_EQ(events[1]["final"], false);
    EXPECT_EQ(events[2]["player"], "Bo") << "the winner has the honour";
    EXPECT_EQ(events[6]["final"], true);
    EXPECT_EQ(events[6]["result"], "Bo wins 2 & 1");
    EXPECT_EQ(events[6]["players"][1]["points"], 2);
    EXPECT_EQ(events[6]["players"][0]["holes"][1]["number"], 2);
}

TEST(RoundCommand, DropCostsWhatWasOfferedAndAMulliganEndsTheClaimToABest) {
    const std::vector<Json> events =
        events_of({"meadow", "--holes", "1"}, hit_line(60.0) +
                                                  R"({"do":"drop","option":0})"
                                                  "\n"
                                                  R"({"do":"mulligan"})"
                                                  "\n" +
                                                  pick_up_line);
    ASSERT_EQ(names_of(events), "ready stroke stop ready ready ready card ");
    const Json& offer = events[3]["drops"][0];
    EXPECT_EQ(events[4]["stroke"], 2 + offer["penalty"].get<int>());
    EXPECT_EQ(events[4]["x_m"], offer["x_m"]);
    EXPECT_EQ(events[5], events[0]);
    EXPECT_EQ(events[6]["counts"], false);
}

TEST(RoundCommand, CaddiesAdviceCanBePlayedAndIsMarkedOnTheCardAboveEasy) {
    const std::string ask = Json{{"do", "caddie"}}.dump() + '\n';
    const std::vector<Json> easy =
        events_of({"minigolf", "--holes", "2", "--difficulty", "easy"}, ask + pick_up_line);
    ASSERT_EQ(names_of(easy), "ready ready advice card ");
    EXPECT_EQ(easy[3]["players"][0]["holes"][0]["caddie"], false);

    Json hit = easy[2];
    hit["do"] = "hit";
    const Json aim{{"do", "aim"}, {"at_m", hit["aim_m"]}};
    const TemporaryFolder folder;
    const std::string file = folder.path("round.json");
    const std::vector<Json> normal = events_of({"minigolf", "--holes", "2", "--save", file},
                                               ask + aim.dump() + '\n' + hit.dump() + '\n');
    ASSERT_EQ(names_of(normal), "ready ready advice ready stroke stop card ");
    EXPECT_EQ(normal[5]["ruling"], "holed");
    EXPECT_EQ(normal[6]["players"][0]["holes"][0]["caddie"], true);
    EXPECT_THAT(run_lipout({"replay", file}).out, HasSubstr("1c      1\nc asked the caddie\n"));
}

TEST(RoundCommand, EachLineThatCannotBeUsedIsRefusedAndChangesNothing) {
    const std::vector<std::pair<std::string, std::string>> bad{
        {"\n", ""},
        {"hit it\n", ""},
        {"[1]\n", ""},
        {"\xFF\xFE{\n", ""},
        {std::string(100'000, '[') + "\n", "longer than"},
        {std::string(1000, '[') + "\n", ""},
        {R"({"do":"pick_up","note":")" + std::string(70'000, 'x') + "\"}\n", "longer than"},
        {R"({"do":"dance"})"
         "\n",
         "must be one of"},
        {R"({"do":"hit"})"
         "\n",
         "ball_speed_mph"},
        {hit_line(900.0), "ball_speed_mph"},
        {hit_line(0.0), "speed must be above 0"},
        {hit_line(100.0, 118.0), "launch_deg"},
        {R"({"do":"club","club":"spoon"})"
         "\n",
         "spoon"},
        {R"({"do":"aim","at_m":[1e300,0]})"
         "\n",
         "at_m"},
        {R"({"do":"drop","option":99})"
         "\n",
         "no drop 99"},
        {R"({"do":"drop","option":0.5})"
         "\n",
         "option"},
        {R"({"do":"place","at_m":[0,0]})"
         "\n",
         "only in practice"},
        {R"({"do":"choose","player":"Bo"})"
         "\n",
         "choose"}};
    std::string noise;
    for (const auto& line : bad) {
        noise += line.first;
    }
    const TemporaryFolder folder;
    events_of({"meadow", "--save", folder.path("clean.json")}, hit_line(60.0) + hit_line(70.0));
    const std::vector<Json> events = events_of({"meadow", "--save", folder.path("noisy.json")},
                                               hit_line(60.0) + noise + hit_line(70.0));

    ASSERT_EQ(events.size(), 7 + bad.size());
    for (std::size_t index = 0; index < bad.size(); ++index) {
        const std::string reason = events[4 + index].value("reason", "");
        EXPECT_THAT(reason, testing::StartsWith(fmt::format("line {}:", index + 2)));
        EXPECT_THAT(reason, HasSubstr(bad[index].second));
    }
    EXPECT_EQ(contents_of(folder.path("noisy.json")), contents_of(folder.path("clean.json")));
    EXPECT_THAT(run_lipout({"replay", folder.path("noisy.json"), "--verify"}).out,
                HasSubstr("2 of 2"));
}

TEST(RoundCommand, FileOfCommandsFromWindowsReadsLikeAnyOther) {
    std::string line = hit_line(60.0);
    line.pop_back();
    EXPECT_EQ(events_of({"meadow"}, "\xEF\xBB\xBF" + line + "\r\n" + line),
              events_of({"meadow"}, hit_line(60.0) + hit_line(60.0)));
}

TEST(RoundCommand, BadSetUpIsNamed) {
    for (const auto& [option, value, said] :
         {std::tuple{"--holes", "40", "no hole 40"},
          {"--holes", "3-1", "1-9"},
          {"--players", "A,,B", "--players"},
          {"--players", "A,A", "differ"},
          {"--players", "A,B,C,D,E,F,G,H,I,J,K,L,M,N,O,P,Q", "1 to 16"},
          {"--players", "A:12,4", "a point"},
          {"--players", "A:55", "from +10 to 54"},
          {"--players", "A:1:2:3", "NAME:HANDICAP:TEES"},
          {"--players", "A:1:mauve", "it has back, middle, forward"},
          {"--format", "foursomes", "in pairs"},
          {"--stimp", "40", "--stimp"},
          {"--format", "bingo", "match"}}) {
        const Finished run = run_lipout({"round", "links", option, value});
        EXPECT_NE(run.status, 0);
        EXPECT_EQ(run.out, "");
        EXPECT_THAT(run.err, HasSubstr(said));
    }
}

TEST(RoundCommand, StrokesFallAsTheRatingThatInspectGivesSays) {
    const Json course = Json::parse(run_lipout({"inspect", "links", "--json"}).out);
    const Json& tees = course["tees"].back();
    std::string input;
    for (int ball = 0; ball < 18; ++ball) {
        input += pick_up_line;
    }

    const Json card =
        events_of({"links", "--players", "Ann:30.3:forward,Bo", "--format", "stableford"}, input)
            .back();

    const double exact =
        15.2 * tees["slope"].get<int>() / 113.0 + tees["rating"].get<double>() - 36.0;
    const auto playing = static_cast<int>(std::floor(0.95 * exact + 0.5));
    const Json& ann = card["players"][0];
    EXPECT_EQ(ann["playing_handicap"], playing);
    EXPECT_EQ(ann["net"], 72 - playing);
    for (std::size_t hole = 0; hole < 9; ++hole) {
        EXPECT_EQ(ann["holes"][hole]["received"],
                  playing / 9 + (course["holes"][hole]["stroke_index"] <= playing % 9 ? 1 : 0));
    }
    EXPECT_EQ(card["players"][1]["net"], 72);
}

TEST(RoundCommand, EachPlayerIsOfferedTheirOwnClubFromTheirOwnTee) {
    const std::vector<Json> events =
        events_of({"links", "--holes", "3", "--players", "Pro,Al:28,Di:28:forward"},
                  pick_up_line + pick_up_line);

    const auto club = [&](int event) {
        return club_named(events[event]["club"].get<std::string>());
    };
    EXPECT_EQ(events[0]["to_pin_yd"], events[1]["to_pin_yd"]);
    EXPECT_LT(events[2]["to_pin_yd"], 0.85 * events[1]["to_pin_yd"].get<double>());
    EXPECT_GE(club(0), Club::seven_iron);
    EXPECT_LE(club(1), Club::five_iron);
    EXPECT_GT(club(2), club(1));
}

TEST(RoundCommand, ScrambleAsksForABallAndGoesOnFromIt) {
    const std::vector<Json> events =
        events_of({"meadow", "--format", "scramble", "--players", "A,B"},
                  hit_line(100.0) + hit_line(70.0) + hit_line(70.0) +
                      R"({"do":"choose","player":"B"})"
                      "\n" +
                      pick_up_line);

    ASSERT_EQ(names_of(events), "ready stroke stop ready stroke stop choose refused ready card ");
    EXPECT_EQ(events[8]["x_m"], events[6]["balls"][1]["x_m"]);
    EXPECT_EQ(events[8]["stroke"], 2);
    EXPECT_EQ(events[9]["sides"][0]["name"], "A and B");
}

TEST(RoundCommand, ConditionsMoveTheBallAsTheyDoForTheShotCommand) {
    const TemporaryFolder folder;
    const std::string field =
        folder.write("flat.obj", "v 0 0 0\nv 0 0 900\nv 900 0 900\nv 900 0 0\nf 1 2 3 4\n");
    const std::vector<std::string> day{
        "--wind",        "15", "--wind-from", "40", "--gusts",      "0",   "--altitude", "1500",
        "--temperature", "5",  "--humidity",  "60", "--drag-scale", "1.05"};
    std::vector<std::string> round{field, "--save", folder.path("round.json")};
    round.insert(round.end(), day.begin(), day.end());
    const std::vector<Json> events = events_of(round, hit_line(120.0));

    std::vector<std::string> shot{"shot", "--speed", "120",  "--launch",
                                  "16",   "--spin",  "7000", "--json"};
    shot.insert(shot.end(), day.begin(), day.end());
    const Json level = Json::parse(run_lipout(shot).out);
    EXPECT_NEAR(events[2]["carry_yd"], level["carry_yd"], 1.0);
    EXPECT_EQ(run_lipout({"replay", folder.path("round.json"), "--verify"}).status, 0);
}

// The script waits for each event before it writes, so it would hang if one were not flushed.
TEST(RoundCommand, ScriptInTheManualPlaysToTheEnd) {
    const std::string page = contents_of(source_path("docs/rounds.md"));
    const std::size_t start = page.find("```python\n") + 10;
    const std::string script = page.substr(start, page.find("```", start) - start);
    EXPECT_LE(std::ranges::count(script, '\n'), 10);
    const std::string path = std::filesystem::path(lipout_executable()).parent_path().string() +
                             ':' + std::getenv("PATH");
    const Finished run = Process({"python3", "-c", script}, {"PATH=" + path}).wait();
    EXPECT_EQ(run.status, 0) << run.err;
    EXPECT_THAT(run.out, has_pattern("[0-9]+ strokes"));
}

}  // namespace
}  // namespace lipout
