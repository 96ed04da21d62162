#include <lipout/shell/sound.hpp>

#include <lipout/core/rng.hpp>
#include <lipout/core/units.hpp>
#include <lipout/mesh/mesh.hpp>

#include <algorithm>
#include <cmath>

namespace lipout {
namespace {

// Every figure in this file is chosen for its character, not measured. Times are in seconds.

/// Samples that tones and bursts of noise are added to.
class Mix {
public:
    explicit Mix(double seconds)
        : samples_(static_cast<std::size_t>(seconds * sound_sample_rate)) {}

    /// A struck resonance that falls by a factor of e every `decay`.
    Mix& tone(double start, double hertz, double decay, double level) {
        return add(start, decay, level,
                   [&](double time) { return std::sin(2.0 * pi * hertz * time); });
    }

    /// White noise through a one-pole high pass at `low` and low pass at `high` hertz.
    Mix& noise(double start, double low, double high, double decay, double level) {
        const auto pole = [](double hertz) {
            return 1.0 - std::exp(-2.0 * pi * hertz / sound_sample_rate);
        };
        const double fast_pole = pole(high);
        const double slow_pole = pole(low);
        double fast = 0.0;
        double slow = 0.0;
        return add(start, decay, level, [&](double /*time*/) {
            fast += fast_pole * (rng_.uniform(-1.0, 1.0) - fast);
            slow += slow_pole * (fast - slow);
            return (fast - slow) / std::sqrt(fast_pole);
        });
    }

    [[nodiscard]] std::vector<float> finish() {
        for (float& sample : samples_) {
            sample = std::tanh(sample);
        }
        return std::move(samples_);
    }

private:
    template <typename Wave>
    Mix& add(double start, double decay, double level, Wave wave) {
        constexpr double attack = 0.0003;
        const auto first = static_cast<std::size_t>(start * sound_sample_rate);
        const auto length = static_cast<std::size_t>(7.0 * decay * sound_sample_rate);
        for (std::size_t index = first; index < std::min(first + length, samples_.size());
             ++index) {
            const double time = static_cast<double>(index - first) / sound_sample_rate;
            const double envelope = std::min(1.0, time / attack) * std::exp(-time / decay);
            samples_[index] += static_cast<float>(level * envelope * wave(time));
        }
        return *this;
    }

    std::vector<float> samples_;
    Rng rng_{1};
};

/// The ball bounces in the liner, each time sooner and softer.
std::vector<float> cup_rattle() {
    Mix mix(0.7);
    double time = 0.0;
    for (int bounce = 0; bounce < 7; ++bounce) {
        const double share = std::pow(0.68, bounce);
        mix.tone(time, 720.0, 0.025, 0.5 * share)
            .tone(time, 1650.0 + 70.0 * bounce, 0.012, 0.35 * share);
        time += 0.14 * share;
    }
    return mix.finish();
}

std::vector<float> splash() {
    Mix mix(1.3);
    mix.noise(0.0, 300.0, 3500.0, 0.16, 0.5).tone(0.01, 170.0, 0.05, 0.4);
    Rng rng(2);
    for (int drop = 0; drop < 14; ++drop) {
        const double start = rng.uniform(0.1, 0.7);
        mix.tone(start, rng.uniform(700.0, 2200.0), 0.012, 0.09);
    }
    return mix.finish();
}

std::vector<float> applause() {
    Mix mix(2.6);
    Rng rng(3);
    for (int clap = 0; clap < 260; ++clap) {
        const double start = 0.25 + 2.2 * std::pow(rng.uniform(), 1.5);
        const double pitch = rng.uniform(700.0, 1700.0);
        mix.noise(start, pitch, 2.0 * pitch, 0.008, 0.11 * (2.5 - start));
    }
    return mix.finish();
}

}  // namespace

std::vector<float> synthesise(Sound sound) {
    switch (sound) {
        case Sound::click:
            return Mix(0.06).tone(0.0, 1250.0, 0.007, 0.2).finish();
        case Sound::wood:
            return Mix(0.35)
                .noise(0.0, 900.0, 9000.0, 0.006, 1.2)
                .tone(0.0, 2350.0, 0.03, 0.5)
                .tone(0.0, 3900.0, 0.045, 0.3)
                .tone(0.0, 480.0, 0.014, 0.6)
                .finish();
        case Sound::iron:
            return Mix(0.4)
                .noise(0.0, 1200.0, 9000.0, 0.005, 1.1)
                .tone(0.0, 1500.0, 0.009, 0.6)
                .noise(0.008, 200.0, 1800.0, 0.05, 0.25)
                .finish();
        case Sound::putt:
            return Mix(0.12).tone(0.0, 1050.0, 0.011, 0.8).tone(0.0, 2700.0, 0.005, 0.4).finish();
        case Sound::turf:
            return Mix(0.25)
                .tone(0.0, 105.0, 0.03, 0.6)
                .noise(0.0, 100.0, 700.0, 0.02, 0.4)
                .finish();
        case Sound::sand:
            return Mix(0.5)
                .noise(0.0, 500.0, 4000.0, 0.065, 0.35)
                .tone(0.0, 90.0, 0.03, 0.3)
                .finish();
        case Sound::knock:
            return Mix(0.16).tone(0.0, 620.0, 0.018, 0.7).tone(0.0, 1480.0, 0.009, 0.45).finish();
        case Sound::splash:
            return splash();
        case Sound::cup:
            return cup_rattle();
        case Sound::applause:
            return applause();
    }
    return {};
}

}  // namespace lipout
