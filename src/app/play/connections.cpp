#include <app/play/connections.hpp>

#include <app/console.hpp>
#include <app/course_rating.hpp>
#include <app/net/round_files.hpp>
#include <app/net/round_server.hpp>
#include <app/open_course.hpp>
#include <app/play/service.hpp>
#include <app/secrets.hpp>
#include <app/stored_profiles.hpp>
#include <app/web/web_channel.hpp>
#include <lipout/context/loaded_course.hpp>
#include <lipout/formats/courses/course_file.hpp>
#include <lipout/os/files.hpp>
#include <lipout/os/network.hpp>
#include <lipout/os/tcp_hub.hpp>

#include <atomic>
#include <utility>
#include <vector>

namespace lipout {
namespace {

/// No player can have this name.
std::string host_key_for(const std::string& code) {
    return seat_key(code, ":host");
}

class GuestConnection : public Connection {
public:
    GuestConnection(const RoundLink& to, std::string own_key) : channel_(to) {
        link = to.text();
        key = std::move(own_key);
        run = new_secret();
    }
    GuestConnection(const GuestConnection&) = delete;
    GuestConnection& operator=(const GuestConnection&) = delete;
    ~GuestConnection() override { channel_.finish(0.3); }

    void open() override { channel_.open(); }
    void send(std::string message) override { channel_.send(std::move(message)); }
    std::vector<ChannelEvent> receive() override { return channel_.receive(); }

private:
    WebChannel channel_;
};

/// The server of a round that is hosted from the window, which is then one of its guests.
class HostConnection : public Connection {
public:
    HostConnection(std::unique_ptr<RoundServer> server, Executor& executor)
        : server_(std::move(server)), channel_(server_->link()) {
        link = server_->link().text();
        key = host_key_for(server_->link().code());
        run = new_secret();
        reach = server_->reach();
        service_.emplace(executor, [this](double seconds) { return serve(seconds); });
    }
    HostConnection(const HostConnection&) = delete;
    HostConnection& operator=(const HostConnection&) = delete;

    /// A round that is under way is only left: its guests wait, and its journal stays.
    ~HostConnection() override {
        service_.reset();
        const Round* round = server_->host().round();
        try {
            if (round == nullptr || is_round_over(*round)) {
                server_->end(
                    round == nullptr ? "the host has closed the lobby" : "the round is over", 0.3);
            }
        } catch (const Error& problem) {
            report(problem.what());
        }
    }

    void open() override { channel_.open(); }
    void send(std::string message) override { channel_.send(std::move(message)); }
    std::vector<ChannelEvent> receive() override {
        if (has_failed_) {
            return {{ChannelEvent::Kind::denied, problem_}};
        }
        service_->poll();
        return channel_.receive();
    }

private:
    bool serve(double seconds) {
        try {
            server_->serve(seconds);
        } catch (const Error& problem) {
            problem_ = problem.what();
            has_failed_ = true;
        }
        return !has_failed_;
    }

    std::unique_ptr<RoundServer> server_;
    WebChannel channel_;
    std::string problem_;  ///< Written before the flag is set.
    std::atomic<bool> has_failed_ = false;
    std::optional<Service> service_;
};

std::string address_for(const HostingPlan& plan, const std::optional<std::string>& bind) {
    if (!plan.is_for_network) {
        return std::string(loopback_address);
    }
    const std::optional<std::string> address = bind ? bind : local_network_address();
    if (!address) {
        fail("Host a round",
             "this computer is on no local network; join one, or start with --bind ADDRESS");
    }
    return *address;
}

std::unique_ptr<RoundServer> start_server(const HostingPlan& plan, std::string address) {
    const LoadedCourse& loaded = *plan.loaded;
    std::string text = course_text(loaded.baked->course);
    const std::string code = new_join_code();
    Journal journal{{.terms = {.course = tag_of(text, loaded.name, loaded.title(), loaded.origin),
                               .setup = plan.setup,
                               .date = today()},
                     .code = code,
                     .address = std::move(address),
                     .port = usual_round_port,
                     .host_key = sha256(host_key_for(code))}};
    RoundTerms& terms = journal.settings.terms;
    terms.setup.players.clear();
    if (!find_shared_course(terms.course)) {
        keep_shared_course(terms.course,
                           text);  // The round can then go on whatever becomes of its file.
    }
    const HostedCourse course{course_for(terms, *loaded.baked), std::move(text),
                              plan.rating ? std::optional(*plan.rating) : std::nullopt};
    try {
        return std::make_unique<RoundServer>(course, journal, journal_path_for(code), true);
    } catch (const Error&) {
        journal.settings.port = 0;  // Another round may have the usual one.
        return std::make_unique<RoundServer>(course, journal, journal_path_for(code), true);
    }
}

std::unique_ptr<RoundServer> restart_server(const std::string& code) {
    const std::string path = journal_path_for(code);
    if (!modification_time(path)) {
        throw Error("that round has been closed");
    }
    const Journal journal = read_journal(path);
    const RoundTerms& terms = journal.settings.terms;
    const std::optional<std::string> source = find_shared_course(terms.course);
    if (!source) {
        fail(terms.course.title, "the course is no longer as it was when the round began");
    }
    const OpenedCourse opened = open_course(*source);
    HostedCourse course{course_for(terms, *opened.baked), course_text(*opened.course)};
    if (terms.setup.rules.net && opened.course->kind == CourseKind::golf && !journal.opening) {
        course.rating = kept_rating(*course.shared.baked);
    }
    return std::make_unique<RoundServer>(std::move(course), journal, path, false);
}

}  // namespace

std::shared_ptr<Connection> connect_to(const Meeting& meeting,
                                       const std::optional<std::string>& bind, Executor& executor) {
    if (meeting.plan) {
        return std::make_shared<HostConnection>(
            start_server(*meeting.plan, address_for(*meeting.plan, bind)), executor);
    }
    const RoundLink link = parse_link(meeting.link);
    if (meeting.is_host) {
        return std::make_shared<HostConnection>(restart_server(link.code()), executor);
    }
    return std::make_shared<GuestConnection>(
        link, meeting.players.empty() ? "" : seat_key(link.code(), meeting.players.front().name));
}

}  // namespace lipout
