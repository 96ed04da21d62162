#pragma once

#include <lipout/architect/playtest.hpp>
#include <lipout/formats/text/json.hpp>

#include <span>
#include <string>

namespace lipout {

/// Adds to each of `holes` its name, scores, choice and verdict, and to the course the count of
/// choices.
void describe_trials(const BakedCourse& course, std::span<const HoleTrial> trials, Json& object);

/// A table of what that added, with each hole's `idea` if it has one.
[[nodiscard]] std::string trials_text(const Json& object);

}  // namespace lipout
