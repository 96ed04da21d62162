#pragma once

#include <lipout/context/contest.hpp>
#include <lipout/screens/round/window_seat.hpp>

#include <optional>
#include <vector>

namespace lipout {

/// Holds the person at the window to the rules of a `Contest`. With none, it does nothing.
class ContestSeat {
public:
    /// `contest` may be null. Both must outlive it.
    ContestSeat(Contest* contest, WindowSeat& seat) : contest_(contest), seat_(seat) {}

    [[nodiscard]] bool is_on() const { return contest_ != nullptr; }

    /// Each tick that is not paused, after the seat's.
    Requests update();

    /// Before a launch monitor's shot, which does not wait for the next ball to be set down.
    Requests before_shot();

    /// None for an action that the contest has no rule on.
    [[nodiscard]] std::optional<bool> allows(Action action, const Round& round) const;

    /// In a contest, as `WindowSeat::obey`. Throws `Error` for a command that it forbids.
    Requests obey(const RoundCommand& command, const Round& round);

    /// Once the round is over: the next one, or the result. None if it is time for the scorecard.
    [[nodiscard]] std::optional<Requests> finish();

    [[nodiscard]] Board board() const;
    void add_items(std::vector<Widget>& pause_menu) const;

private:
    [[nodiscard]] Contest::Send sender();

    /// A first stroke as it was set up, so that another attempt starts with the same aim and club.
    struct Opening {
        Vec3 from{};
        Swing swing;
    };

    Contest* contest_;
    WindowSeat& seat_;
    std::optional<Opening> opening_;
    bool has_finished_ = false;
};

}  // namespace lipout
