#include <lipout/core/parallel.hpp>

#include <lipout/core/pause.hpp>

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace lipout {

int available_threads() {
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

void parallel_for(std::size_t count, int threads, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    std::exception_ptr failure;
    std::once_flag first_failure;
    const auto drain = [&] {
        try {
            for (std::size_t index = next++; index < count; index = next++) {
                work(index);
                pause_point();
            }
        } catch (...) {
            next = count;
            std::call_once(first_failure, [&] { failure = std::current_exception(); });
        }
    };

    const auto wanted = static_cast<std::size_t>(threads > 0 ? threads : available_threads());
    std::vector<std::thread> others;
    try {
        while (others.size() + 1 < std::min(wanted, count)) {
            others.emplace_back(drain);
        }
    } catch (const std::exception&) {
        // The system has no more threads to give; those that started share the work.
    }
    drain();
    for (std::thread& other : others) {
        other.join();
    }
    if (failure) {
        std::rethrow_exception(failure);
    }
}

}  // namespace lipout
