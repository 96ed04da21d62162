#include <support/process.hpp>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <stdexcept>
#include <string_view>

namespace lipout {

Process::Process(const std::vector<std::string>& command,
                 const std::vector<std::string>& environment, std::string_view input) {
    std::vector<std::string> words{"env", "--chdir", home_.path()};
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "XDG_CONFIG_HOME", "XDG_DATA_HOME",
                             "XDG_STATE_HOME", "XDG_CACHE_HOME"}) {
        words.insert(words.end(), {"--unset", name});
    }
    words.insert(words.end(), {"HOME=" + home_.path(), "ALSOFT_DRIVERS=null"});
    words.insert(words.end(), environment.begin(), environment.end());
    words.insert(words.end(), command.begin(), command.end());
    std::vector<char*> pointers;
    pointers.reserve(words.size() + 1);
    for (std::string& word : words) {
        pointers.push_back(word.data());
    }
    pointers.push_back(nullptr);

    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    const auto redirect = [&](int stream, const std::string& path, int flags) {
        posix_spawn_file_actions_addopen(&streams, stream, path.c_str(), flags, 0);
    };
    redirect(STDIN_FILENO, home_.write(".in", input), O_RDONLY);
    redirect(STDOUT_FILENO, home_.write(".out", ""), O_WRONLY);
    redirect(STDERR_FILENO, home_.write(".err", ""), O_WRONLY);
    const int failure = posix_spawnp(&id_, "env", &streams, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&streams);
    if (failure != 0) {
        throw std::runtime_error("cannot start " + command.front());
    }
}

Process::~Process() {
    if (id_ != 0) {
        ::kill(id_, SIGKILL);
        waitpid(id_, nullptr, 0);
    }
}

long Process::peak_kilobytes() const {
    const std::string status = contents_of("/proc/" + std::to_string(id_) + "/status");
    return std::stol(status.substr(status.find("VmHWM:") + 6));
}

Finished Process::wait() {
    int status = 0;
    if (id_ != 0) {
        waitpid(id_, &status, 0);
        id_ = 0;
    }
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), out(), err()};
}

Finished Process::stop(int signal) {
    if (id_ != 0) {
        ::kill(id_, signal);
    }
    return wait();
}

void Process::kill() {
    stop(SIGKILL);
}

}  // namespace lipout
