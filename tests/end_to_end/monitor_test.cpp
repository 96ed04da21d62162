#include <end_to_end/browser.hpp>
#include <end_to_end/desktop.hpp>

#include <lipout/core/units.hpp>
#include <lipout/play/bag.hpp>
#include <support/monitor_client.hpp>

#include <gmock/gmock.h>

#include <fmt/format.h>
#include <algorithm>
#include <cmath>
#include <cstddef>
#include <fstream>
#include <iterator>
#include <lipout/formats/images/image.hpp>
#include <set>
#include <span>
#include <sstream>
#include <string>
#include <string_view>
#include <support/web_client.hpp>
#include <vector>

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

WebLink remote_link(const Process& game) {
    const std::string_view before = "the remote is at ";
    EXPECT_TRUE(eventually([&] {
        return game.err().find(before) != std::string::npos && game.err().ends_with('\n');
    }));
    const std::string rest = game.err().substr(game.err().find(before) + before.size());
    return WebLink(rest.substr(0, rest.find('\n')));
}

/// The local addresses of the process's listening sockets, as /proc writes them.
std::vector<std::string> listening_addresses(pid_t process) {
    std::set<std::string> sockets;
    for (const auto& entry :
         std::filesystem::directory_iterator(fmt::format("/proc/{}/fd", process))) {
        std::error_code closed;
        sockets.insert(std::filesystem::read_symlink(entry, closed));
    }
    std::vector<std::string> addresses;
    for (const char* file : {"/proc/net/tcp", "/proc/net/tcp6"}) {
        std::ifstream table(file);
        for (std::string line; std::getline(table, line);) {
            std::istringstream words(line);
            const std::vector<std::string> row(std::istream_iterator<std::string>(words), {});
            if (row.at(3) == "0A" && sockets.contains("socket:[" + row.at(9) + "]")) {
                addresses.push_back(row[1].substr(0, row[1].find(':')));
            }
        }
    }
    return addresses;
}

TEST(Room, TwoPlayThreeHolesByTheMonitorAndTheRemoteAlone) {
    Desktop desktop;
    desktop.start({"play",   "links",     "--seed",      "1",         "--holes",
                   "1-3",    "--players", "Ann,Bo",      "--scoring", "gross",
                   "--wind", "0",         "--auto-putt", "rings",     "--listen",
                   "0",      "--remote",  "0",           "--quality", "low"});
    const MonitorClient monitor(listening_port(desktop.game()));
    const WebLink link = remote_link(desktop.game());
    EXPECT_THAT(listening_addresses(desktop.game().id()),
                testing::ElementsAre("0100007F", "0100007F"));

    const auto send = [&](const Json& command) {
        EXPECT_TRUE(eventually([&] {
            return web_request(link.port, "POST", link.path + "command", command.dump()).status ==
                   202;
        }));
    };
    const auto is_over = [&] { return desktop.events("card").size() == 3; };
    std::size_t turns = 0;
    // Hurries the game on until someone else stands over a ball.
    const auto next_turn = [&] {
        EXPECT_TRUE(eventually([&] {
            send({{"do", "next"}});
            return desktop.events("ready").size() > turns || is_over();
        }));
        turns = desktop.events("ready").size();
        return desktop.events("ready").back();
    };
    const Bag bag;
    int shots = 0;
    const auto hit = [&](const Json& ready) {
        monitor.send(shot_for({{"Club", ready["club"]}, {"DistanceToTarget", ready["to_pin_yd"]}},
                              bag, ++shots));
        return next_turn();
    };

    const Json first = next_turn();
    monitor.send(shot_message(-1, 3.0) + shot_message(0, 240.0));
    next_turn();
    EXPECT_EQ(desktop.events("stop").size(), 1U) << "the nudge is no stroke";
    EXPECT_EQ(desktop.events("stop").back()["misread"], true);
    send({{"do", "mulligan"}});
    EXPECT_EQ(next_turn(), first);

    const Json aim{first["aim_m"][0].get<double>() + 8.0, first["aim_m"][1]};
    send({{"do", "aim"}, {"at_m", aim}});
    Json ready = next_turn();
    EXPECT_EQ(ready["aim_m"], aim);
    ready = hit(ready);
    EXPECT_GT(std::abs(desktop.events("stroke").back()["direction_deg"].get<double>()), 0.5);

    const Json dropping = hit(ready);
    send({{"do", "drop"}, {"option", 0}});
    for (ready = next_turn(); !is_over() && shots < 60;) {
        ready = hit(ready);
    }

    const Json card = desktop.events("card").back();
    EXPECT_EQ(card["final"], true);
    EXPECT_EQ(card["counts"], true);
    int strokes = dropping["drops"][0]["penalty"];
    int given = 0;
    const std::vector<Json> stops = desktop.events("stop");
    for (const Json& stop : std::span(stops).subspan(1)) {
        strokes += 1 + stop["penalty"].get<int>();
        given += stop.value("given_putts", 0);
    }
    EXPECT_GE(given, 6);
    EXPECT_EQ(card["players"][0]["gross"].get<int>() + card["players"][1]["gross"].get<int>(),
              strokes + given);
}

TEST(Room, PhonesPageFitsShowsNamesAsTextAndSendsCommands) {
    const std::string name = "<img src=x onerror=document.title=1>";
    Desktop desktop;
    desktop.start({"play", "links", "--seed", "1", "--players", name + ",Bo", "--scoring", "gross",
                   "--mulligans", "1", "--listen", "0", "--remote", "0", "--quality", "low"});
    const MonitorClient monitor(listening_port(desktop.game()));
    const WebLink link = remote_link(desktop.game());
    const Browser phone;
    phone.open(link.url);

    ASSERT_TRUE(phone.shows(name));
    EXPECT_TRUE(
        eventually([&] { return phone.run("return document.images[0].naturalWidth") == 192; }));
    EXPECT_EQ(phone.run("return document.documentElement.scrollWidth"), 360);
    EXPECT_EQ(phone.run("return [...document.querySelectorAll('button')].filter(b => b.offsetWidth "
                        "&& Math.min(b.offsetWidth + 8, b.offsetHeight) < 44).length"),
              0);

    ASSERT_TRUE(phone.tap("//canvas"));
    ASSERT_TRUE(desktop.reaches("ready", 2));
    EXPECT_NE(desktop.events("ready")[1]["aim_m"], desktop.events("ready")[0]["aim_m"]);
    ASSERT_TRUE(phone.tap("//button[@title='3 wood']"));
    ASSERT_TRUE(phone.shows("3 wood"));
    ASSERT_TRUE(phone.tap("//button[.='Caddie']"));
    ASSERT_TRUE(phone.shows("Caddie: "));

    monitor.send(shot_message(1, 97.0));
    ASSERT_TRUE(phone.tap("//button[.='Last shot']"));
    ASSERT_TRUE(phone.shows("97mph"));
    ASSERT_TRUE(phone.tap("//button[.='Card']"));
    ASSERT_TRUE(phone.shows("Par"));
    ASSERT_TRUE(phone.tap("//button[.='Play']"));
    ASSERT_TRUE(phone.tap("//button[starts-with(., 'Mulligan')]"));
    ASSERT_TRUE(eventually([&] { return desktop.events("ready").back()["mulligans_left"] == 0; }));

    EXPECT_EQ(phone.run("return [document.title, document.images.length]"),
              (Json{"Lipout remote", 1}));
    EXPECT_EQ(phone.run("return performance.getEntriesByType('resource').filter(e => "
                        "!e.name.startsWith(location.href)).length"),
              0);
}

TEST(Room, NothingListensUntilTheRemoteIsTurnedOnAndItsCodeHoldsItsLink) {
    Desktop desktop;
    desktop.start({"play", "range", "--bind", "127.0.0.1", "--quality", "low"});
    ASSERT_TRUE(desktop.reaches("ready", 1));
    EXPECT_THAT(listening_addresses(desktop.game().id()), testing::IsEmpty());

    desktop.hands("key Escape End Up Up Up Return");
    ASSERT_TRUE(desktop.reaches("menu", 2));
    desktop.hands("key Return");
    ASSERT_TRUE(eventually([&] { return !listening_addresses(desktop.game().id()).empty(); }));

    const std::string picture = desktop.home().write("code.png", encode_png(desktop.screenshot()));
    const std::string scanned =
        Process({"zbarimg", "--quiet", "--raw", "--oneshot", picture}).wait().out;
    const WebLink link(scanned.substr(0, scanned.find('\n')));
    EXPECT_THAT(web_request(link.port, "GET", link.path).body, testing::HasSubstr("Lipout remote"));
}

TEST(Room, KillAtAnyMomentLosesNoShotThatFlew) {
    Desktop desktop;
    std::size_t flown = 0;
    for (std::size_t wanted = 1; wanted < 30; wanted *= 3) {
        desktop.start({"play", "range", "--listen", "0", "--quality", "low"});
        ASSERT_TRUE(desktop.reaches("terrain", 1));
        const MonitorClient monitor(listening_port(desktop.game()));
        int number = 0;
        ASSERT_TRUE(eventually([&] {
            monitor.send(shot_message(++number, 100.0));
            return desktop.events("stroke").size() >= wanted;
        }));
        desktop.game().stop(SIGKILL);
        flown += desktop.events("stroke").size();

        const Finished stats =
            Process({lipout_executable(), "stats", "--json"}, {"HOME=" + desktop.home().path()})
                .wait();
        EXPECT_GE(Json::parse(stats.out).at("shots"), flown);
        EXPECT_EQ(stats.err, "");
    }
}

}  // namespace
}  // namespace lipout
