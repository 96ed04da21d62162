#include <end_to_end/desktop.hpp>

#include <lipout/core/units.hpp>
#include <lipout/play/bag.hpp>
#include <support/monitor_client.hpp>

#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <lipout/play/ability.hpp>
#include <lipout/saves/practice_file.hpp>
#include <lipout/saves/profiles_file.hpp>
#include <string>

namespace lipout {
namespace {

/// A golfer who knows only what a monitor is told: the club in hand and the distance to the hole.
std::string shot_for(const Json& player, const Bag& bag, int number) {
    const double distance = player.at("DistanceToTarget").get<double>() * unit::yard;
    Swing swing = with_club({}, club_named(player.at("Club").get<std::string>()).value());
    const bool putt = swing.club == Club::putter;
    swing.putt_scale = putt_scales.back();
    const double wanted = putt ? distance + 0.35 : 0.93 * distance;
    swing.power = std::min(1.0, wanted / bag.meter_length(swing));
    const Launch launch = bag.launch(swing, {});
    return shot_message(number, launch.speed / unit::mph, launch.elevation / unit::degree,
                        launch.spin_rate / unit::rpm);
}

std::string command_for(const std::string& shot) {
    const Json ball = Json::parse(shot).at("BallData");
    return dump_json({{"do", "hit"},
                      {"ball_speed_mph", ball["Speed"]},
                      {"launch_deg", ball["VLA"]},
                      {"direction_deg", ball["HLA"]},
                      {"spin_rpm", ball["TotalSpin"]},
                      {"spin_axis_deg", ball["SpinAxis"]}}) +
           '\n';
}

TEST(Window, PlaysAHoleOfLinksThroughTheSocketAloneAndSavesWhatTheRoundCommandDoes) {
    Desktop desktop;
    desktop.start({"play", "links", "--seed", "1", "--listen", "0", "--quality", "low"});
    MonitorClient monitor(listening_port(desktop.game()));
    const Bag bag;

    std::vector<std::string> clubs;
    std::string commands;
    do {
        const Json player = Json::parse(monitor.await(201)).at("Player");
        ASSERT_NE(monitor.await(202), "");
        clubs.push_back(player.at("Club"));
        const int number = static_cast<int>(clubs.size());
        const std::string shot = shot_for(player, bag, number);
        commands += command_for(shot);
        monitor.send(shot + shot);
        ASSERT_TRUE(desktop.reaches("stroke", clubs.size()));
        if (number == 1) {
            monitor.send(shot_message(99, 40.0));  // While the drive is in the air.
        }
        ASSERT_TRUE(desktop.reaches("stop", clubs.size()));
    } while (desktop.events("stop").back().at("outcome") != "holed" && clubs.size() < 10);

    EXPECT_EQ(desktop.events("stop").back().at("outcome"), "holed");
    EXPECT_EQ(desktop.events("stroke").size(), clubs.size()) << "no ghost shot was played";
    EXPECT_GT(desktop.events("stop").front().at("carry_yd"), 200.0);
    EXPECT_EQ(clubs.front(), "DR");
    EXPECT_EQ(clubs.back(), "PT");

    ASSERT_TRUE(desktop.reaches("ready", clubs.size() + 1));
    const std::string headless = desktop.home().path("headless.json");
    const Finished run =
        run_lipout({"round", "links", "--seed", "1", "--save", headless}, commands);
    EXPECT_TRUE(contents_of(headless) ==
                contents_of(desktop.home().path(".local/share/lipout/rounds/0001-links.json")));
    const std::string log = contents_of(desktop.home().path("log.jsonl"));
    EXPECT_EQ(log.substr(log.find('\n') + 1), run.out) << "after its first line, the terrain";
}

TEST(Window, TwoProfilesPlayThreeHolesByMonitorEachWithTheirOwnTeesAndClubs) {
    const Profiles people{.all = {{.name = "Al", .carries = {{Club::driver, 186.0 * unit::yard}}},
                                  {.id = 1,
                                   .name = "Di",
                                   .carries = {{Club::driver, 125.0 * unit::yard}},
                                   .tees = "forward"}},
                          .next_id = 2};
    Desktop desktop;
    const std::string data = desktop.home().path(".local/share/lipout");
    std::filesystem::create_directories(data);
    static_cast<void>(
        desktop.home().write(".local/share/lipout/profiles.json", profiles_text(people)));
    desktop.start({"play", "links", "--holes", "1-3", "--players", "Al,Di", "--wind", "0", "--seed",
                   "1", "--listen", "0", "--quality", "low"});
    ASSERT_TRUE(desktop.reaches("ready", 1));
    MonitorClient monitor(listening_port(desktop.game()));
    const std::array bags{Bag({}, SurfaceId::green, stock_shots(people.all[0].carries)),
                          Bag({}, SurfaceId::green, stock_shots(people.all[1].carries))};

    std::array<std::size_t, 2> shots{};

    // The first player is told again, once the monitor has brought them their own bag.
    for (std::size_t turn = 2; desktop.events("card").size() < 3; ++turn) {
        ASSERT_TRUE(eventually([&] {
            return desktop.events("ready").size() >= turn || desktop.events("card").size() == 3;
        }));
        if (desktop.events("card").size() == 3) {
            break;
        }
        const Json ready = desktop.events("ready")[turn - 1];
        const std::size_t who = ready["player"] == "Al" ? 0 : 1;
        const Club club = club_named(ready["club"].get<std::string>()).value_or(Club::putter);
        const double metres =
            distance(Vec2(ready["aim_m"][0], ready["aim_m"][1]), Vec2(ready["x_m"], ready["z_m"]));
        Swing swing = with_club({.putt_scale = putt_scales.back()}, club);
        const double reach = bags[who].reach(swing).total;
        EXPECT_LT(metres, 1.1 * reach) << ready;
        EXPECT_TRUE(club >= Club::sand_wedge || metres > 0.6 * reach) << ready;
        swing.power = std::min((metres + (club == Club::putter ? 0.3 : 0.0)) / reach, 1.0);
        const Launch launch = bags[who].launch(swing, {});
        monitor.send(shot_message(static_cast<int>(turn), launch.speed / unit::mph,
                                  launch.elevation / unit::degree, launch.spin_rate / unit::rpm));
        shots[who] += club == Club::putter ? 0 : 1;
        ASSERT_TRUE(desktop.reaches("stop", turn - 1));
    }

    for (const int who : {0, 1}) {
        EXPECT_EQ(parse_practice(contents_of(profile_path(data, who, practice_file_name)), "")
                      .shots.size(),
                  shots[who]);
        const Profile after = parse_profiles(contents_of(profiles_path(data)), "").all[who];
        EXPECT_EQ(after.carries, people.all[who].carries);
        EXPECT_NEAR(after.rounds.at(0).drive.value_or(0.0) / unit::yard, who == 0 ? 210.0 : 150.0,
                    20.0);
    }
}

}  // namespace
}  // namespace lipout
