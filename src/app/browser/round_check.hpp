#pragma once

#include <lipout/context/context.hpp>
#include <lipout/saves/round_file.hpp>

#include <string>

namespace lipout {

/// Opens a round's file, does to it what `lipout replay --verify` does, and offers to show it.
/// The log gets a `verified` event, with `same` and `shots` or else a `problem`.
class RoundCheck {
public:
    explicit RoundCheck(const Context& context) : context_(context) {}

    [[nodiscard]] static bool is_round(const std::string& path);
    [[nodiscard]] Requests open(const std::string& path);

private:
    Requests verify(const std::string& path, const SavedRound& saved,
                    const LoadedCoursePtr& loaded);

    const Context& context_;
    Receiver receiver_;
};

}  // namespace lipout
