#pragma once

#include <lipout/context/context.hpp>
#include <lipout/play/practice.hpp>

#include <functional>
#include <string>
#include <string_view>
#include <vector>

// A profile's shots, for all but the range.

namespace lipout {

/// Of the file of shots of the profile with this `id`.
[[nodiscard]] std::string shots_path(const Context& context, int id);

/// From that file's bytes. One that cannot be understood teaches nothing: it is for the range to
/// report on, and to set aside.
[[nodiscard]] std::vector<PracticeShot> shots_in(std::string_view bytes);

/// Gives `take` the bytes of that file; none if it cannot be read.
[[nodiscard]] Request read_shots(const Context& context, int id, Receiver& receiver,
                                 std::function<Requests(std::string bytes)> take);

/// Adds a shot to it.
[[nodiscard]] Request keep_shot(const Context& context, int id, PracticeShot shot);

}  // namespace lipout
