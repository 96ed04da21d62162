#pragma once

#include <lipout/context/context.hpp>
#include <lipout/context/loaded_course.hpp>
#include <lipout/context/own_shots.hpp>
#include <lipout/play/golfer.hpp>

#include <memory>
#include <span>
#include <string>
#include <vector>

namespace lipout {

/// Each player's bag and scatter. They are worked out in the background from the profiles and their
/// shots, and again when the ground changes or a launch monitor is first connected.
class RoundGolfers {
public:
    RoundGolfers(const Context& context, const LoadedCourse& loaded, const Round& round);

    Requests start();

    /// Each tick.
    Requests update(const LoadedCoursePtr& loaded);

    /// Until then, everyone has the tour's bag.
    [[nodiscard]] bool is_ready() const { return measured_on_ && !measuring_.is_waiting(); }

    [[nodiscard]] const Golfer& of(int player) const { return golfers_[player]; }

private:
    const Context& context_;
    std::vector<Player> players_;
    Air air_;
    Rules rules_;
    std::vector<Golfer> golfers_;
    std::vector<PracticePtr> practice_;       ///< Null for a player with no profile.
    std::shared_ptr<const Bag> measured_on_;  ///< The course's own, which stands for its turf.
    bool has_monitor_ = false;
    Receiver reading_;
    Receiver measuring_;
};

/// Each person has their profile's, unless someone before them has; the rest get those left over.
/// Among people with no profile here, the white that every profile begins with is no choice, so
/// that each computer in a round gives out the same colours.
[[nodiscard]] std::vector<Color> ball_colors_of(const Context& context,
                                                std::span<const Player> players);

}  // namespace lipout
