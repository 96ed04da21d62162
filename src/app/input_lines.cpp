#include <app/input_lines.hpp>

#include <lipout/core/error.hpp>
#include <lipout/os/input_file.hpp>
#include <lipout/protocol/command_lines.hpp>

#include <condition_variable>
#include <csignal>
#include <deque>
#include <mutex>
#include <string_view>
#include <thread>
#include <utility>

namespace lipout {

void read_input_lines(const std::function<bool(std::string)>& take) {
    InputFile input("-");
    std::string line;
    for (std::string_view bytes = input.read(); !bytes.empty(); bytes = input.read()) {
        for (const char byte : bytes) {
            if (byte == '\n' && !take(std::exchange(line, {}))) {
                return;
            }
            if (byte != '\n' && line.size() <= longest_command) {
                line += byte;
            }
        }
    }
    if (!line.empty()) {
        take(line);
    }
}

struct InputLines::Queue {
    std::mutex mutex;  ///< Guards the next two.
    std::deque<std::string> lines;
    bool has_ended = false;
    std::condition_variable has_room;

    void push(std::string line) {
        constexpr std::size_t most_waiting = 64;
        std::unique_lock lock(mutex);
        has_room.wait(lock, [this] { return lines.size() < most_waiting; });
        lines.push_back(std::move(line));
    }
};

InputLines::InputLines() : queue_(std::make_shared<Queue>()) {
#ifdef SIGTTIN
    std::signal(SIGTTIN, SIG_IGN);  // Or a shell would stop a host that runs in its background.
#endif
    std::thread([queue = queue_] {
        try {
            read_input_lines([&queue](std::string line) {
                queue->push(std::move(line));
                return true;
            });
        } catch (const Error&) {
            // Input that cannot be read has ended.
        }
        const std::scoped_lock lock(queue->mutex);
        queue->has_ended = true;
    }).detach();
}

std::optional<std::string> InputLines::next() {
    const std::scoped_lock lock(queue_->mutex);
    if (queue_->lines.empty()) {
        return std::nullopt;
    }
    std::string line = std::move(queue_->lines.front());
    queue_->lines.pop_front();
    queue_->has_room.notify_one();
    return line;
}

bool InputLines::has_ended() const {
    const std::scoped_lock lock(queue_->mutex);
    return queue_->has_ended && queue_->lines.empty();
}

}  // namespace lipout
