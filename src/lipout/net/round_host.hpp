#pragma once

#include <lipout/net/judge.hpp>
#include <lipout/net/seating.hpp>
#include <lipout/play/rating.hpp>

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lipout {

// The host of a round, with no socket, file or clock. Its server names each connection by a number:
//     host.connect(7);  host.receive(7, message);  HostMail mail = host.update(now);
//     store(mail.journal);  for (const Letter& letter : mail.letters) send(letter);

struct HostedCourse {
    SharedCourse shared;
    std::string text;                    ///< That the terms' hash is of.
    std::optional<CourseRating> rating;  ///< For a net round; without it, the lengths serve.
};

struct Letter {
    int guest = 0;
    std::string text;
    bool is_last = false;  ///< Hang up after it.
};

/// Store the journal first: then nobody hears of a move that could be lost.
struct HostMail {
    std::string journal;
    std::vector<std::string> events;  ///< As `lipout round` prints them.
    std::vector<Letter> letters;
};

inline constexpr int most_spectators = 128;

class RoundHost {
public:
    /// Goes on from the `journal`. Throws `Error` if it does not fit the course.
    RoundHost(HostedCourse course, Journal journal);

    void connect(int guest);
    void receive(int guest, std::string_view text);
    void disconnect(int guest);

    /// From whoever hosts. Throws `Error`.
    void obey(const HostOrder& order);

    /// From now on, a player who has been away for so long is passed over on each hole.
    void pass_over_after(double seconds) { patience_ = seconds; }

    /// Sends everyone away.
    void close(const std::string& reason);

    /// `now` is in seconds, on any steady clock.
    [[nodiscard]] HostMail update(double now);

    /// Null while the lobby is open.
    [[nodiscard]] const Round* round() const {
        return judge_ ? &judge_->shared().round() : nullptr;
    }

    /// Whether the round is over, and every player and all who are there have had all of it.
    [[nodiscard]] bool is_done() const;

    [[nodiscard]] const Lobby& lobby() const { return lobby_; }

private:
    struct Visitor {
        double since = 0.0;
        double allowance = 0.0;      ///< Of messages that bring the round no further.
        std::optional<Hello> hello;  ///< Its key is hashed.
        std::uint64_t course_sent = 0;
        int moves_sent = 0;
        bool has_opening = false;
    };

    // Each returns whether the message brought the round further, and throws `Error` to refuse it.
    bool handle(int guest, Hello hello);
    bool handle(int guest, const SetReady& message);
    bool handle(int guest, const AskForCourse& message);
    bool handle(int guest, const HaveMoves& message);
    bool handle(int guest, const MakeMove& message);
    bool handle(int guest, const HostOrder& order);
    bool handle(int guest, const ScriptLine& script);

    [[nodiscard]] std::optional<int> guest_with(const std::string& key) const;
    void seat(Hello& hello);
    void start();
    void play_on();
    void dismiss(int guest, Goodbye goodbye);
    void tell(int guest, std::string text) { mail_.letters.push_back({guest, std::move(text)}); }
    void catch_up(int guest, Visitor& visitor, const std::vector<std::string>& events);
    void publish();
    [[nodiscard]] Hello& hello_of(int guest) { return *visitors_.at(guest).hello; }
    [[nodiscard]] Lobby present_lobby() const;
    [[nodiscard]] Judge& judge();

    HostedCourse course_;
    HostSettings settings_;
    Seating seating_;
    std::optional<Judge> judge_;
    std::map<int, Visitor> visitors_;
    std::map<std::string, int> moves_had_;     ///< By key, also of those who have left.
    std::map<std::string, double> last_seen_;  ///< By the name of a player.
    std::optional<double> patience_;
    HostMail mail_;
    double now_ = 0.0;

    // What all were last told. These are told at most a few times a second.
    Lobby lobby_;
    std::string board_;
    int board_moves_ = -1;
    double published_at_ = -1e9;
};

}  // namespace lipout
