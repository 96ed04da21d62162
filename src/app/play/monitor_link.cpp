#include <app/play/monitor_link.hpp>

#include <app/console.hpp>
#include <app/play/service.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <mutex>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace lipout {

/// A server at work, and the mail to and from it.
class MonitorLink::Listener {
public:
    struct Mail {
        std::vector<Heard> shots;  ///< And the club data that completes them.
        std::vector<std::string> faults;
        LinkStatus status;
    };

    Listener(const MonitorPlaces& places, Executor& executor)
        : dialled_(places.connect),
          server_(places),
          mail_{.status = status()},
          service_(executor, [this](double seconds) { return serve(seconds); }) {}

    [[nodiscard]] const std::string& endpoint() const { return server_.endpoint(); }

    /// Runs `task` on the server's thread.
    void post(std::function<void(MonitorServer&)> task) {
        const std::scoped_lock lock(mutex_);
        tasks_.push_back(std::move(task));
    }

    Mail take_mail() {
        service_.poll();
        const std::scoped_lock lock(mutex_);
        return std::exchange(mail_, {.status = mail_.status});
    }

private:
    /// Returns false if the server has failed.
    bool serve(double most_seconds) {
        try {
            const std::vector<Heard> heard = server_.listen(most_seconds);
            const std::scoped_lock lock(mutex_);
            for (const Heard& one : heard) {
                file(one);
            }
            for (const auto& task : std::exchange(tasks_, {})) {
                task(server_);
            }
            mail_.status = status();
            return true;
        } catch (const std::exception& problem) {
            const std::scoped_lock lock(mutex_);
            mail_.status = {LinkStatus::State::failed, problem.what()};
            return false;
        }
    }

    void file(const Heard& heard) {
        constexpr std::size_t most_in_a_tick = 100;  // A flood must not stall the game.
        if ((heard.message.launch || heard.completes_shot) && mail_.shots.size() < most_in_a_tick) {
            mail_.shots.push_back(heard);
        }
        if (!heard.fault.empty() && throttle_.allows()) {
            mail_.faults.push_back(heard.fault);
        }
    }

    [[nodiscard]] LinkStatus status() const {
        std::string place = endpoint().empty() ? "" : " on " + endpoint();
        if (dialled_) {
            place += (place.empty() ? " at " : ", or at ") + dialled_->text();
        }
        std::vector<std::string> devices = server_.devices();
        if (devices.empty()) {
            const std::string& trouble = server_.dialling_trouble();
            return {LinkStatus::State::listening,
                    "Waiting for a monitor" + place + (trouble.empty() ? "" : ": " + trouble)};
        }
        std::erase(devices, "");
        const std::string names = fmt::format("{}", fmt::join(devices, " and "));
        return {LinkStatus::State::connected,
                fmt::format("{} {} connected{}", devices.empty() ? "A monitor" : names,
                            devices.size() > 1 ? "are" : "is", place),
                devices};
    }

    const std::optional<HostAndPort> dialled_;
    MonitorServer server_;
    ReportThrottle throttle_{2.0};

    std::mutex mutex_;  ///< Guards the next two.
    Mail mail_;
    std::vector<std::function<void(MonitorServer&)>> tasks_;

    Service service_;
};

MonitorLink::MonitorLink(MonitorOptions options, Executor& executor)
    : executor_(executor), options_(std::move(options)), places_(places_for({})) {
    open();
}

MonitorLink::~MonitorLink() = default;

MonitorPlaces MonitorLink::places_for(const Settings& settings) const {
    MonitorPlaces places{.connect = options_.connect   ? options_.connect
                                    : settings.connect ? settings.monitor_address
                                                       : std::nullopt};
    if (options_.listen) {
        places.listen = {options_.bind.value_or(std::string(loopback_address)), *options_.listen};
    } else if (settings.listen) {
        places.listen = {options_.bind.value_or(std::string(
                             settings.listen_to_network ? "0.0.0.0" : loopback_address)),
                         settings.listen_port};
    }
    return places;
}

void MonitorLink::open() {
    listener_.reset();
    status_ = {};
    if (places_ == MonitorPlaces{}) {
        return;
    }
    listener_ = std::make_unique<Listener>(places_, executor_);
    if (options_.listen == 0) {  // The port that it was given is the one to keep.
        options_.listen = places_.listen->port = parse_host_and_port(listener_->endpoint())->port;
    }
    report_places(places_, listener_->endpoint());
    if (player_) {
        listener_->post(
            [player = *player_](MonitorServer& server) { server.announce(player, true); });
    }
}

void MonitorLink::tell(const TellMonitor& request) {
    player_.reset();
    if (!request.round_ended) {
        player_ = {request.club_code, request.distance_to_target, request.left_handed};
    }
    if (listener_) {
        listener_->post([player = player_, ready = request.ready](MonitorServer& server) {
            player ? server.announce(*player, ready) : server.announce_round_ended();
        });
    }
}

// Each of two devices may see the other's ball go by, and misread it.
bool MonitorLink::is_from_wrong_device(const MonitorMessage& shot,
                                       const std::string& putting_device) const {
    const bool has_both =
        std::ranges::count(status_.devices, putting_device) > 0 && status_.devices.size() > 1;
    return has_both && player_ &&
           (player_->club_code == code_of(Club::putter)) != (shot.device == putting_device);
}

void MonitorLink::poll(const Settings& settings, FromHost& host) {
    const auto complain = [&host](const std::string& start, const std::string& problem) {
        host.replies.emplace_back([text = start + problem] {
            return Requests{Notice{text, true}};
        });
        report(start.empty() ? problem : "refused: " + problem);
    };
    if (const MonitorPlaces wanted = places_for(settings);
        wanted != std::exchange(places_, wanted)) {
        try {
            open();
        } catch (const Error& problem) {
            status_ = {LinkStatus::State::failed, problem.what()};
            complain("", problem.what());
        }
    }
    Listener::Mail mail = listener_ ? listener_->take_mail() : Listener::Mail{.status = status_};
    host.link = status_ = std::move(mail.status);
    for (const Heard& heard : mail.shots) {
        const MonitorMessage& message = heard.message;
        if (message.launch && is_from_wrong_device(message, settings.putting_device)) {
            complain("That shot was not played: ",
                     "putts come from " + settings.putting_device + ", and no other shots do");
            continue;
        }
        last_device_ = message.launch ? message.device : last_device_;
        if (message.device == last_device_) {
            host.monitor_shots.push_back({message.launch, message.club});
        }
    }
    for (const std::string& fault : mail.faults) {
        complain("The monitor's message was refused: ", fault);
    }
}

}  // namespace lipout
