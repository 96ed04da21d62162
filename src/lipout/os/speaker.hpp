#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

namespace lipout {

/// Plays short sounds through OpenAL. With no audio device it is silent.
class Speaker {
public:
    /// Each of `sounds` is mono samples from -1 to 1. What other threads write to standard
    /// error meanwhile is lost.
    Speaker(std::span<const std::vector<float>> sounds, int sample_rate);
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    /// Over whatever is playing. `gain` is 0 to 1.
    void play(std::size_t sound, double gain);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace lipout
