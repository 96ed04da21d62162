#pragma once

#include <lipout/physics/shot.hpp>
#include <lipout/play/swing.hpp>

// Allowing for wind and slope by trying a swing, and correcting it.

namespace lipout {

/// Which way a true shot went, and how far.
struct Sighting {
    double heading = 0.0;
    double metres = 0.0;
};

/// The heading is of where it first gets `metres` from its start, or else of its end.
[[nodiscard]] Sighting sighting_of(const Shot& shot, double metres);

/// With the aim and the power put right. A rebound would mislead, so no correction is large.
[[nodiscard]] Swing corrected(Swing swing, const Sighting& seen, const Sighting& wanted);

}  // namespace lipout
