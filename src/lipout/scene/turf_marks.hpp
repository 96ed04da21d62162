#pragma once

#include <lipout/play/round.hpp>
#include <lipout/view/frame.hpp>

#include <optional>
#include <vector>

namespace lipout {

/// What strokes do to the ground: divots, holes in the sand and pitch marks. The ball feels none.
class TurfMarks {
public:
    /// Begins on a stroke. Those before it have left all their marks, and the oldest fade.
    void note(const World& world, const Stroke& stroke, const Shot& shot);

    /// As they are `seconds` after the last stroke, with the turf or the sand that it threw up.
    void add_to(Frame& frame, Vec2 viewport, double seconds) const;

private:
    struct Mark {
        Instance instance;
        double made = 0.0;  ///< Seconds after the last stroke.
    };

    std::vector<Mark> marks_;
    std::optional<Lie> dug_;  ///< The last stroke's lie, if the club went into it.
    Vec3 thrown_{};           ///< The velocity of what it dug out.
};

/// How far a peg lifts the ball over the grass, in metres; 0 where none is used.
[[nodiscard]] double peg_height(const Lie& lie, Club club);

/// The peg under a ball at `lie`. Some `seconds` after a stroke along `heading`, it has flipped
/// out.
[[nodiscard]] Instance tee_peg(const Lie& lie, double height, double heading, double seconds);

}  // namespace lipout
