#include <lipout/render/llvmpipe_guard.hpp>

#include <dlfcn.h>
#include <pthread.h>

#include <atomic>
#include <ctime>

namespace lipout {
namespace {

std::atomic<bool> guards_fences{false};  // The C function below can reach only a global.

void wait_until_unlocked(pthread_mutex_t& mutex) {
    constexpr std::time_t patience = 5;  // Seconds; the caller itself may be the holder.
    timespec deadline{};
    std::timespec_get(&deadline, TIME_UTC);
    deadline.tv_sec += patience;
    if (pthread_mutex_timedlock(&mutex, &deadline) == 0) {
        pthread_mutex_unlock(&mutex);
    }
}

}  // namespace

void guard_llvmpipe_fences() {
    guards_fences = true;
}

}  // namespace lipout

// A driver that is loaded later finds the program's function before the C library's.
extern "C" int pthread_mutex_destroy(pthread_mutex_t* mutex) noexcept {
    static const auto destroy =
        reinterpret_cast<int (*)(pthread_mutex_t*)>(dlsym(RTLD_NEXT, "pthread_mutex_destroy"));
    if (lipout::guards_fences) {
        lipout::wait_until_unlocked(*mutex);
    }
    return destroy(mutex);
}
