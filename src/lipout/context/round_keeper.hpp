#pragma once

#include <lipout/context/loaded_course.hpp>
#include <lipout/context/round_archive.hpp>
#include <lipout/play/bests.hpp>

#include <string>

namespace lipout {

/// Saves one round as it goes, and enters it in the personal bests. Practice is not kept, nor is a
/// round on a course that no file describes.
class RoundKeeper {
public:
    /// With no `path`, the round gets a new file at its first stroke.
    RoundKeeper(const Context& context, const LoadedCourse& loaded, std::string path);

    Requests start();

    /// Call it with each new state of the round.
    Requests save(const Round& round, const LoadedCourse& loaded);

    /// Whether the round could be continued if it were left now.
    [[nodiscard]] bool keeps(const Round& round, const LoadedCourse& loaded) const;

    /// The last round on this course, if it was left unfinished.
    [[nodiscard]] const KeptRound* unfinished() const;

    /// Null if there are none.
    [[nodiscard]] const CourseBests* bests() const;
    [[nodiscard]] bool is_new_best() const { return is_new_best_; }

private:
    Requests write();
    Requests enter_in_bests(const Round& round, const LoadedCourse& loaded);

    RoundArchive archive_;
    std::string source_;
    std::string path_;  ///< Empty until a file is known to be this round's own.
    std::string text_;  ///< The latest state, once there is one to keep.
    bool last_save_failed_ = false;
    Receiver claiming_;
    Receiver writing_;

    std::string bests_path_;
    Bests bests_;
    bool may_enter_bests_ = true;
    bool is_new_best_ = false;
    Receiver reading_;
};

}  // namespace lipout
