#include <app/play/request_handler.hpp>

#include <lipout/context/loaded_course.hpp>
#include <lipout/formats/images/image.hpp>
#include <lipout/shell/job.hpp>
#include <support/errors.hpp>
#include <support/files.hpp>
#include <support/inline_executor.hpp>
#include <support/monitor_client.hpp>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <cstdint>
#include <lipout/os/tcp_hub.hpp>
#include <lipout/saves/practice_file.hpp>
#include <list>
#include <optional>
#include <string>
#include <string_view>
#include <support/web_client.hpp>
#include <thread>
#include <utility>
#include <vector>

namespace lipout {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string square_at(int metres) {
    return fmt::format("v 0 {0} 0\nv 0 {0} 14\nv 14 {0} 14\nv 14 {0} 0\nf 1 2 3 4\n", metres);
}

/// An ASCII grid of 4 by 4 cells of 10 m.
std::string tile_at(int west) {
    return fmt::format("ncols 4\nnrows 4\nxllcorner {}\nyllcorner 0\ncellsize 10\n{}", west,
                       "1 1 1 1\n1 1 1 1\n1 1 1 1\n1 1 1 2\n");
}

/// The parameter says whether the executor has threads.
class Handling : public testing::TestWithParam<bool>, public Devices {
protected:
    void SetUp() override { restart({}); }

    void play(Sound /*sound*/, double gain) override { gains.push_back(gain); }
    Image picture(const Frame& /*frame*/, glm::ivec2 size) override { return {size.x, size.y}; }

    void restart(const HostOptions& options) {
        handler.emplace(options, GetParam() ? static_cast<Executor&>(threads) : no_threads,
                        settings);
    }

    void ask(const HostRequests& requests) {
        handler->carry_out(requests, *this);
        poll();
    }

    void poll() {
        host = handler->poll();
        for (const Reply& reply : host.replies) {
            for (const Request& request : or_notice(reply)) {
                notices.push_back(std::get<Notice>(request).text);
            }
        }
    }

    bool poll_until(const std::function<bool()>& done) {
        const auto limit = std::chrono::steady_clock::now() + std::chrono::seconds{120};
        for (; !done() && std::chrono::steady_clock::now() < limit; poll()) {
            std::this_thread::sleep_for(std::chrono::milliseconds{2});
        }
        return done();
    }

    template <typename Value>
    ReplyTo<Value> into(std::vector<Value>& values) {
        return {receiver, quietly([&values](Value value) { values.push_back(std::move(value)); })};
    }

    TemporaryFolder folder;
    Settings settings;
    ThreadExecutor threads;
    InlineExecutor no_threads;
    std::optional<RequestHandler> handler;
    Receiver receiver;
    FromHost host;
    std::vector<std::string> notices;
    std::vector<double> gains;
    std::vector<LoadedCoursePtr> courses;
};

INSTANTIATE_TEST_SUITE_P(WithThreads, Handling, testing::Bool());

TEST_P(Handling, FileIsWrittenListedAndReadBackInAnyScript) {
    const std::string path = folder.path("новая/丘.obj");
    std::vector<std::string> read;
    std::vector<Listing> listed;
    ask({WriteFile{path, "bytes"}, ReadFile{path, into(read)},
         ListFolder{folder.path("новая"), into(listed)},
         ListFolder{folder.path("none"), into(listed)}});
    EXPECT_THAT(read, ElementsAre("bytes"));
    EXPECT_EQ(listed.at(0).at(0).name, "丘.obj");
    EXPECT_TRUE(listed[0][0].is_playable);
    EXPECT_THAT(listed.at(1), IsEmpty());
    EXPECT_THAT(notices, IsEmpty());
}

TEST_P(Handling, FailureIsANoticeAndTheRequestsAfterItAreStillCarriedOut) {
    const std::string file = folder.write("file", "12345");
    std::vector<std::string> read;
    ask({ReadFile{folder.path("none"), into(read)}, ReadFile{file, into(read), 4},
         WriteFile{file + "/under", ""}, Quit{}});
    EXPECT_THAT(notices, ElementsAre(HasSubstr("no such file"), HasSubstr("limit of 4 bytes"),
                                     HasSubstr(file)));
    EXPECT_THAT(read, IsEmpty());
    EXPECT_TRUE(handler->quit_asked());
}

TEST_P(Handling, NewerFileIsNeitherReplacedNorRemoved) {
    const std::string path = folder.write("newer.json", R"({"version": 2})");
    ask({WriteFile{path, "old", settings_format}, RemoveFile{path, settings_format}});
    EXPECT_THAT(notices, ElementsAre(HasSubstr("newer Lipout"), HasSubstr("newer Lipout")));
    EXPECT_EQ(contents_of(path), R"({"version": 2})");
    ask({RemoveFile{path}});
    EXPECT_FALSE(std::filesystem::exists(path));
}

TEST_P(Handling, ChangeSaysWhetherItWrote) {
    const auto claim = [](const std::optional<std::string>& present) {
        return present ? std::nullopt : std::optional<std::string>("mine");
    };
    std::vector<bool> written;
    ask({ChangeFile{folder.path("a/b"), claim, into(written)},
         ChangeFile{folder.path("a/b"), claim, into(written)}});
    EXPECT_THAT(written, ElementsAre(true, false));
    EXPECT_EQ(contents_of(folder.path("a/b")), "mine");
}

TEST_P(Handling, FilesThatAreSetAsideAndScreenshotsNeverReplaceEarlierOnes) {
    std::vector<Image> pictures;
    for (const char* text : {"first", "second"}) {
        ask({SetFileAside{folder.write("bests", text), "cut off"},
             TakePicture{std::make_shared<Frame>(), {3, 2}, into(pictures)}});
        ask({SaveScreenshot{pictures.back(), folder.path("shots")}});
    }
    EXPECT_EQ(contents_of(folder.path("bests.damaged")), "first");
    EXPECT_EQ(contents_of(folder.path("bests.damaged2")), "second");
    EXPECT_EQ(decode_image(contents_of(folder.path("shots/lipout-002.png")), "").columns(), 3);
}

TEST_P(Handling, SlowWorkRunsOnAnotherThreadOnlyIfThereIsOne) {
    std::vector<std::thread::id> ids;
    const Request work = compute(
        receiver, [] { return std::this_thread::get_id(); },
        quietly([&](std::thread::id id) { ids.push_back(id); }));
    ask({std::get<HostRequest>(work)});
    ASSERT_TRUE(poll_until([&] { return !ids.empty(); }));
    EXPECT_EQ(ids[0] != std::this_thread::get_id(), GetParam());
}

TEST_P(Handling, SoundHasTheVolumeAndALogThatFailsSaysSoOnce) {
    settings.volume = 0.5;
    restart({.log = "/dev/full"});
    ask({PlaySound{Sound::cup, 0.5}, LogLine{"{}"}, LogLine{"{}"}});
    EXPECT_THAT(gains, ElementsAre(0.25));
    EXPECT_THAT(notices, ElementsAre(HasSubstr("the log stops here")));
}

TEST_P(Handling, LaterCourseToPlayCancelsTheEarlierAndABrokenOneIsANotice) {
    ask({OpenCourse{folder.write("a.obj", square_at(1)), into(courses), nullptr, true},
         OpenCourse{folder.write("b.obj", square_at(2)), into(courses), nullptr, true},
         OpenCourse{folder.write("c.obj", "v 0 0 0\nf 1 2 3\n"), into(courses)}});
    ASSERT_TRUE(poll_until([&] { return !courses.empty() && !notices.empty(); }));
    EXPECT_EQ(courses.at(0)->name, "b.obj");
    EXPECT_THAT(notices, ElementsAre(HasSubstr("c.obj")));
}

TEST_P(Handling, HeightMapsAreJoinedOnlyIfTheyComeTogether) {
    const OpenCourse west{folder.write("west.asc", tile_at(0)), into(courses), nullptr, true};
    const OpenCourse east{folder.write("east.asc", tile_at(40)), into(courses), nullptr, true};
    ask({west, east});
    ASSERT_TRUE(poll_until([&] { return !courses.empty(); }));
    ask({east});
    ASSERT_TRUE(poll_until([&] { return courses.size() == 2; }));
    EXPECT_NEAR(courses[0]->baked->bounds.size().x - courses[1]->baked->bounds.size().x, 40.0,
                0.01);
}

TEST_P(Handling, CourseInPlayIsLoggedFollowedOnDiskAndSucceededByTheNextInItsFolder) {
    const std::string first = folder.write("a.obj", square_at(1));
    folder.write("b.obj", square_at(2));
    restart({.source = folder.path(), .log = folder.path("log")});
    ask({NowPlaying{handler->loader().open_first(), into(courses)}});
    EXPECT_EQ(contents_of(folder.path("log")), "{\"event\":\"terrain\",\"name\":\"a.obj\"}\n");

    folder.write("a.obj", square_at(5));
    std::filesystem::last_write_time(
        first, std::filesystem::last_write_time(first) + std::chrono::seconds{5});
    ASSERT_TRUE(poll_until([&] { return !courses.empty(); }));
    EXPECT_NEAR(courses[0]->baked->holes.at(0).tee.y + courses[0]->origin.y, 5.0, 0.01);
    ask({NextCourse{into(courses)}});
    ASSERT_TRUE(poll_until([&] { return courses.size() == 2; }));
    EXPECT_EQ(courses[1]->name, "b.obj");
}

TEST(Jobs, HostThatEndsCancelsThoseThatAreStillRunning) {
    struct NoDevices : Devices {
        void play(Sound /*sound*/, double /*gain*/) override {}
        Image picture(const Frame& /*frame*/, glm::ivec2 /*size*/) override { return {}; }
    } devices;
    const auto status = std::make_shared<JobStatus>();
    std::string ending = "no error";
    const auto work = [&](Transport& /*transport*/) {
        while (ending == "no error") {
            ending = error_from([&] { status->report("Working", 0.5); });
        }
        return Reply{};
    };
    ThreadExecutor threads;

    RequestHandler({}, threads, Settings{}).carry_out({RunJob{work, status}}, devices);

    EXPECT_EQ(ending, "cancelled");
}

TEST_P(Handling, MonitorHearsOfTheClubAndItsShotComesBack) {
    restart({.listen = 0});
    poll();
    MonitorClient monitor(std::stoi(host.link.detail.substr(host.link.detail.rfind(':') + 1)));
    ask({TellMonitor{"PT", 3.0, true}});
    ASSERT_TRUE(poll_until([&] { return host.link.state == LinkStatus::State::connected; }));
    monitor.send(shot_message(1, 100.0));
    ASSERT_TRUE(poll_until([&] { return !host.monitor_shots.empty(); }));
    EXPECT_NEAR(host.monitor_shots[0].launch.value().speed, 44.704, 1e-9);
    std::string heard;
    EXPECT_TRUE(poll_until(
        [&] { return (heard += monitor.read(0.01)).find("\"PT\"") != std::string::npos; }));
}

TEST_P(Handling, LineThatWasCutOffCostsOnlyItselfAndANewerLogIsLeft) {
    const std::string path = folder.path("new/shots.jsonl");
    const auto add = [&](std::uint64_t id) {
        ask({AppendToFile{path, shot_log_line({PracticeShot{.id = id}}), shot_log_header(),
                          shot_log_format}});
    };
    add(1);
    add(2);
    std::filesystem::resize_file(path, std::filesystem::file_size(path) - 20);
    add(3);
    const ShotLog log = parse_shot_log(contents_of(path), "log");
    EXPECT_EQ(log.practice.shots, (std::vector<PracticeShot>{{.id = 1}, {.id = 3}}));
    EXPECT_THAT(log.faults, ElementsAre(HasSubstr("log:3")));

    const std::string newer = R"({"lipout_shots":2})";
    ask({WriteFile{path, newer}});
    add(4);
    EXPECT_EQ(contents_of(path), newer);
}

TEST_P(Handling, MonitorThatIsTheServerIsDialledAgainAndNeverWrittenTo) {
    std::optional<TcpHub> monitor(std::in_place);
    const HostAndPort place = parse_host_and_port(monitor->listen("127.0.0.1", 0)).value();
    settings.connect = true;
    settings.monitor_address = place;
    for (const double mph : {100.0, 110.0}) {
        ASSERT_TRUE(poll_until([&] {
            for (const TcpEvent& event : monitor->wait(0.0)) {
                EXPECT_EQ(event.kind, TcpEvent::Kind::connected);
                monitor->send(event.client, shot_message(1, mph) + '\n');
            }
            return !host.monitor_shots.empty();
        }));
        EXPECT_NEAR(host.monitor_shots[0].launch.value().speed / unit::mph, mph, 1e-9);
        EXPECT_THAT(monitor->wait(0.3), IsEmpty());

        monitor.emplace();
        ASSERT_TRUE(poll_until([&] { return host.link.detail.ends_with("connection refused"); }));
        monitor->listen(place.host, place.port);
    }
}

TEST_P(Handling, PuttsComeFromTheSecondDeviceAndNoOtherShotsDo) {
    restart({.listen = 0});
    settings.putting_device = "Mat";
    poll();
    const int port = std::stoi(host.link.detail.substr(host.link.detail.rfind(':') + 1));
    const MonitorClient monitor(port);
    const MonitorClient mat(port);
    monitor.send(R"({"DeviceID":"Test"})");
    mat.send(R"({"DeviceID":"Mat"})");
    ASSERT_TRUE(poll_until([&] { return host.link.devices.size() == 2; }));

    int number = 0;
    for (const auto& [club, taken] : {std::pair{"PT", 5.0}, {"I7", 100.0}}) {
        ask({TellMonitor{club, 3.0, true}});
        std::string putt = shot_message(++number, 5.0);
        mat.send(putt.replace(putt.find("Test"), 4, "Mat"));
        monitor.send(shot_message(number, 100.0));
        std::vector<MonitorShot> shots;
        ASSERT_TRUE(poll_until([&] {
            shots.insert(shots.end(), host.monitor_shots.begin(), host.monitor_shots.end());
            host.monitor_shots.clear();
            return std::ssize(notices) == number && !shots.empty();
        }));
        EXPECT_EQ(shots.size(), 1U);
        EXPECT_NEAR(shots[0].launch.value().speed / unit::mph, taken, 1e-9);
        poll();
    }
}

class HandlingAPhone : public Handling {
protected:
    void SetUp() override {
        restart({.bind = "127.0.0.1"});
        poll();
        ASSERT_EQ(host.remote.url, "") << "it is off until it is turned on";
        ask({SwitchRemote{true}, ShowOnRemote{R"({"name":"Ann"})"}});
    }

    WebAnswer request(std::string_view method, const std::string& path,
                      std::string_view body = "") {
        auto answer = std::async(std::launch::async, web_request, WebLink(host.remote.url).port,
                                 method, path, body);
        poll_until([&] {
            commands.insert(commands.end(), host.remote_commands.begin(),
                            host.remote_commands.end());
            host.remote_commands.clear();
            return answer.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
        });
        return answer.get();
    }

    std::vector<std::string> commands;
};

INSTANTIATE_TEST_SUITE_P(WithThreads, HandlingAPhone, testing::Bool());

TEST_P(HandlingAPhone, NothingIsReadOrDoneWithoutTheSecretWhichEndsWithTheRemote) {
    const std::string old_root = WebLink(host.remote.url).path;
    ask({SwitchRemote{false}, SwitchRemote{true}, ShowOnRemote{R"({"name":"Ann"})"}});
    const std::string root = WebLink(host.remote.url).path;
    ASSERT_EQ(root.size(), 34U);

    for (const std::string& wrong :
         {std::string("/"), old_root, root.substr(0, 32) + "/", root.substr(0, 33)}) {
        for (const char* name : {"", "state", "map.png", "remote.js"}) {
            EXPECT_EQ(request("GET", wrong + name).status, 404);
        }
        EXPECT_EQ(request("POST", wrong + "command", "wrong").status, 404);
    }
    EXPECT_FALSE(host.remote.was_visited);

    const WebAnswer state = request("GET", root + "state");
    EXPECT_EQ(state.body, R"({"name":"Ann"})");
    EXPECT_THAT(state.header, HasSubstr("default-src 'self'"));
    EXPECT_EQ(request("POST", root + "command", "right").status, 202);
    ASSERT_TRUE(poll_until([&] { return !commands.empty() || !host.remote_commands.empty(); }));
    EXPECT_THAT(commands.empty() ? host.remote_commands : commands, ElementsAre("right"));
}

TEST_P(HandlingAPhone, PagesThatFloodOrNeverReadHoldUpNeitherTheGameNorAnother) {
    const WebLink link(host.remote.url);
    std::string flood;
    for (int count = 0; count < 200; ++count) {
        flood += fmt::format(
            "GET {0}remote.js HTTP/1.1\r\n\r\nPOST {0}command HTTP/1.1\r\nContent-Length: "
            "1\r\n\r\nx",
            link.path);
    }
    std::list<MonitorClient> pages;
    for (int count = 0; count < 100; ++count) {
        pages.emplace_back(link.port).send(count % 2 == 0 ? flood
                                                          : "GET / HTTP/1.1\r\nHalf: a head");
        poll();
        ASSERT_LE(host.remote_commands.size(), 1U);
    }

    EXPECT_EQ(request("POST", link.path + "command", std::string(10'000, 'x')).status, 0);
    EXPECT_EQ(request("GET", link.path + "state").status, 200);
}

}  // namespace
}  // namespace lipout
