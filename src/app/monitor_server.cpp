#include <app/monitor_server.hpp>

#include <app/console.hpp>
#include <lipout/formats/text/encoding.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <thread>
#include <tuple>
#include <utility>

namespace lipout {

double steady_seconds() {
    const auto since_boot = std::chrono::steady_clock::now().time_since_epoch();
    return std::chrono::duration<double>(since_boot).count();
}

std::optional<HostAndPort> read_connect(const Arguments& arguments) {
    const std::optional<std::string> word = arguments.text("--connect");
    if (word && !parse_host_and_port(*word)) {
        throw UsageError(fmt::format(
            "--connect is \"{}\", but needs HOST:PORT, as in 192.168.1.20:2921", excerpt(*word)));
    }
    return word ? parse_host_and_port(*word) : std::nullopt;
}

void report_places(const MonitorPlaces& places, const std::string& endpoint) {
    if (places.listen) {
        report("listening for a launch monitor on " + endpoint);
    }
    if (places.connect) {
        report("connecting to a launch monitor at " + places.connect->text());
    }
}

MonitorServer::MonitorServer(const MonitorPlaces& places) {
    if (places.listen) {
        endpoint_ = socket_.listen(places.listen->host, places.listen->port);
    }
    if (places.connect) {
        socket_.dial(*places.connect);
    }
}

std::vector<std::string> MonitorServer::devices() const {
    std::vector<std::string> names;
    names.reserve(clients_.size());
    for (const auto& [id, client] : clients_) {
        names.push_back(client.device);
    }
    return names;
}

std::vector<Heard> MonitorServer::listen(double seconds) {
    std::this_thread::sleep_for(std::chrono::duration<double>(next_read_ - steady_seconds()));
    const double until_due = write_due() - steady_seconds();
    const std::vector<TcpEvent> events = socket_.wait(std::clamp(until_due, 0.0, seconds));
    const double now = next_read_ = steady_seconds();

    std::vector<Heard> heard;
    for (const TcpEvent& event : events) {
        if (event.kind == TcpEvent::Kind::received) {
            receive(clients_.at(event.client), event.bytes, now, heard);
        } else if (event.kind == TcpEvent::Kind::ended) {
            clients_.at(event.client).sending = false;
        }
    }
    // Last, since it may close a client that has other events.
    for (const TcpEvent& event : events) {
        if (event.kind == TcpEvent::Kind::connected) {
            welcome(event, now);
        }
    }
    write_due();
    return heard;
}

void MonitorServer::welcome(const TcpEvent& event, double now) {
    if (clients_.size() == most_clients) {
        const auto weakest = std::ranges::min_element(clients_, {}, [](const auto& entry) {
            const Client& client = entry.second;
            return std::tuple(client.sending, client.understood, client.last_heard);
        });
        socket_.close(weakest->first);
        clients_.erase(weakest);
    }
    Client& client = clients_[event.client];
    client.is_dialled = event.is_dialled;
    client.last_heard = now;
    if (player_) {
        client.conversation.announce(*player_, true);
    }
}

void MonitorServer::receive(Client& client, std::string_view bytes, double now,
                            std::vector<Heard>& heard) {
    client.last_heard = now;
    next_read_ += static_cast<double>(bytes.size()) / most_bytes_a_second;
    for (Heard& one : client.conversation.receive(bytes, now)) {
        client.understood = client.understood || one.fault.empty();
        next_read_ += 1.0 / most_messages_a_second;
        client.device = one.message.device.empty() ? client.device : one.message.device;
        heard.push_back(std::move(one));
    }
}

double MonitorServer::write_due() {
    constexpr double retry_seconds = 0.05;
    const double now = steady_seconds();
    double next = HUGE_VAL;
    for (auto entry = clients_.begin(); entry != clients_.end();) {
        const std::uint64_t id = entry->first;
        MonitorConversation& conversation = entry->second.conversation;
        while (conversation.next_due() <= now && socket_.can_send(id)) {
            const std::string object = conversation.take_due(now).value();
            socket_.send(id, entry->second.is_dialled ? "" : object);
        }
        const bool held_up = !socket_.can_send(id);
        if (!entry->second.sending && !conversation.owes_answer() && !held_up) {
            socket_.close(id);
            entry = clients_.erase(entry);
        } else {
            next = std::min(next, held_up ? now + retry_seconds : conversation.next_due());
            ++entry;
        }
    }
    return next;
}

void MonitorServer::announce(const MonitorPlayer& player, bool ready) {
    player_ = player;
    for (auto& [id, client] : clients_) {
        client.conversation.announce(player, ready);
    }
}

void MonitorServer::announce_round_ended() {
    player_.reset();
    for (auto& [id, client] : clients_) {
        client.conversation.announce_round_ended();
    }
}

bool ReportThrottle::allows() {
    constexpr double seconds_a_line = 2.0;
    const double now = steady_seconds();
    const double earned = (now - std::exchange(last_asked_, now)) / seconds_a_line;
    allowance_ = std::min(burst_, allowance_ + earned);
    const bool allowed = allowance_ >= 1.0;
    allowance_ -= allowed ? 1.0 : 0.0;
    return allowed;
}

}  // namespace lipout
