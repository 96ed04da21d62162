#pragma once

#include <lipout/context/loaded_course.hpp>
#include <lipout/context/round_archive.hpp>
#include <lipout/play/bests.hpp>

#include <optional>
#include <set>
#include <string>

namespace lipout {

/// Saves one round as it goes, and enters it in the records and the bests of its profiles. Practice
/// is not kept, nor is a round on a course that no file describes.
class RoundKeeper {
public:
    /// With no path, the round gets a new file at its first stroke.
    RoundKeeper(const Context& context, const LoadedCourse& loaded, KeptAs kept);

    Requests start(const Round& round, const LoadedCourse& loaded);

    /// Call it with each new state of the round.
    Requests save(const Round& round, const LoadedCourse& loaded);

    /// Whether the round could be continued if it were left now.
    [[nodiscard]] bool keeps(const Round& round, const LoadedCourse& loaded) const;

    /// Without its folder; empty until the round has a file.
    [[nodiscard]] const std::string& path() const { return path_; }
    [[nodiscard]] std::string file_name() const { return path_.substr(path_.rfind('/') + 1); }

    /// The last round on this course, if it was left unfinished.
    [[nodiscard]] const KeptRound* unfinished() const;

    /// Null until it has been worked out, for a round that is not scored, and once the course has
    /// other holes or tees.
    [[nodiscard]] RatingPtr rating(const BakedCourse& course) const;

    /// Of the first person who has a profile; null if there are none.
    [[nodiscard]] const CourseBests* bests() const;
    [[nodiscard]] bool is_new_best() const { return is_new_best_; }

private:
    Requests write();
    Requests enter_in_profiles(const Round& round, const LoadedCourse& loaded);
    Requests enter_in_bests(const Round& round, const LoadedCourse& loaded, int player);

    const Context& context_;
    RoundArchive archive_;
    std::string source_;
    std::string path_;  ///< Empty until a file is known to be this round's own.
    std::optional<std::string> date_;
    std::string text_;  ///< The latest state, once there is one to keep.
    bool last_save_failed_ = false;
    Receiver claiming_;
    Receiver writing_;

    RatingPtr rating_;
    bool is_entered_ = false;
    Requests withdrawal_;  ///< What takes the round out of the records and the bests again.
    std::optional<int> bests_owner_;  ///< The `Profile::id` of `bests_`.
    Bests bests_;
    Bests bests_before_;
    std::set<int> unreadable_bests_;
    bool is_new_best_ = false;
    Receiver reading_;
};

}  // namespace lipout
