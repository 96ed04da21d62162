#pragma once

#include <lipout/context/context.hpp>
#include <lipout/context/loaded_course.hpp>

#include <cstddef>

namespace lipout {

/// A round that is being set up. The pages that edit it share it.
struct SetupDraft {
    /// As the last round was set up, as far as that suits this course and today's profiles.
    SetupDraft(const Context& game, LoadedCoursePtr course);

    /// A profile that is not yet playing, or else a guest.
    void add_player();

    /// These put someone else in a place. A profile brings its own tees.
    void seat(std::size_t place, const Profile& profile);
    void seat_guest(std::size_t place);
    void seat_computer(std::size_t place, double handicap);

    /// With what the profiles now say, and with names that differ.
    [[nodiscard]] RoundSetup settled() const;

    [[nodiscard]] bool is_playing(const Profile& profile) const;
    [[nodiscard]] bool is_golf() const { return loaded->baked->course.kind == CourseKind::golf; }

    const Context& context;
    LoadedCoursePtr loaded;
    RoundSetup setup;
    RatingPtr rating;  ///< Null until it is known.
    Receiver receiver;
};

}  // namespace lipout
