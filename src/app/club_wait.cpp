#include <app/club_wait.hpp>

#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace lipout {

std::vector<MonitorMessage> ClubDataWait::take(std::span<const Heard> heard, double now) {
    constexpr int most_vain_waits = 3;
    std::vector<MonitorMessage> shots;
    const auto release = [&] {
        if (held_) {
            shots.push_back(*std::exchange(held_, std::nullopt));
        }
    };
    for (const Heard& one : heard) {
        if (one.message.launch) {
            release();
            held_ = one.message;
            const bool waits = one.message.club.is_empty() && shots_without_++ < most_vain_waits;
            due_ = now + (!waits ? 0.0 : has_come_late_ ? 3.0 : 1.0);
        } else if (one.completes_shot) {
            shots_without_ = 0;
            has_come_late_ = true;
            if (held_ && held_->device == one.message.device) {
                held_->club = one.message.club;
                release();
            }
        }
    }
    if (now >= due_) {
        release();
    }
    return shots;
}

}  // namespace lipout
