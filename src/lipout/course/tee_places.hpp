#pragma once

#include <lipout/course/bake.hpp>

// Where a tee may go on ground that is already baked.

namespace lipout {

/// With its turn and its length worked out.
[[nodiscard]] BakedTee tee_at(const BakedHole& hole, Vec3 position);

/// Whether someone who carries the ball 90 m gets over all that lies on the line of play.
[[nodiscard]] bool suits_short_hitters(const BakedCourse& course, const BakedHole& hole,
                                       const BakedTee& tee);

struct TeeWishes {
    double length = 0.0;
    double least_length = 0.0;
    bool is_forward = false;  ///< It must suit short hitters, at whatever cost in length.
};

/// The best place for a tee that is no further back than `behind`, which it may be: level, mown,
/// near the line of play and with a clear shot. The ground is left as it is.
[[nodiscard]] BakedTee made_tee(const BakedCourse& course, const BakedHole& hole,
                                const BakedTee& behind, const TeeWishes& wishes);

}  // namespace lipout
