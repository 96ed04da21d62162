#pragma once

#include <lipout/course/checks.hpp>
#include <lipout/course/edits/history.hpp>
#include <lipout/game/background.hpp>
#include <lipout/game/venue.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace lipout {

/// The course that is being edited, and a venue that follows it. What an edit touched is baked
/// again between frames, so the venue may lag behind for a moment.
class Draft {
public:
    explicit Draft(const Venue& venue);

    /// Call this in every tick. A step that cannot be baked is undone, with a notice.
    [[nodiscard]] Requests update();

    [[nodiscard]] CourseHistory& history() { return history_; }
    [[nodiscard]] const CourseHistory& history() const { return history_; }
    [[nodiscard]] const Course& course() const { return history_.present(); }

    [[nodiscard]] const std::shared_ptr<const Venue>& venue() const { return baked_.venue; }
    [[nodiscard]] const std::vector<CourseFault>& faults() const { return baked_.faults; }
    [[nodiscard]] bool is_baked() const { return baked_.revision == history_.revision(); }

private:
    struct Baked {
        std::shared_ptr<const Venue> venue;
        std::vector<CourseFault> faults;
        std::optional<std::uint64_t> revision;
    };

    CourseHistory history_;
    Baked baked_;
    Background<Baked> baking_;
};

}  // namespace lipout
