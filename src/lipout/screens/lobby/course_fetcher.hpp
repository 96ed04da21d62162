#pragma once

#include <lipout/context/context.hpp>
#include <lipout/net/round_guest.hpp>

#include <string>

namespace lipout {

/// Gets a guest the course of its round: the built-in one, one that was received before, or the
/// host's.
class CourseFetcher {
public:
    /// The guest has been welcomed, and must outlive this. `own` is the course, if it is at hand.
    CourseFetcher(const Context& context, RoundGuest& guest, LoadedCoursePtr own);

    Requests start();

    /// Each tick.
    Requests update();

    /// With the round's turf and pins; null until the guest has it too.
    [[nodiscard]] const LoadedCoursePtr& loaded() const { return loaded_; }

    /// Empty unless it has failed.
    [[nodiscard]] const std::string& problem() const { return problem_; }

private:
    template <typename Value, typename Then>
    [[nodiscard]] auto unless_failed(Then then);

    Requests look_among_received();
    Requests open(const std::string& source);
    Requests prepare(const LoadedCoursePtr& plain);

    RoundGuest& guest_;
    RoundTerms terms_;
    std::string path_;  ///< Where it is kept, if it is received.
    LoadedCoursePtr own_;
    LoadedCoursePtr loaded_;
    std::string problem_;
    Receiver receiver_;
};

}  // namespace lipout
