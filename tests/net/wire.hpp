#pragma once

#include <lipout/net/round_guest.hpp>
#include <lipout/net/round_host.hpp>

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace lipout {

/// A host and its connections, with no sockets. Its disk is a string.
class Wire {
public:
    Wire(HostedCourse course, HostSettings settings)
        : journal(journal_header(std::move(settings))), course_(std::move(course)) {
        restart_host();
    }

    /// As after a kill: all that was on its way is lost.
    void restart_host() {
        while (!inboxes_.empty()) {
            cut(inboxes_.begin()->first);
        }
        host.emplace(course_, parse_journal(journal, "journal"));
        host->update(now).events.clear();
    }

    int open() {
        inboxes_[++last_] = {{ChannelEvent::Kind::opened}};
        host->connect(last_);
        return last_;
    }

    void cut(int guest) {
        inboxes_.erase(guest);
        host->disconnect(guest);
    }

    /// A closed connection says so each time.
    std::vector<ChannelEvent> take(int guest) {
        if (!inboxes_.contains(guest)) {
            return {{ChannelEvent::Kind::closed, "cut"}};
        }
        return std::exchange(inboxes_[guest], {});
    }

    void pump(double seconds = 0.3) {
        HostMail mail = host->update(now += seconds);
        journal += mail.journal;
        events.insert(events.end(), mail.events.begin(), mail.events.end());
        for (Letter& letter : mail.letters) {
            if (inboxes_.contains(letter.guest)) {
                inboxes_[letter.guest].push_back({.text = std::move(letter.text)});
            }
        }
    }

    std::optional<RoundHost> host;
    std::string journal;
    std::vector<std::string> events;
    double now = 0.0;

private:
    HostedCourse course_;
    std::map<int, std::vector<ChannelEvent>> inboxes_;
    int last_ = 0;
};

/// A guest's end of it, as a `Channel` or something that is one.
template <typename Base = Channel>
class WireEnd : public Base {
public:
    explicit WireEnd(Wire& wire) : wire_(wire) {}

    void open() override {
        wire_.cut(number);
        number = wire_.open();
    }
    void send(std::string message) override {
        if (!loses_messages) {
            wire_.host->receive(number, message);
        }
    }
    std::vector<ChannelEvent> receive() override { return wire_.take(number); }

    int number = 0;
    bool loses_messages = false;

private:
    Wire& wire_;
};

/// A guest with these players, who is ready at once.
struct WiredGuest {
    WiredGuest(Wire& wire, const SharedCourse& course, const std::vector<std::string>& names,
               const std::string& computer = "here")
        : end(wire), guest(end, hello_for(names, computer)) {
        guest.set_course(course);
    }

    static Hello hello_for(const std::vector<std::string>& names, const std::string& computer) {
        Hello hello{.key = names.empty() ? "" : sha256(names.front() + computer), .is_ready = true};
        for (const std::string& name : names) {
            hello.players.push_back({.name = name});
        }
        return hello;
    }

    void update(double now) {
        guest.update(now);
        while (guest.next_move() != nullptr) {
            guest.play_next();
        }
    }

    /// For each of its players who may play, as the computer would.
    void play() {
        const SharedRound* shared = guest.shared();
        for (const int player : guest.own_players()) {
            if (may_play(shared->round(), player) && !guest.is_awaited(player)) {
                guest.send(computer_move_in(*shared, player, *shared->course().bag));
            }
        }
    }

    WireEnd<> end;
    RoundGuest guest;
};

}  // namespace lipout
