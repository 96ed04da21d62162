#pragma once

namespace lipout {

/// Works round a race in Mesa's llvmpipe (seen in 22.3) that corrupts the heap on a busy machine:
/// it tests a fence without the fence's mutex, and frees it while a raster thread has yet to
/// unlock. From this call on, `pthread_mutex_destroy` waits for a held mutex, in all the process.
///
/// GL cannot keep those fences alive, since the driver also makes them inside single calls, and
/// turning its threads off would cost most of its speed.
void guard_llvmpipe_fences();

}  // namespace lipout
