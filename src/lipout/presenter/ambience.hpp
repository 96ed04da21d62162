#pragma once

#include <lipout/core/rng.hpp>
#include <lipout/shell/request.hpp>

namespace lipout {

/// The sounds of the open air: gusts that overlap, and now and then a bird.
class Ambience {
public:
    /// One tick, in a wind of so many metres per second.
    [[nodiscard]] Requests update(double wind_speed);

private:
    Rng rng_{7};
    double until_gust_ = 1.0;  ///< Seconds.
    double until_bird_ = 4.0;
};

}  // namespace lipout
