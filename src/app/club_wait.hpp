#pragma once

#include <lipout/formats/monitor/conversation.hpp>

#include <optional>
#include <span>
#include <vector>

namespace lipout {

/// Holds a shot back for club data that may follow in a message of its own. It soon learns that a
/// monitor sends none, and then delays nothing. Times are seconds on a steady clock.
class ClubDataWait {
public:
    /// The shots that are whole, or can wait no longer.
    [[nodiscard]] std::vector<MonitorMessage> take(std::span<const Heard> heard, double now);

private:
    std::optional<MonitorMessage> held_;
    double due_ = 0.0;
    int shots_without_ = 0;  ///< Since the last that was completed.
    bool has_come_late_ = false;
};

}  // namespace lipout
