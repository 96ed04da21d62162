#include <lipout/window/window.hpp>

#include <windows.h>

#include <mmsystem.h>

namespace lipout {

// Otherwise a sleep or a wait for events takes a multiple of 15.6 ms, and frames come unevenly.
void Window::prepare_system() {
    ::timeBeginPeriod(1);
}

void Window::keep_awake() {
    ::SetThreadExecutionState(ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED);
}

// A service or a session of SSH has a desktop that nobody sees.
bool Window::has_display() {
    USEROBJECTFLAGS station{};
    return ::GetUserObjectInformationW(::GetProcessWindowStation(), UOI_FLAGS, &station,
                                       sizeof station, nullptr) == FALSE ||
           (station.dwFlags & WSF_VISIBLE) != 0;
}

}  // namespace lipout
