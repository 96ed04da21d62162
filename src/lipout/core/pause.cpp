#include <lipout/core/pause.hpp>

namespace lipout {
namespace {

void (*pause_hook)() = nullptr;
thread_local int unpaused_count = 0;

}  // namespace

void pause_point() {
    if (pause_hook != nullptr && unpaused_count == 0) {
        pause_hook();
    }
}

void set_pause_hook(void (*hook)()) {
    pause_hook = hook;
}

Unpaused::Unpaused() {
    ++unpaused_count;
}

Unpaused::~Unpaused() {
    --unpaused_count;
}

}  // namespace lipout
