#include <lipout/shell/sound.hpp>

#include <lipout/core/rng.hpp>
#include <lipout/core/units.hpp>
#include <lipout/mesh/mesh.hpp>

#include <algorithm>
#include <cmath>

namespace lipout {
namespace {

// Every figure in this file is chosen for its character, not measured. Times are in seconds.

/// White noise through a one-pole high pass at `low` and low pass at `high` hertz.
class BandNoise {
public:
    BandNoise(Rng& rng, double low, double high)
        : rng_(rng), fast_pole_(pole(high)), slow_pole_(pole(low)) {}

    /// The next sample.
    double operator()(double /*time*/) {
        fast_ += fast_pole_ * (rng_.uniform(-1.0, 1.0) - fast_);
        slow_ += slow_pole_ * (fast_ - slow_);
        return (fast_ - slow_) / std::sqrt(fast_pole_);
    }

private:
    static double pole(double hertz) {
        return 1.0 - std::exp(-2.0 * pi * hertz / sound_sample_rate);
    }

    Rng& rng_;
    double fast_pole_;
    double slow_pole_;
    double fast_ = 0.0;
    double slow_ = 0.0;
};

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

    /// A burst of noise between `low` and `high` hertz, which decays as a tone does.
    Mix& noise(double start, double low, double high, double decay, double level) {
        return add(start, decay, level, BandNoise(rng_, low, high));
    }

    /// The same noise, rising and falling over `seconds`.
    Mix& roar(double start, double seconds, double low, double high, double level) {
        return swell(start, seconds, level, BandNoise(rng_, low, high));
    }

    /// A note that rises and falls likewise, and glides `from` one pitch `to` another.
    Mix& call(double start, double seconds, double from, double to, double level) {
        return swell(start, seconds, level, [&](double time) {
            return std::sin(2.0 * pi * time * (from + 0.5 * (to - from) * time / seconds));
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
        return lay(start, 7.0 * decay, [&](double time) {
            return level * std::min(1.0, time / attack) * std::exp(-time / decay) * wave(time);
        });
    }

    /// It is loudest a third of the way through.
    template <typename Wave>
    Mix& swell(double start, double seconds, double level, Wave wave) {
        return lay(start, seconds, [&](double time) {
            const double share = time / seconds;
            return level * 6.75 * share * (1.0 - share) * (1.0 - share) * wave(time);
        });
    }

    template <typename Wave>
    Mix& lay(double start, double seconds, Wave wave) {
        const auto first = static_cast<std::size_t>(start * sound_sample_rate);
        const auto length = static_cast<std::size_t>(seconds * sound_sample_rate);
        for (std::size_t index = first; index < std::min(first + length, samples_.size());
             ++index) {
            samples_[index] +=
                static_cast<float>(wave(static_cast<double>(index - first) / sound_sample_rate));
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

/// A dozen voices that each glide by a `ratio` of their pitch, over the breath of a crowd.
std::vector<float> crowd(double seconds, double pitch, double ratio) {
    Mix mix(seconds);
    mix.roar(0.0, seconds, pitch, 4.0 * pitch, 0.3);
    Rng rng(4);
    for (int voice = 0; voice < 12; ++voice) {
        const double start = rng.uniform(0.0, 0.2 * seconds);
        const double hertz = rng.uniform(0.7, 1.9) * pitch;
        mix.call(start, 0.4 * seconds, hertz, ratio * hertz, 0.03);
    }
    return mix.finish();
}

/// A major chord, note by note, on chimes.
std::vector<float> fanfare() {
    Mix mix(1.9);
    double start = 0.0;
    for (const double hertz : {523.3, 659.3, 784.0, 1046.5}) {
        mix.tone(start, hertz, 0.2, 0.22).tone(start, 2.0 * hertz, 0.08, 0.08);
        start += 0.12;
    }
    return mix.finish();
}

std::vector<float> warbler() {
    Mix mix(1.2);
    for (int note = 0; note < 9; ++note) {
        const double hertz = 4700.0 - 190.0 * note;
        mix.call(0.115 * note, 0.08, hertz, (note % 3 == 2 ? 1.25 : 0.78) * hertz, 0.2);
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
        case Sound::cheer:
            return crowd(3.2, 480.0, 1.2);
        case Sound::groan:
            return crowd(1.6, 210.0, 0.72);
        case Sound::fanfare:
            return fanfare();
        case Sound::wind:
            return Mix(5.0)
                .roar(0.0, 5.0, 60.0, 420.0, 0.4)
                .roar(1.0, 3.0, 500.0, 900.0, 0.1)
                .finish();
        case Sound::warbler:
            return warbler();
        case Sound::dove:
            return Mix(1.5)
                .call(0.0, 0.25, 500.0, 540.0, 0.2)
                .call(0.33, 0.5, 560.0, 490.0, 0.25)
                .call(1.0, 0.3, 500.0, 470.0, 0.16)
                .finish();
    }
    return {};
}

}  // namespace lipout
