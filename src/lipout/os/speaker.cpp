#include <lipout/os/speaker.hpp>

#include <lipout/os/descriptor.hpp>

#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>

#include <array>

namespace lipout {
namespace {

/// ALSA prints a page of complaints on a machine with no sound card, where silence is the answer.
ALCdevice* open_device_quietly() {
    ALCdevice* device = nullptr;
    with_errors_muted([&device] { device = alcOpenDevice(nullptr); });
    return device;
}

}  // namespace

struct Speaker::Parts {
    std::unique_ptr<ALCdevice, decltype(&alcCloseDevice)> device{open_device_quietly(),
                                                                 alcCloseDevice};
    std::unique_ptr<ALCcontext, decltype(&alcDestroyContext)> context{
        device ? alcCreateContext(device.get(), nullptr) : nullptr, alcDestroyContext};
    std::vector<ALuint> buffers;
    std::array<ALuint, 8> voices{};
    std::size_t next_voice = 0;
};

Speaker::Speaker(std::span<const std::vector<float>> sounds, int sample_rate)
    : parts_(std::make_unique<Parts>()) {
    if (!parts_->context) {
        return;
    }
    alcMakeContextCurrent(parts_->context.get());
    alGenSources(static_cast<ALsizei>(parts_->voices.size()), parts_->voices.data());
    for (const std::vector<float>& samples : sounds) {
        alGenBuffers(1, &parts_->buffers.emplace_back());
        alBufferData(parts_->buffers.back(), AL_FORMAT_MONO_FLOAT32, samples.data(),
                     static_cast<ALsizei>(samples.size() * sizeof(float)), sample_rate);
    }
}

Speaker::~Speaker() {
    if (parts_->context) {
        alDeleteSources(static_cast<ALsizei>(parts_->voices.size()), parts_->voices.data());
        alDeleteBuffers(static_cast<ALsizei>(parts_->buffers.size()), parts_->buffers.data());
        alcMakeContextCurrent(nullptr);
    }
}

void Speaker::play(std::size_t sound, double gain) {
    if (sound >= parts_->buffers.size()) {
        return;
    }
    const ALuint voice = parts_->voices[parts_->next_voice++ % parts_->voices.size()];
    alSourceStop(voice);
    alSourcei(voice, AL_BUFFER, static_cast<ALint>(parts_->buffers[sound]));
    alSourcef(voice, AL_GAIN, static_cast<float>(gain));
    alSourcePlay(voice);
}

}  // namespace lipout
