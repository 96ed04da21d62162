#include <lipout/os/speaker.hpp>

#include <lipout/os/web/page.hpp>

namespace lipout {

// A worker has no audio, so the page keeps the sounds.
struct Speaker::Parts {};

Speaker::Speaker(std::span<const std::vector<float>> sounds, int sample_rate) {
    for (const std::vector<float>& samples : sounds) {
        const emscripten::val view(emscripten::typed_memory_view(samples.size(), samples.data()));
        tell_page("addSound", view.call<emscripten::val>("slice"), sample_rate);
    }
}

Speaker::~Speaker() = default;

void Speaker::play(std::size_t sound, double gain) {
    tell_page("playSound", sound, gain);
}

}  // namespace lipout
