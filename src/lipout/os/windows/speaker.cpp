#include <lipout/os/speaker.hpp>

#include <lipout/os/windows/system.hpp>

#include <mmdeviceapi.h>
#include <objbase.h>
#include <wrl/client.h>
#include <xaudio2.h>

#include <array>

namespace lipout {
namespace {

struct EngineReleaser {
    void operator()(IXAudio2* engine) const { engine->Release(); }
};
using Engine = std::unique_ptr<IXAudio2, EngineReleaser>;

/// With none, the XAudio of Wine 8 crashes.
bool has_audio_device() {
    Microsoft::WRL::ComPtr<IMMDeviceEnumerator> devices;
    Microsoft::WRL::ComPtr<IMMDevice> usual;
    return SUCCEEDED(::CoCreateInstance(__uuidof(MMDeviceEnumerator), nullptr, CLSCTX_INPROC_SERVER,
                                        IID_PPV_ARGS(devices.GetAddressOf()))) &&
           SUCCEEDED(devices->GetDefaultAudioEndpoint(eRender, eConsole, usual.GetAddressOf()));
}

/// XAudio 2.9, which follows the user's choice of device. MinGW links only 2.8, which does not.
Engine start_engine() {
    HMODULE library = ::LoadLibraryExW(L"xaudio2_9.dll", nullptr, LOAD_LIBRARY_SEARCH_SYSTEM32);
    const auto create = reinterpret_cast<decltype(&XAudio2Create)>(reinterpret_cast<void (*)()>(
        library != nullptr ? ::GetProcAddress(library, "XAudio2Create") : nullptr));
    IXAudio2* started = nullptr;
    if (create == nullptr || FAILED(create(&started, 0, XAUDIO2_DEFAULT_PROCESSOR))) {
        return nullptr;
    }
    Engine engine(started);
    IXAudio2MasteringVoice* mixer = nullptr;
    return SUCCEEDED(engine->CreateMasteringVoice(&mixer)) ? std::move(engine) : nullptr;
}

}  // namespace

struct Speaker::Parts {
    std::vector<std::vector<float>> sounds;  ///< The engine reads them until it goes.
    Engine engine;                           ///< It owns the voices.
    std::array<IXAudio2SourceVoice*, 8> voices{};
    std::size_t next_voice = 0;
};

Speaker::Speaker(std::span<const std::vector<float>> sounds, int sample_rate)
    : parts_(std::make_unique<Parts>()) {
    ::CoInitializeEx(nullptr, COINIT_MULTITHREADED);
    parts_->engine = has_audio_device() ? start_engine() : nullptr;
    if (!parts_->engine) {
        return;
    }
    parts_->sounds.assign(sounds.begin(), sounds.end());
    const auto rate = static_cast<DWORD>(sample_rate);
    const WAVEFORMATEX format{.wFormatTag = WAVE_FORMAT_IEEE_FLOAT,
                              .nChannels = 1,
                              .nSamplesPerSec = rate,
                              .nAvgBytesPerSec = rate * DWORD{sizeof(float)},
                              .nBlockAlign = sizeof(float),
                              .wBitsPerSample = 8 * sizeof(float)};
    for (IXAudio2SourceVoice*& voice : parts_->voices) {
        if (FAILED(parts_->engine->CreateSourceVoice(&voice, &format))) {
            voice = nullptr;
        }
    }
}

Speaker::~Speaker() = default;

void Speaker::play(std::size_t sound, double gain) {
    IXAudio2SourceVoice* const voice = parts_->voices[parts_->next_voice++ % parts_->voices.size()];
    if (voice == nullptr || sound >= parts_->sounds.size()) {
        return;
    }
    const std::vector<float>& samples = parts_->sounds[sound];
    const XAUDIO2_BUFFER buffer{.Flags = XAUDIO2_END_OF_STREAM,
                                .AudioBytes = static_cast<UINT32>(samples.size() * sizeof(float)),
                                .pAudioData = reinterpret_cast<const BYTE*>(samples.data())};
    voice->Stop();
    voice->FlushSourceBuffers();
    voice->SetVolume(static_cast<float>(gain));
    voice->SubmitSourceBuffer(&buffer);
    voice->Start();
}

}  // namespace lipout
