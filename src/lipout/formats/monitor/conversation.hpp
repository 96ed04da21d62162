#pragma once

#include <lipout/formats/monitor/message.hpp>
#include <lipout/formats/monitor/splitter.hpp>

#include <cmath>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lipout {

/// A message, or else why one was refused. A shot that was only sent again has no `launch`.
struct Heard {
    MonitorMessage message;
    std::string fault;
    bool completes_shot = false;  ///< It has the club data that the last shot came without.
};

/// The simulator's side of one Open Connect connection: bytes in, bytes out, and when to write
/// them. It touches no socket or clock; `now` is in seconds on any steady one.
class MonitorConversation {
public:
    /// Clients lose the second of two objects that reach them in one read, so writes keep apart.
    static constexpr double announcement_pause = 0.6;
    static constexpr double answer_pause = 0.15;

    /// A shot with the very bytes of one this recent is the client's retry.
    static constexpr double repeat_seconds = 5.0;

    /// Club data that comes by itself belongs to a shot this near it in time.
    static constexpr double joining_seconds = 5.0;
    /// Answers that wait for a client that does not read. Later ones are dropped.
    static constexpr std::size_t most_answers = 4096;

    /// Each thing heard earns an answer, 200 or 501.
    [[nodiscard]] std::vector<Heard> receive(std::string_view bytes, double now);

    /// Announces the player, and then that a shot may come if `ready`. It replaces any such
    /// announcement that is still waiting.
    void announce(const MonitorPlayer& player, bool ready);
    void announce_round_ended();

    /// When `take_due` next has something; infinity if nothing waits.
    [[nodiscard]] double next_due() const;

    /// The object to write now, by itself. Answers come before announcements.
    [[nodiscard]] std::optional<std::string> take_due(double now);

    [[nodiscard]] bool owes_answer() const { return !answers_.empty(); }

private:
    struct RecentShot {
        std::size_t hash = 0;
        double time = 0.0;
    };

    [[nodiscard]] Heard hear(StreamPiece piece, double now);
    [[nodiscard]] bool is_repeat(std::string_view object, double now);
    Heard joined(MonitorMessage message, double now);

    ObjectSplitter splitter_;
    std::deque<RecentShot> recent_;
    std::deque<std::string> answers_;
    /// Half of a shot, which waits for the other, and when it came.
    MonitorMessage half_;
    double half_time_ = -HUGE_VAL;
    std::optional<MonitorPlayer> player_due_;
    bool ready_due_ = false;
    bool round_end_due_ = false;
    double last_read_ = -HUGE_VAL;
    double last_write_ = -HUGE_VAL;
    double haste_ = 0.0;  ///< How many messages the client is ahead of a golfer's pace.
};

}  // namespace lipout
