#pragma once

// Where there are no threads, as in a browser, long work takes turns with the game. It calls
// `pause_point` every few milliseconds, and the host may then let other work run.

namespace lipout {

/// Does nothing unless a host has set a hook.
void pause_point();

/// Call it before any work starts.
void set_pause_hook(void (*hook)());

/// While one lives, this thread does not pause. It is for work that holds a lock.
class Unpaused {
public:
    Unpaused();
    Unpaused(const Unpaused&) = delete;
    Unpaused& operator=(const Unpaused&) = delete;
    ~Unpaused();
};

}  // namespace lipout
