#pragma once

#include <lipout/architect/strategies.hpp>

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace lipout {

/// The gentlest that a hole can be made: wide, with no water, and nothing in the way of the drive.
inline constexpr int most_ease = 3;

struct HoleDesign {
    HoleWorks works;
    std::vector<const HoleIdea*> ideas;  ///< From the tee to the green.
    bool has_water = false;              ///< That was made for it.
    int ease = 0;
    std::vector<const HoleIdea*> discarded;  ///< In earlier versions, as dull.
    int version = 0;

    /// One sentence, without its stop.
    [[nodiscard]] std::string summary() const;
};

/// The next version of the hole that `setting` names, from the ideas that suit its land and that
/// the `course`'s other holes use least. Of its own entry there, `ease`, `discarded` and `version`
/// count.
[[nodiscard]] HoleDesign design_hole(const HoleSetting& setting, std::span<const HoleDesign> course,
                                     std::uint64_t seed);

}  // namespace lipout
