#pragma once

#include <lipout/course/edits/history.hpp>
#include <lipout/game/background.hpp>

#include <optional>
#include <string>

namespace lipout {

/// A course file of the unsaved work, which is there only for as long as the work is unsaved. One
/// that is found at the start was left by a crash.
class Recovery {
public:
    explicit Recovery(std::string path) : path_(std::move(path)) {}

    [[nodiscard]] const std::string& path() const { return path_; }

    /// Call this in every tick. `time` is in seconds.
    [[nodiscard]] Requests update(double time, const CourseHistory& history, bool has_changes);

    /// The work as it stands in `history` is given up.
    [[nodiscard]] Request discard(const CourseHistory& history);

    /// Another history begins. Whatever file there is stays until that has a change to keep.
    void restart() { *this = Recovery(path_); }

    [[nodiscard]] bool is_busy() const { return text_.busy(); }

private:
    std::string path_;
    Background<std::string> text_;
    std::optional<std::uint64_t> kept_revision_;
    double next_time_ = 0.0;
};

}  // namespace lipout
