// Preloaded into the game, this holds llvmpipe's threads up at the worst moment, as a busy machine
// may: after they have signalled a fence and before they unlock it.

#include <dlfcn.h>
#include <pthread.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <string_view>

namespace {

template <typename Object>
int call_next(const char* function, Object* object) {
    return reinterpret_cast<int (*)(Object*)>(dlsym(RTLD_NEXT, function))(object);
}

bool is_raster_thread() {
    std::array<char, 16> name{};
    pthread_getname_np(pthread_self(), name.data(), name.size());
    return std::string_view{name.data()}.starts_with("llvmpipe");
}

}  // namespace

extern "C" int pthread_cond_broadcast(pthread_cond_t* cond) noexcept {
    if (is_raster_thread()) {
        std::fputs("held up\n", stderr);
        usleep(10'000);
    }
    return call_next("pthread_cond_broadcast", cond);
}

// This is how work is handed to those threads, which the pause lets reach their fence.
extern "C" int pthread_cond_signal(pthread_cond_t* cond) noexcept {
    const int problem = call_next("pthread_cond_signal", cond);
    usleep(3'000);
    return problem;
}

extern "C" int pthread_mutex_destroy(pthread_mutex_t* mutex) noexcept {
    const int problem = call_next("pthread_mutex_destroy", mutex);
    if (problem != 0) {
        std::fputs("destroyed while locked\n", stderr);
    }
    return problem;
}
