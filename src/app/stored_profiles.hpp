#pragma once

#include <lipout/play/bests.hpp>
#include <lipout/play/practice.hpp>
#include <lipout/play/profile.hpp>

#include <string>
#include <vector>

// The players' files, for commands. Each throws `Error` for one that is there but cannot be
// understood.

namespace lipout {

/// Where the game has not yet written them, the first profile with the rounds that are saved.
[[nodiscard]] Profiles stored_profiles();

[[nodiscard]] Practice stored_practice(const Profile& profile);
[[nodiscard]] Bests stored_bests(const Profile& profile);

/// By the local clock, as 2026-05-31.
[[nodiscard]] std::string today();

/// For `--profile`. The error lists those that there are.
[[nodiscard]] const Profile& profile_called(const Profiles& profiles, const std::string& name);

/// Gives the profile with this `id` that ball, in its file.
void store_ball(int id, double drag_scale, double lift_scale);

}  // namespace lipout
