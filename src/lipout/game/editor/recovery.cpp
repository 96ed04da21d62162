#include <lipout/game/editor/recovery.hpp>

#include <lipout/formats/courses/course_file.hpp>

namespace lipout {

Requests Recovery::update(double time, const CourseHistory& history, bool has_changes) {
    // Writing holds up a frame, so a course with large meshes in it is written seldom.
    constexpr double bytes_a_second = 1e6;
    if (history.is_previewing()) {
        return {};
    }
    if (!has_changes) {
        Requests requests = kept_revision_ ? Requests{discard(history)} : Requests{};
        kept_revision_.reset();
        return requests;
    }
    if (std::optional<std::string> text = text_.take()) {
        next_time_ = time + static_cast<double>(text->size()) / bytes_a_second;
        return {WriteFile{"recovery", path_, std::move(*text)}};
    }
    if (text_.busy() || kept_revision_ == history.revision() || time < next_time_) {
        return {};
    }
    kept_revision_ = history.revision();
    return {text_.start([course = history.present()] { return course_text(course); })};
}

Request Recovery::discard(const CourseHistory& history) {
    text_.forget();
    kept_revision_ = history.revision();
    return RemoveFile{path_};
}

}  // namespace lipout
