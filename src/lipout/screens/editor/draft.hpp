#pragma once

#include <lipout/context/loaded_course.hpp>
#include <lipout/course/checks.hpp>
#include <lipout/course/edits/history.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace lipout {

/// The course that is being edited, and its baked form. What an edit touched is baked again
/// between frames, so that form may lag behind for a moment.
class Draft {
public:
    explicit Draft(const LoadedCourse& loaded) : history_(loaded.baked->course) { restart(loaded); }

    /// With another course, and no history.
    void restart(const LoadedCourse& loaded);

    /// Call this in every tick. A step that cannot be baked is undone, with a notice.
    [[nodiscard]] Requests update();

    [[nodiscard]] CourseHistory& history() { return history_; }
    [[nodiscard]] const CourseHistory& history() const { return history_; }
    [[nodiscard]] const Course& course() const { return history_.present(); }

    [[nodiscard]] const LoadedCoursePtr& loaded() const { return baked_.loaded; }
    [[nodiscard]] const std::vector<CourseFault>& faults() const { return baked_.faults; }
    [[nodiscard]] bool is_baked() const { return baked_.revision == history_.revision(); }

private:
    struct Baked {
        LoadedCoursePtr loaded;
        std::vector<CourseFault> faults;
        std::optional<std::uint64_t> revision;
    };

    CourseHistory history_;
    Baked baked_;
    Receiver baking_;
};

}  // namespace lipout
