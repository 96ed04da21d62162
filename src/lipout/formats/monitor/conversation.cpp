#include <lipout/formats/monitor/conversation.hpp>

#include <lipout/core/error.hpp>

#include <algorithm>
#include <functional>
#include <utility>

namespace lipout {
namespace {

/// After this long in the middle of an object, an opening brace begins another. It is shorter than
/// the 2.5 s after which a client sends an unanswered shot again.
constexpr double cut_off_seconds = 2.0;

/// A client that keeps up more messages a second than this is a program feeding shots in bulk.
/// Pauses would only make its answers pile up, so past `bulk_haste` it gets none.
constexpr double golfer_pace = 4.0;
constexpr double bulk_haste = 6.0;

constexpr std::size_t most_recent_shots = 64;

}  // namespace

std::vector<Heard> MonitorConversation::receive(std::string_view bytes, double now) {
    const double silence = now - std::exchange(last_read_, now);
    if (silence > cut_off_seconds && bytes.starts_with('{')) {
        splitter_.abandon();
    }
    std::vector<Heard> heard;
    for (StreamPiece& piece : splitter_.feed(bytes)) {
        const Heard& one = heard.emplace_back(hear(std::move(piece), now));
        if (answers_.size() < most_answers) {
            answers_.push_back(one.fault.empty() ? acknowledgement(one.message)
                                                 : refusal(one.fault));
        }
    }
    haste_ = std::clamp(haste_ - golfer_pace * silence, 0.0, 2.0 * bulk_haste) +
             static_cast<double>(heard.size());
    return heard;
}

Heard MonitorConversation::hear(StreamPiece piece, double now) {
    if (!piece.fault.empty()) {
        return {.fault = std::move(piece.fault)};
    }
    try {
        MonitorMessage message = parse_monitor_message(piece.object);
        if (message.launch && is_repeat(piece.object, now)) {
            message.launch.reset();
            return {.message = std::move(message)};
        }
        return joined(std::move(message), now);
    } catch (const Error& problem) {
        return {.fault = problem.what()};
    }
}

// Most connectors send the ball first. Where the club comes first, only the shot's number tells it
// from late news of the shot before.
Heard MonitorConversation::joined(MonitorMessage message, double now) {
    if (!message.launch && message.club.is_empty()) {
        return {.message = std::move(message)};
    }
    const bool is_near = now - std::exchange(half_time_, now) <= joining_seconds;
    const MonitorMessage half = std::exchange(half_, {});
    if (!message.launch && is_near && half.launch) {
        return {.message = std::move(message), .completes_shot = true};
    }
    if (message.launch && message.club.is_empty() && is_near && !half.launch &&
        half.shot_number == message.shot_number) {
        message.club = half.club;
        message.club_speed = half.club_speed;
    }
    if (!message.launch || message.club.is_empty()) {
        half_ = message;
    }
    return {.message = std::move(message)};
}

bool MonitorConversation::is_repeat(std::string_view object, double now) {
    const std::size_t hash = std::hash<std::string_view>{}(object);
    const bool seen = std::ranges::any_of(recent_, [&](const RecentShot& shot) {
        return shot.hash == hash && now - shot.time <= repeat_seconds;
    });
    if (!seen) {
        recent_.push_back({hash, now});
    }
    if (recent_.size() > most_recent_shots) {
        recent_.pop_front();
    }
    return seen;
}

void MonitorConversation::announce(const MonitorPlayer& player, bool ready) {
    player_due_ = player;
    ready_due_ = ready_due_ || ready;
}

void MonitorConversation::announce_round_ended() {
    player_due_.reset();
    ready_due_ = false;
    round_end_due_ = true;
}

double MonitorConversation::next_due() const {
    if (owes_answer()) {
        const bool in_bulk =
            haste_ > bulk_haste || static_cast<double>(answers_.size()) > bulk_haste;
        return last_write_ + (in_bulk ? 0.0 : answer_pause);
    }
    const bool waiting = round_end_due_ || player_due_ || ready_due_;
    return waiting ? last_write_ + announcement_pause : HUGE_VAL;
}

std::optional<std::string> MonitorConversation::take_due(double now) {
    if (now < next_due()) {
        return std::nullopt;
    }
    last_write_ = now;
    if (owes_answer()) {
        std::string answer = std::move(answers_.front());
        answers_.pop_front();
        return answer;
    }
    if (std::exchange(round_end_due_, false)) {
        return round_ended_message();
    }
    if (const std::optional<MonitorPlayer> player = std::exchange(player_due_, std::nullopt)) {
        return player_message(*player);
    }
    ready_due_ = false;
    return ready_message();
}

}  // namespace lipout
