#include <app/play/request_handler.hpp>

#include <lipout/context/loaded_course.hpp>
#include <lipout/formats/images/image.hpp>
#include <support/files.hpp>
#include <support/inline_executor.hpp>
#include <support/monitor_client.hpp>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <thread>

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

TEST_P(Handling, MonitorHearsOfTheClubAndItsShotComesBack) {
    restart({.listen = 0});
    poll();
    MonitorClient monitor(std::stoi(host.link.detail.substr(host.link.detail.rfind(':') + 1)));
    ask({TellMonitor{"PT", 3.0, true}});
    ASSERT_TRUE(poll_until([&] { return host.link.state == LinkStatus::State::connected; }));
    monitor.send(shot_message(1, 100.0));
    ASSERT_TRUE(poll_until([&] { return !host.monitor_shots.empty(); }));
    EXPECT_NEAR(host.monitor_shots[0].speed, 44.704, 1e-9);
    std::string heard;
    EXPECT_TRUE(poll_until(
        [&] { return (heard += monitor.read(0.01)).find("\"PT\"") != std::string::npos; }));
}

}  // namespace
}  // namespace lipout
