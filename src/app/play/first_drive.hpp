#pragma once

namespace lipout {

/// What `lipout` does when it has no display and no arguments: says so, hits one drive, prints its
/// figures, and saves a picture of it in the working folder.
void hit_first_drive();

}  // namespace lipout
