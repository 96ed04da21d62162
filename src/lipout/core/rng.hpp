#pragma once

#include <cstdint>

namespace lipout {

/// Random numbers that are the same on every platform: SplitMix64 (Steele, Lea and Flood 2014).
/// Each `index` is a separate stream of one `seed`, so work can be split without changing it.
class Rng {
public:
    explicit Rng(std::uint64_t seed, std::uint64_t index = 0);

    std::uint64_t bits();

    /// In [low, high).
    double uniform(double low = 0.0, double high = 1.0);

    /// In [0, count); `count` must be above 0.
    int below(int count);

    /// Bell-shaped with mean 0 and deviation 1, and never beyond 6.
    double normal();

private:
    std::uint64_t state_;
};

}  // namespace lipout
