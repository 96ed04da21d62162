#pragma once

#include <lipout/play/ability.hpp>
#include <lipout/play/line_of_play.hpp>
#include <lipout/play/round.hpp>
#include <lipout/play/routes.hpp>

#include <optional>
#include <vector>

namespace lipout {

/// An estimate, with no simulation, of the strokes that it takes to hole out from anywhere on the
/// hole being played. `course` must outlive it. Any number of threads may use it at once.
class Outlook {
public:
    /// For the player whose turn it is, at their level. While their strokes get nowhere, the places
    /// they were played from count as worse each time, and so does all that is no progress.
    /// Following the outlook then leads out of a dead end, and takes on a hard shot rather than put
    /// it off.
    Outlook(const Round& round, const BakedCourse& course);

    /// For a ball with no past.
    Outlook(const BakedCourse& course, const BakedHole& hole,
            double handicap = handicap_of(Skill::tour));

    [[nodiscard]] double strokes_from(const Lie& lie) const;

    /// After a stroke from `from`: any penalty, and the strokes from where the ball then lies.
    [[nodiscard]] double strokes_after(const Lie& from, const Outcome& outcome) const;

    /// Whether the rules make the stroke one to play again: out of bounds, or off its lane.
    [[nodiscard]] bool is_lost(const Outcome& outcome) const;

    /// Metres to the cup: in mini-golf along the floor, and in golf straight.
    [[nodiscard]] double metres_from(Vec3 ball) const;

    /// Whether a jump or a loop lies on that way.
    [[nodiscard]] bool leaps_from(Vec3 ball) const { return routes_ && routes_->leaps_from(ball); }

    /// The point that the way to the cup leads to first.
    [[nodiscard]] Vec3 point_ahead(Vec3 ball) const;

private:
    struct DeadEnd {
        Vec3 position{};
        double radius = 0.0;
    };

    void learn_from_strokes(const Round& round);
    [[nodiscard]] double plain_strokes(const Lie& lie) const;
    [[nodiscard]] double golf_strokes(const Lie& lie) const;
    [[nodiscard]] double minigolf_strokes(const Lie& lie) const;

    const World& world_;
    const BakedHole& hole_;
    double handicap_;
    LineOfPlay line_;
    std::optional<Routes> routes_;  ///< In mini-golf.
    std::vector<DeadEnd> dead_ends_;
    double best_ = 0.0;   ///< The least `plain_strokes` of where the ball has lain.
    double stall_ = 0.0;  ///< Added wherever it would lie no better than that.
};

}  // namespace lipout
