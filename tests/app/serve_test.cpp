#include <app/results.hpp>
#include <support/monitor_client.hpp>
#include <support/sanitizers.hpp>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <climits>
#include <future>
#include <list>
#include <sstream>
#include <string>
#include <vector>

namespace lipout {
namespace {

/// `lipout serve` on a port that is free.
struct Served {
    explicit Served(const std::vector<std::string>& options = {})
        : process(command(options)), port(listening_port(process)) {}

    static std::vector<std::string> command(std::vector<std::string> options) {
        options.insert(options.begin(), {lipout_executable(), "serve", "--port", "0"});
        return options;
    }

    /// Sends the bytes on a connection of their own, and returns the replies once all have played.
    std::string exchange(std::string_view bytes, std::size_t write_size = 1 << 20) const {
        const MonitorClient client(port);
        auto replies = std::async(std::launch::async, [&] { return client.read_to_end(); });
        for (std::size_t at = 0; at < bytes.size(); at += write_size) {
            EXPECT_TRUE(client.send(bytes.substr(at, write_size)));
        }
        client.finish();
        return replies.get();
    }

    /// Ends it as Ctrl-C does, and returns what it printed.
    std::vector<Json> shots() {
        const Finished run = process.stop(SIGINT);
        EXPECT_EQ(run.status, 0);
        std::vector<Json> lines;
        std::istringstream out(run.out);
        for (std::string line; std::getline(out, line);) {
            lines.push_back(Json::parse(line));
        }
        return lines;
    }

    void expect_peak_under(long kilobytes) const {
#ifdef LIPOUT_SANITIZED
        kilobytes = LONG_MAX;  // A sanitizer holds on to freed memory.
#endif
        EXPECT_LT(process.peak_kilobytes(), kilobytes);
    }

    Process process;
    int port;
};

std::string ball_message(double mph, double degrees, double rpm) {
    return fmt::format(
        R"({{"BallData":{{"Speed":{},"VLA":{},"HLA":0,"TotalSpin":{},"SpinAxis":0}},)"
        R"("ShotDataOptions":{{"ContainsBallData":true}}}})",
        mph, degrees, rpm);
}

TEST(Serve, PutterPuttsOnAGreenUnlessToldOtherwise) {
    const auto surface_with = [](std::vector<std::string> options) {
        options.insert(options.end(), {"--club", "PT"});
        Served served(options);
        served.exchange(ball_message(4.0, 0.0, 0.0));
        return served.shots().at(0).at("surface").get<std::string>();
    };

    EXPECT_EQ(surface_with({}), "green");
    EXPECT_EQ(surface_with({"--terrain", "links", "--hole", "2"}), "green");
    EXPECT_EQ(surface_with({"--surface", "fairway"}), "fairway");
}

TEST(Serve, LieOnATerrainCounts) {
    Served served({"--terrain", "links", "--hole", "4", "--tee", "-305,-400", "--club", "I7"});
    served.exchange(ball_message(98.0, 19.0, 5800.0));

    EXPECT_LT(served.shots().at(0).at("ball_speed_mph").get<double>(), 85.0);
}

TEST(Serve, EachSamplePlaysOnceWholeByteByByteAndJoined) {
    Served served;
    std::vector<std::vector<double>> expected;
    std::string joined;
    int objects = 0;
    for (const std::size_t write_size : {1 << 20, 1}) {
        for (const MonitorSample& sample : monitor_samples()) {
            EXPECT_EQ(occurrences(served.exchange(sample.bytes, write_size), "\"Code\":200"),
                      sample.objects);
        }
    }
    for (const MonitorSample& sample : monitor_samples()) {
        joined += sample.bytes;
        objects += sample.objects;
        expected.insert(expected.end(), sample.shots, sample.launch);
    }
    EXPECT_EQ(occurrences(served.exchange(joined), "\"Code\":200"), objects);

    const std::vector<Json> shots = served.shots();
    ASSERT_EQ(shots.size(), 3 * expected.size());
    for (std::size_t index = 0; index < shots.size(); ++index) {
        const std::vector<double>& launch = expected[index % expected.size()];
        EXPECT_NEAR(shots[index]["ball_speed_mph"], launch[0], 0.01);
        EXPECT_NEAR(shots[index]["launch_deg"], launch[1], 0.01);
        EXPECT_NEAR(shots[index]["direction_deg"], launch[2], 0.01);
        EXPECT_NEAR(shots[index]["spin_rpm"], launch[3], 0.5);
        EXPECT_NEAR(shots[index]["spin_axis_deg"], launch[4], 0.05);
    }
}

TEST(Serve, GreetsThenAcknowledgesThenIsReadyAgainOneObjectToARead) {
    Served served({"--club", "pt"});
    const MonitorClient client(served.port);
    const auto next = [&] { return Json::parse(client.read()); };
    EXPECT_EQ(next()["Player"]["Club"], "PT");
    EXPECT_EQ(next()["Code"], 202);
    client.send(shot_message(1, 5.0));
    EXPECT_EQ(next()["Code"], 200);
    EXPECT_GT(next()["Player"]["DistanceToTarget"], 0.0);
    EXPECT_EQ(next()["Code"], 202);
    EXPECT_EQ(occurrences(served.process.out(), "\n"), 1U) << "the line is flushed at once";
}

TEST(Serve, FliesInTheConditionsOfShotAndCanMirror) {
    Served served({"--wind", "12", "--wind-from", "70", "--units", "metric", "--mirror"});
    served.exchange(shot_message(1, 150.0, 12.0, 3000.0, 4.0));
    const Json served_shot = served.shots().at(0);
    const Json shot = json_of(
        "shot --speed 150 --launch 12 --spin 3000 --direction -4 --wind 12 --wind-from 70 "
        "--units metric");
    for (const char* key : {"direction_deg", "carry_m", "side_m", "end_x_m", "end_z_m"}) {
        EXPECT_EQ(served_shot.at(key), shot.at(key)) << key;
    }
}

TEST(Serve, EveryWholeShotPlaysWhenAClientHangsUpInMidObjectAHundredTimes) {
    Served served;
    const std::string shot = shot_message(1, 60.0);
    for (int visit = 0; visit < 100; ++visit) {
        MonitorClient(served.port).send(shot + shot.substr(0, 1 + visit));
    }
    served.exchange(shot);
    EXPECT_EQ(served.shots().size(), 101U);
}

TEST(Serve, TenThousandShotsAmongBadMessagesAllPlayInLevelMemory) {
    const std::vector<std::string> bad{"junk", "{\"BallData\":{\"Speed\":1", "{,}", "{\"cut",
                                       shot_message(0, 1e9)};
    const auto mixture = [&](int first, int last) {
        std::string bytes;
        for (int number = first; number < last; ++number) {
            bytes += number % 4 == 0 ? bad[number / 4 % bad.size()] : "";
            bytes += shot_message(number, 20.0 + number % 50);
        }
        return bytes;
    };
    Served served;
    std::string replies = served.exchange(mixture(0, 2000));
    const long early = served.process.peak_kilobytes();
    replies += served.exchange(mixture(2000, 10'000));
    served.expect_peak_under(early + 2048);
    EXPECT_EQ(occurrences(replies, "\"Code\":200"), 10'000U);
    EXPECT_GE(occurrences(replies, "\"Code\":501"), 2500U);
    EXPECT_LT(occurrences(served.process.err(), "\n"), 200U);

    const std::vector<Json> shots = served.shots();
    ASSERT_EQ(shots.size(), 10'000U);
    for (std::size_t number = 0; number < shots.size(); ++number) {
        ASSERT_EQ(shots[number]["shot_number"], number);
    }
}

TEST(Serve, ClientThatFloodsAndNeverReadsCostsNoMemoryAndHoldsUpNoOther) {
    Served served;
    served.exchange(shot_message(1, 100.0));
    const long before = served.process.peak_kilobytes();
    const MonitorClient flooder(served.port);
    auto flood = std::async(std::launch::async,
                            [&] { return flooder.send("{\"a\":\"" + std::string(16 << 20, 'x')); });
    EXPECT_THAT(served.exchange(shot_message(2, 100.0)), testing::HasSubstr("\"Code\":200"));
    EXPECT_TRUE(flood.get());
    served.expect_peak_under(before + 8192);
    EXPECT_EQ(served.shots().size(), 2U);
}

TEST(Serve, CrowdOfSilentClientsDisplacesNoMonitorAndKeepsNoneOut) {
    Served served;
    MonitorClient monitor(served.port);
    monitor.send(shot_message(1, 100.0));
    ASSERT_NE(monitor.await(200), "");
    std::list<MonitorClient> crowd;
    for (int count = 0; count < 40; ++count) {
        ASSERT_NE(crowd.emplace_back(served.port).await(201), "");
    }
    EXPECT_EQ(occurrences(crowd.front().read_to_end(), "\"Code\":200"), 0U);
    EXPECT_FALSE(crowd.front().send("{") && crowd.front().send("}")) << "it was closed";
    monitor.send(shot_message(2, 100.0));
    EXPECT_NE(monitor.await(200), "");
    served.exchange(shot_message(1, 90.0));
    EXPECT_EQ(served.shots().size(), 3U);
}

TEST(Serve, BusyPortOrBadAddressGivesOneLineWithTheRemedy) {
    const Served served;
    EXPECT_TRUE(refused(run_words(fmt::format("serve --port {}", served.port)), 1,
                        "in use; close the program that holds it, or choose another port"));
    EXPECT_TRUE(refused(run_words("serve --port 0 --bind garage"), 1, "such as 127.0.0.1"));
    EXPECT_TRUE(refused(run_words("serve --port 70000"), 1, "65535"));
    EXPECT_TRUE(refused(run_words("serve --port 0 --club spoon"), 2, "such as DR"));
}

TEST(Serve, ClubDataThatComesInASecondMessageIsOnItsShotsLine) {
    Served served;
    const std::string club =
        R"({"ClubData":{"Speed":99,"AngleOfAttack":-2.5,"FaceToTarget":0,"Path":3,"Loft":14,"Lie":1,)"
        R"("SpeedAtImpact":98,"VerticalFaceImpact":0.2,"HorizontalFaceImpact":-1.2,"ClosureRate":2400},)"
        R"("ShotDataOptions":{"ContainsClubData":true}})";
    served.exchange(ball_message(140.0, 12.0, 3000.0) + club + ball_message(141.0, 12.0, 3000.0));

    const std::vector<Json> shots = served.shots();
    ASSERT_EQ(shots.size(), 2U);
    const Json expected{
        {"club_speed_mph", 99},   {"attack_deg", -2.5},     {"face_deg", 0},
        {"path_deg", 3},          {"loft_deg", 14},         {"lie_deg", 1},
        {"impact_speed_mph", 98}, {"impact_vertical", 0.2}, {"impact_horizontal", -1.2},
        {"closure_rate", 2400}};
    for (const auto& item : expected.items()) {
        EXPECT_EQ(shots[0].value(item.key(), Json()), item.value()) << item.key();
        EXPECT_FALSE(shots[1].contains(item.key()));
    }
}

TEST(Serve, ConnectNeedsAHostAndAPort) {
    for (const char* address : {"nova", "nova:", ":2921", "nova:70000", "::1:2921"}) {
        const Finished run = run_lipout({"serve", "--connect", address});
        EXPECT_EQ(run.status, 2) << address;
        EXPECT_NE(run.err.find("needs HOST:PORT"), std::string::npos);
    }
}

}  // namespace
}  // namespace lipout
