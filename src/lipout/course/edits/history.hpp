#pragma once

#include <lipout/course/course.hpp>

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace lipout {

/// A course with every step that led to it, and those that were undone. Steps share the lists that
/// did not change between them, so there is no limit to their number.
class CourseHistory {
public:
    explicit CourseHistory(Course first);

    [[nodiscard]] const Course& present() const { return present_; }

    /// The same number always means the same course.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

    /// Makes a course the present one, but not yet a step: a drag previews until it ends.
    void preview(Course course);

    /// Makes the present course a step, unless it equals the last. Returns whether it did.
    bool commit(std::string label);

    /// Goes back to the last step.
    void revert() { go_to(place_); }

    // Each does nothing if there is no such step.
    void undo() { go_to(can_undo() ? place_ - 1 : place_); }
    void redo() { go_to(can_redo() ? place_ + 1 : place_); }

    [[nodiscard]] bool can_undo() const { return place_ > 0; }
    [[nodiscard]] bool can_redo() const { return place_ + 1 < steps_.size(); }
    [[nodiscard]] bool is_previewing() const { return revision_ != steps_[place_].revision; }

    // Empty if there is no such step.
    [[nodiscard]] const std::string& undo_label() const { return steps_[place_].label; }
    [[nodiscard]] std::string redo_label() const {
        return can_redo() ? steps_[place_ + 1].label : "";
    }

private:
    struct StoredCourse;

    struct Step {
        std::shared_ptr<const StoredCourse> course;
        std::uint64_t revision = 0;
        std::string label;
    };

    void go_to(std::size_t place);

    Course present_;
    std::uint64_t revision_ = 0;
    std::uint64_t newest_revision_ = 0;
    std::vector<Step> steps_;
    std::size_t place_ = 0;
};

}  // namespace lipout
