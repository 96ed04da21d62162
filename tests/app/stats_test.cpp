#include <lipout/formats/images/image.hpp>
#include <lipout/formats/text/json.hpp>
#include <support/files.hpp>
#include <support/patterns.hpp>
#include <support/process.hpp>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <filesystem>
#include <string>
#include <vector>

namespace lipout {
namespace {

using testing::HasSubstr;

/// A data folder that holds what release 0.1 stored.
class StatsCommand : public testing::Test {
protected:
    StatsCommand() {
        std::filesystem::copy(source_path("tests/data/release-0.1"), folder.path("lipout"),
                              std::filesystem::copy_options::recursive);
    }

    [[nodiscard]] Finished run(std::vector<std::string> words) const {
        words.insert(words.begin(), lipout_executable());
        return Process(words,
                       {"XDG_DATA_HOME=" + folder.path(), "XDG_STATE_HOME=" + folder.path("state")})
            .wait();
    }

    void add_profiles() const {
        std::filesystem::copy(source_path("tests/data/saves/profiles-1.json"),
                              folder.path("lipout/profiles.json"));
    }

    TemporaryFolder folder;
};

TEST_F(StatsCommand, FirstProfileHasTheShotsTheFinishedRoundAndTheBestsOfReleaseOne) {
    const Json stats = Json::parse(run({"stats", "--json"}).out);

    EXPECT_EQ(stats["shots"], 32);
    EXPECT_FALSE(stats["clubs"].empty());
    ASSERT_EQ(stats["rounds"].size(), 1U);
    EXPECT_EQ(stats["rounds"][0]["file"], "0002-minigolf.json");
    EXPECT_THAT(run({"stats"}).out, has_pattern("Bests\nCourse.*\nlinks"));
    EXPECT_FALSE(std::filesystem::exists(folder.path("lipout/profiles.json")));
}

TEST_F(StatsCommand, ShowsAProfileAgainstAnyHandicapAndDrawsIt) {
    add_profiles();

    const Json stats = Json::parse(run({"stats", "--profile", "ann", "--against", "10", "--json",
                                        "--plot", folder.path("ann.png")})
                                       .out);

    EXPECT_EQ(stats["shots"], 0);
    EXPECT_EQ(stats["rounds"][0]["strokes_gained"]["approach"], -1.0) << "half-way from -4 to 2";
    EXPECT_EQ(stats["trends"][0]["to_par"], 18.0);
    EXPECT_EQ(decode_image(contents_of(folder.path("ann.png")), "plot").columns(), 1200);
    EXPECT_THAT(run({"stats", "--profile", "Cy"}).err, HasSubstr("one of Player, Ann"));
}

TEST_F(StatsCommand, WritesNoPngUnderAnotherExtension) {
    EXPECT_THAT(run({"stats", "--plot", folder.path("me.svg")}).err, HasSubstr("writes a PNG"));
    EXPECT_FALSE(std::filesystem::exists(folder.path("me.svg")));
}

TEST_F(StatsCommand, ProfilesNameBringsItsTeesAndItsBagToARound) {
    add_profiles();
    const auto ready = [this](const char* name) {
        return Json::parse(run({"round", "island", "--players", name}).out);
    };

    EXPECT_LT(ready("Ann")["to_pin_yd"], 0.85 * ready("Cy")["to_pin_yd"].get<double>());
    EXPECT_THAT(ready("Ann")["club"], testing::AnyOf("W3", "H3", "I5", "I6", "I7"));
    EXPECT_THAT(ready("Cy::forward")["club"], testing::AnyOf("GW", "SW", "LW"));
}

TEST_F(StatsCommand, CalibrationGoesToTheProfilesBallAlone) {
    add_profiles();
    const std::string table = source_path("docs/examples/tour_pga_2023.csv");

    const Json fit = Json::parse(run({"calibrate", table, "--profile", "Player", "--json"}).out);

    const Json stored = Json::parse(contents_of(folder.path("lipout/profiles.json")));
    EXPECT_EQ(stored["profiles"][0]["drag_scale"], fit["drag_scale"]);
    EXPECT_EQ(stored["profiles"][1]["drag_scale"], 1.04);
}

TEST_F(StatsCommand, RatingIsKeptAndWorkedOutAgainIfItsFileIsDamaged) {
    const std::string course =
        folder.write("own.lipout", contents_of(source_path("assets/courses/island.lipout"))
                                       .replace(0, 1, R"({"altitude":900,)"));
    const std::string first = run({"inspect", course, "--json"}).out;
    const std::filesystem::path kept =
        *std::filesystem::directory_iterator(folder.path("state/lipout/ratings"));
    const std::string text = contents_of(kept);

    std::filesystem::resize_file(kept, 50);

    EXPECT_EQ(run({"inspect", course, "--json"}).out, first);
    EXPECT_EQ(contents_of(kept), text);
    EXPECT_NEAR(Json::parse(first)["tees"][0]["rating"], 3.0, 0.5);
}

}  // namespace
}  // namespace lipout
