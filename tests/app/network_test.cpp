#include <lipout/formats/text/json.hpp>
#include <support/monitor_client.hpp>
#include <support/patterns.hpp>
#include <support/process.hpp>
#include <support/web_client.hpp>

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <chrono>
#include <functional>
#include <optional>

namespace lipout {
namespace {

using testing::HasSubstr;

/// A `lipout` with a home that outlasts it.
struct NetProgram {
    explicit NetProgram(std::vector<std::string> words, std::string_view input = "")
        : command(std::move(words)) {
        command.insert(command.begin(), lipout_executable());
        start(input);
    }

    void start(std::string_view input = "") {
        process.emplace(command, std::vector{"HOME=" + home.path()}, input);
    }

    [[nodiscard]] WebLink link() const {
        EXPECT_TRUE(eventually([this] { return process->out().find('\n') != std::string::npos; }));
        const std::string out = process->out();
        return WebLink(Json::parse(out.substr(0, out.find('\n'))).at("url").get<std::string>());
    }

    TemporaryFolder home;
    std::vector<std::string> command;
    std::optional<Process> process;
};

/// A WebSocket that is spoken by hand, so that it can be spoken wrongly.
struct RawSocket {
    explicit RawSocket(const WebLink& link) : tcp(link.port) {
        tcp.send(fmt::format(
            "GET {} HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n",
            link.path));
        EXPECT_THAT(tcp.read(), HasSubstr("101"));
        say(R"({"do":"hello","protocol":1,"view":"events"})");
    }

    /// RFC 6455, 5.2: a text frame, with a mask of zeros.
    void say(const std::string& text) const {
        const std::size_t size = text.size();
        const std::string length =
            size < 126 ? std::string{static_cast<char>(0x80 | size)}
                       : std::string{'\xfe', static_cast<char>(size >> 8), static_cast<char>(size)};
        tcp.send('\x81' + length + std::string(4, '\0') + text);
    }

    MonitorClient tcp;
};

std::string small_terrain(const TemporaryFolder& folder) {
    return folder.write("slope.obj", "v 0 0 0\nv 0 0 90\nv 90 1 90\nv 90 1 0\nf 1 2 3 4\n");
}

TEST(HostAndJoin, KilledHostAndKilledGuestGoOnAndEveryCopyIsTheSame) {
    const TemporaryFolder folder;
    NetProgram host({"host", "minigolf", "--holes", "1-3", "--port", "0", "--seats", "3", "--save",
                     folder.path("host.json")});
    const std::string url = host.link().url;
    EXPECT_THAT(url, is_pattern("http://127.0.0.1:[0-9]+/[0-9a-z]{16}"));
    NetProgram ann(
        {"join", url, "--name", "Ann,Cy", "--computer", "5", "--save", folder.path("ann.json")});

    // Bo's script hits once and ends, so the round waits there for each of the kills.
    NetProgram bo(
        {"join", url, "--name", "Bo", "--headless"},
        "nonsense\n"
        R"({"do":"hit","ball_speed_mph":1,"launch_deg":0,"direction_deg":0,"spin_rpm":0,"spin_axis_deg":0})");
    const Finished script = bo.process->wait();
    EXPECT_EQ(script.status, 0) << script.err;
    EXPECT_THAT(script.out, AllOf(HasSubstr(R"("reason":"line 1)"),
                                  HasSubstr(R"("player":"Bo","hole":1,"stroke":2)")));
    host.process->kill();
    host.start();
    EXPECT_EQ(host.link().url, url);
    ann.start();
    bo.command = {lipout_executable(), "join", url, "--name", "Bo", "--computer", "20"};
    bo.start();

    for (NetProgram* program : {&bo, &ann, &host}) {
        const Finished finished = program->process->wait();
        EXPECT_EQ(finished.status, 0) << finished.err;
        EXPECT_THAT(finished.out, HasSubstr(R"("event":"card","final":true)"));
    }
    const std::string round = contents_of(folder.path("host.json"));
    EXPECT_EQ(contents_of(folder.path("ann.json")), round);
    EXPECT_EQ(contents_of(bo.home.path(".local/share/lipout/rounds/0001-minigolf.json")), round);
    EXPECT_THAT(round, HasSubstr(R"("launch":{"speed":0.447)"));  // Bo's 1 mph.
    EXPECT_EQ(run_lipout({"replay", folder.path("ann.json"), "--verify"}).status, 0);
    EXPECT_FALSE(std::filesystem::exists(folder.path("host.json.hosting")));
}

TEST(HostAndJoin, GuestGetsTheCourseAndPlaysWhileOthersMisbehave) {
    const TemporaryFolder folder;
    NetProgram host({"host", small_terrain(folder), "--port", "0", "--seats", "1"});
    const WebLink link = host.link();
    std::filesystem::remove(folder.path("slope.obj"));

    const RawSocket deaf(link);
    const RawSocket endless(link);
    for (int count = 0; count < 2000; ++count) {
        endless.say(R"({"do":"pick_up"})");
    }
    const RawSocket oversized(link);
    oversized.say(std::string(5000, ' '));
    EXPECT_THAT(oversized.tcp.read(), testing::Not(HasSubstr("refused")));
    const RawSocket garbled(link);
    garbled.tcp.send(std::string(100, '\xff'));
    EXPECT_THAT(endless.tcp.read(), HasSubstr("welcome"));

    NetProgram ann({"join", link.url, "--name", "<Ann>", "--computer", "0", "--save",
                    folder.path("ann.json")});
    const Finished played = ann.process->wait();
    const std::string told = host.process->wait().out;
    EXPECT_EQ(played.status, 0) << played.err;
    EXPECT_EQ(told.substr(told.find('\n') + 1), played.out);
    EXPECT_EQ(run_lipout({"replay", folder.path("ann.json"), "--verify"}).status, 0);
}

TEST(HostAndJoin, WrongCodeGetsNothingAndIsMadeToWait) {
    const TemporaryFolder folder;
    const NetProgram host({"host", small_terrain(folder), "--port", "0"});
    const WebLink link = host.link();
    EXPECT_THAT(web_request(link.port, "GET", link.path).body, HasSubstr("watch.js"));
    EXPECT_THAT(web_request(link.port, "GET", link.path + "/map-0.png").body, HasSubstr("PNG"));

    const auto start = std::chrono::steady_clock::now();
    EXPECT_EQ(web_request(link.port, "GET", "/watch.js").status, 404);
    EXPECT_GE(std::chrono::steady_clock::now() - start, std::chrono::seconds{1});
    const Finished guess =
        run_lipout({"join", fmt::format("127.0.0.1:{}/guess", link.port), "--watch", "--headless"});
    EXPECT_EQ(guess.status, 1);
    EXPECT_THAT(guess.err, HasSubstr("no round with that code"));
}

TEST(HostAndJoin, RoundThatCouldNeverStartIsRefusedBeforeAnythingListens) {
    const TemporaryFolder folder;
    const Finished odd =
        run_lipout({"host", small_terrain(folder), "--format", "foursomes", "--seats", "3"});
    EXPECT_THAT(odd.err, HasSubstr("played in pairs"));
    EXPECT_EQ(odd.out, "");
    EXPECT_THAT(run_lipout({"join", "127.0.0.1:1/code", "--headless"}).err,
                HasSubstr("--name is needed"));
}

}  // namespace
}  // namespace lipout
