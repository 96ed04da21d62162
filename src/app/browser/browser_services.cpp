#include <app/browser/browser_services.hpp>

#include <app/browser/round_check.hpp>
#include <app/browser/turn_executor.hpp>
#include <app/net/round_files.hpp>
#include <app/open_course.hpp>
#include <app/secrets.hpp>
#include <lipout/context/meeting.hpp>
#include <lipout/fetch/transport.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/net/link.hpp>
#include <lipout/net/messages.hpp>
#include <lipout/os/files.hpp>
#include <lipout/os/web/page.hpp>
#include <lipout/text/strings.hpp>

#include <algorithm>
#include <utility>
#include <vector>

namespace lipout {
namespace {

using emscripten::val;

/// A `RoundSocket` of assets/web/socket.js.
class SocketConnection : public Connection {
public:
    SocketConnection(const RoundLink& to, std::string own_key)
        : socket_(browser_host().call<val>("newSocket", to.text(), longest_host_message)) {
        link = to.text();
        key = std::move(own_key);
        run = new_secret();
    }
    SocketConnection(const SocketConnection&) = delete;
    SocketConnection& operator=(const SocketConnection&) = delete;
    ~SocketConnection() override { socket_.call<void>("close"); }

    void open() override { socket_.call<void>("open"); }
    void send(std::string message) override { socket_.call<void>("send", message); }

    std::vector<ChannelEvent> receive() override {
        std::vector<ChannelEvent> events;
        for (const val& event : socket_.call<val>("receive")) {
            events.push_back({static_cast<ChannelEvent::Kind>(event["kind"].as<int>()),
                              event["text"].as<std::string>()});
        }
        return events;
    }

private:
    val socket_;
};

/// The page asks no other host for anything.
class NoTransport : public Transport {
public:
    HttpResponse get(const HttpRequest& /*request*/,
                     const TransferProgress& /*progress*/) override {
        throw Error("fetching a place takes Lipout for Windows or Linux");
    }
    void sleep(double /*seconds*/) override {}
    std::optional<std::string> cached(const std::string& /*url*/, double /*most_age*/) override {
        return std::nullopt;
    }
    void store(const std::string& /*url*/, std::string_view /*body*/) override {}
};

class BrowserServices : public HostServices {
public:
    explicit BrowserServices(const Context& context) : check_(context) {}

    Reply run(const RunJob& job) override {
        TurnExecutor::follow(job.status);
        NoTransport transport;
        return job.work(transport);
    }

    std::shared_ptr<Connection> connect(const Meeting& meeting) override {
        if (meeting.is_host) {
            throw Error("hosting takes Lipout for Windows or Linux");
        }
        const RoundLink link = parse_link(meeting.link);
        return std::make_shared<SocketConnection>(
            link,
            meeting.players.empty() ? "" : seat_key(link.code(), meeting.players.front().name));
    }

    void upload(const UploadFile& request) override {
        asked_ = request;
        tell_page("pickFiles", request.extensions);
    }

    void download(const std::string& path) override {
        const std::string bytes = read_file(path, largest_game_file);
        const val view(emscripten::typed_memory_view(bytes.size(), bytes.data()));
        tell_page("download", decode_text(path.substr(path.rfind('/') + 1)),
                  view.call<val>("slice"));
    }

    void poll(const Settings& /*settings*/, FromHost& host) override {
        const val arrival = browser_host().call<val>("takeArrival");
        if (arrival.isUndefined()) {
            return;
        }
        const auto paths = emscripten::vecFromJSArray<std::string>(arrival["paths"]);
        const auto asked =
            arrival["wasPicked"].as<bool>() ? std::exchange(asked_, {}) : std::nullopt;
        try {
            take(paths, asked, host);
        } catch (const Error& problem) {
            host.replies.emplace_back(
                [notice = Notice{problem.what(), true}] { return Requests{notice}; });
        }
    }

private:
    /// Files may bring others that they refer to, such as a mesh's materials or a round's course.
    void take(std::vector<std::string> paths, const std::optional<UploadFile>& asked,
              FromHost& host) {
        const std::string extensions = asked ? asked->extensions : "";
        const auto round = std::ranges::find_if(paths, RoundCheck::is_round);
        if (extensions.empty() && round != paths.end()) {
            host.replies.emplace_back([this, path = *round] { return check_.open(path); });
            return;
        }
        const auto is_wanted = [&extensions](const std::string& path) {
            return extensions.empty() ? can_open(path) : has_extension(path, extensions);
        };
        if (std::ranges::any_of(paths, is_wanted)) {
            std::erase_if(paths, std::not_fn(is_wanted));
        }
        if (asked) {
            host.replies.push_back(
                asked->reply_to(Result<std::string>([&paths] { return paths.at(0); })));
        } else {
            host.dropped_files = std::move(paths);
        }
    }

    RoundCheck check_;
    std::optional<UploadFile> asked_;
};

}  // namespace

std::unique_ptr<HostServices> browser_services(const Context& context) {
    return std::make_unique<BrowserServices>(context);
}

}  // namespace lipout
