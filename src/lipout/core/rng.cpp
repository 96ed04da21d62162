#include <lipout/core/rng.hpp>

#include <lipout/core/error.hpp>

namespace lipout {
namespace {

constexpr std::uint64_t golden_gamma = 0x9e3779b97f4a7c15;

std::uint64_t scramble(std::uint64_t value) {
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
    value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
    return value ^ (value >> 31);
}

}  // namespace

Rng::Rng(std::uint64_t seed, std::uint64_t index) : state_(scramble(scramble(seed) + index)) {}

std::uint64_t Rng::bits() {
    state_ += golden_gamma;
    return scramble(state_);
}

double Rng::uniform(double low, double high) {
    return low + (high - low) * static_cast<double>(bits() >> 11) * 0x1p-53;
}

int Rng::below(int count) {
    LIPOUT_ASSERT(count > 0);
    return static_cast<int>(bits() % static_cast<std::uint64_t>(count));
}

double Rng::normal() {
    // Twelve uniforms have variance 1, and need no logarithm, whose last bit varies by platform.
    double sum = -6.0;
    for (int term = 0; term < 12; ++term) {
        sum += uniform();
    }
    return sum;
}

}  // namespace lipout
