#include <end_to_end/desktop.hpp>

#include <lipout/core/units.hpp>
#include <lipout/play/bag.hpp>
#include <support/monitor_client.hpp>

#include <gmock/gmock.h>

#include <algorithm>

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

}  // namespace
}  // namespace lipout
