#include <app/play/monitor_link.hpp>

#include <app/console.hpp>
#include <app/monitor_server.hpp>

#include <fmt/core.h>

#include <atomic>
#include <exception>
#include <functional>
#include <future>
#include <mutex>
#include <utility>
#include <vector>

namespace lipout {

/// A server at work, and the mail to and from it.
class MonitorLink::Listener {
public:
    struct Mail {
        std::vector<Launch> shots;
        std::vector<std::string> faults;
        LinkStatus status;
    };

    Listener(const std::string& address, int port, Executor& executor)
        : server_(address, port), endpoint_(server_.endpoint()), mail_{.status = status()} {
        if (executor.has_threads()) {
            job_ = executor.run([this] {
                constexpr double task_delay = 0.05;  // Seconds, at the most.
                while (!stops_ && serve(task_delay)) {
                }
                return Reply{};
            });
        }
    }

    ~Listener() {
        stops_ = true;
        if (job_.valid()) {
            job_.wait();
        }
    }

    [[nodiscard]] const std::string& endpoint() const { return endpoint_; }

    /// Runs `task` on the server's thread.
    void post(std::function<void(MonitorServer&)> task) {
        const std::scoped_lock lock(mutex_);
        tasks_.push_back(std::move(task));
    }

    [[nodiscard]] Mail take_mail() {
        if (!job_.valid()) {
            serve(0.0);
        }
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
        if (heard.message.launch && mail_.shots.size() < most_in_a_tick) {
            mail_.shots.push_back(*heard.message.launch);
        }
        if (!heard.fault.empty() && throttle_.allows()) {
            mail_.faults.push_back(heard.fault);
        }
        if (!heard.message.device.empty()) {
            device_ = heard.message.device;
        }
    }

    [[nodiscard]] LinkStatus status() {
        if (server_.client_count() == 0) {
            device_.clear();
            return {LinkStatus::State::listening, "Waiting for a monitor on " + endpoint_};
        }
        return {LinkStatus::State::connected,
                fmt::format("{} is connected on {}", device_.empty() ? "A monitor" : device_,
                            endpoint_)};
    }

    MonitorServer server_;
    const std::string endpoint_;
    std::string device_;
    ReportThrottle throttle_{2.0};

    std::mutex mutex_;  ///< Guards the next two.
    Mail mail_;
    std::vector<std::function<void(MonitorServer&)>> tasks_;

    std::atomic<bool> stops_ = false;
    std::future<Reply> job_;
};

MonitorLink::MonitorLink(std::string address, std::optional<int> port, Executor& executor)
    : executor_(executor), address_(std::move(address)), asked_port_(port) {
    if (port) {
        listen(*port);
    }
}

MonitorLink::~MonitorLink() = default;

void MonitorLink::listen(int port) {
    listener_ = std::make_unique<Listener>(address_, port, executor_);
    report("listening for a launch monitor on " + listener_->endpoint());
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

void MonitorLink::poll(const Settings& settings, FromHost& host) {
    const auto complain = [&host](const std::string& start, const std::string& problem) {
        host.replies.emplace_back([text = start + problem] {
            return Requests{Notice{text, true}};
        });
        report(start.empty() ? problem : "refused: " + problem);
    };
    const auto wanted = settings.listen ? std::optional(settings.listen_port) : std::nullopt;
    if (wanted != std::exchange(settings_port_, wanted) && !asked_port_) {
        listener_.reset();
        status_ = {};
        try {
            if (wanted) {
                listen(*wanted);
            }
        } catch (const Error& problem) {
            status_ = {LinkStatus::State::failed, problem.what()};
            complain("", problem.what());
        }
    }
    if (listener_) {
        Listener::Mail mail = listener_->take_mail();
        status_ = std::move(mail.status);
        host.monitor_shots = std::move(mail.shots);
        for (const std::string& fault : mail.faults) {
            complain("The monitor's message was refused: ", fault);
        }
    }
    host.link = status_;
}

}  // namespace lipout
