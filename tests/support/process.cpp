#include <support/process.hpp>

#include <chrono>
#include <string_view>
#include <thread>

namespace lipout {

std::string Process::out() const {
    return contents_of(home_.path(".out"));
}

std::string Process::err() const {
    return contents_of(home_.path(".err"));
}

bool eventually(const std::function<bool()>& done) {
    const auto limit = std::chrono::steady_clock::now() + std::chrono::seconds{120};
    while (!done()) {
        if (std::chrono::steady_clock::now() > limit) {
            return false;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds{25});
    }
    return true;
}

std::string lipout_executable() {
    return LIPOUT_EXECUTABLE;
}

Finished run_lipout(std::vector<std::string> arguments, std::string_view input) {
    arguments.insert(arguments.begin(), lipout_executable());
    return Process(arguments, {}, input).wait();
}

}  // namespace lipout
