// Mesa's llvmpipe (seen in 22.3) tests a fence without the fence's mutex, and may free it while a
// raster thread has yet to unlock, which corrupts the heap on a busy machine. GL cannot keep those
// fences alive, since the driver also makes them inside single calls, and turning its threads off
// would cost most of its speed. A driver finds this function before the C library's.

#include <dlfcn.h>
#include <pthread.h>

#include <ctime>

extern "C" int pthread_mutex_destroy(pthread_mutex_t* mutex) noexcept {
    static const auto destroy =
        reinterpret_cast<int (*)(pthread_mutex_t*)>(dlsym(RTLD_NEXT, "pthread_mutex_destroy"));
    constexpr std::time_t patience = 5;  // Seconds; the caller itself may be the holder.
    const timespec deadline{.tv_sec = std::time(nullptr) + patience};
    if (pthread_mutex_timedlock(mutex, &deadline) == 0) {
        pthread_mutex_unlock(mutex);
    }
    return destroy(mutex);
}
