#pragma once

#include <lipout/net/channel.hpp>
#include <lipout/net/messages.hpp>

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace lipout {

// A guest in a round, with no socket, file or clock. It comes back by itself when it is cut off:
//     guest.update(now);  if (guest.welcome()) guest.set_course(...);
//     while (guest.next_move()) show(guest.play_next());  guest.send(move);

enum class GuestState : std::uint8_t {
    connecting,  ///< For the first time, or again.
    connected,
    ended,  ///< For good: see `problem`.
};

class RoundGuest {
public:
    /// The channel must outlive it.
    RoundGuest(Channel& channel, Hello hello);

    /// `now` is in seconds, on any steady clock.
    void update(double now);

    /// For a guest that lacks the course of the `welcome`.
    void ask_for_course();

    /// Its text, once all of it has come and has the right hash.
    [[nodiscard]] std::optional<std::string> take_course();
    [[nodiscard]] double share_of_course() const;

    /// That of the terms, `prepared` for them.
    void set_course(SharedCourse course);

    void set_ready(bool is_ready);

    /// Throws `Error` while it is cut off.
    void order(const HostOrder& order);

    /// The move is made once it comes back from the host, and is sent again after a cut. Throws
    /// `Error` if the player's last one is still on its way.
    void send(const RoundMove& move);
    [[nodiscard]] bool is_awaited(int player) const { return sent_.contains(player); }

    /// The host's next, which the guest plays in its own time; null if none has come.
    [[nodiscard]] const RoundMove* next_move() const;

    /// None if it is illegal or ends elsewhere than the host says. The guest has then `ended`.
    std::optional<PlayedMove> play_next();

    /// Tells the host that the whole round is safe here, so that it need not wait.
    void acknowledge();

    [[nodiscard]] std::vector<Refusal> take_refusals() { return std::exchange(refusals_, {}); }

    /// Null until it has begun and the course is set.
    [[nodiscard]] const SharedRound* shared() const { return shared_ ? &*shared_ : nullptr; }

    /// Whether it has played every move that the round had when it was last welcomed.
    [[nodiscard]] bool has_caught_up() const {
        return shared_ && shared_->moves() >= welcome_->moves;
    }

    /// Whether the last move has come, so that the host is no longer needed.
    [[nodiscard]] bool has_whole_round() const { return has_last_; }

    /// In the round's order; empty until it has begun.
    [[nodiscard]] const std::vector<int>& own_players() const { return own_; }

    [[nodiscard]] GuestState state() const { return state_; }
    [[nodiscard]] const std::string& problem() const { return problem_; }  ///< The latest.
    [[nodiscard]] double seconds_cut_off() const { return now_ - heard_at_.value_or(now_); }
    [[nodiscard]] const std::optional<Welcome>& welcome() const { return welcome_; }
    [[nodiscard]] const Lobby& lobby() const { return lobby_; }
    [[nodiscard]] bool is_ready() const { return hello_.is_ready; }

private:
    void take(const ChannelEvent& event);
    void take(Welcome welcome);
    void take(Lobby lobby) { lobby_ = std::move(lobby); }
    void take(const CoursePart& part);
    void take(RoundOpening opening);
    void take(Moved moved);
    void take(Refusal refusal);
    void take(const Goodbye& goodbye);

    void begin();
    void say(GuestMessage message);
    void lose(std::string problem);
    void end(std::string problem);

    Channel& channel_;
    Hello hello_;  ///< Its moves are those that have come.
    GuestState state_ = GuestState::connecting;
    std::string problem_;
    double now_ = 0.0;
    std::optional<double> heard_at_;
    std::optional<double> retry_at_ = -1e9;
    double retry_seconds_ = 0.0;

    std::optional<Welcome> welcome_;
    Lobby lobby_;
    std::optional<std::string> download_;
    std::optional<SharedCourse> course_;
    std::optional<RoundOpening> opening_;
    std::optional<SharedRound> shared_;
    std::vector<int> own_;

    std::deque<Moved> unplayed_;
    bool has_last_ = false;
    std::map<int, MakeMove> sent_;  ///< By player.
    bool must_send_again_ = false;
    std::vector<Refusal> refusals_;
};

}  // namespace lipout
