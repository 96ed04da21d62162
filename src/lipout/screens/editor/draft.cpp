#include <lipout/screens/editor/draft.hpp>

#include <lipout/course/edits/edits.hpp>

#include <memory>

namespace lipout {

void Draft::restart(const LoadedCourse& loaded) {
    const Course& course = loaded.baked->course;
    history_ = CourseHistory(course.holes.empty() ? with_new_hole(course, 0) : course);
    baking_.cancel();
    // Its files no longer describe it, so nothing may reload it from them.
    LoadedCourse own = loaded;
    own.source.clear();
    own.files.clear();
    own.warnings.clear();
    baked_ = {std::make_shared<const LoadedCourse>(std::move(own))};
}

Requests Draft::update() {
    if (is_baked() || baking_.is_waiting()) {
        return {};
    }
    const auto work = [course = course(), revision = history_.revision(), before = baked_.loaded] {
        auto loaded = std::make_shared<const LoadedCourse>(
            with_baked(*before, rebake(course, *before->baked)));
        return Baked{loaded, check_course(*loaded->baked), revision};
    };
    const auto take = [this](Result<Baked> baked) {
        if (baked.failed() && history_.is_previewing()) {
            history_.revert();
        } else if (baked.failed() && history_.can_undo()) {
            history_.undo();
        } else {
            baked_.revision = history_.revision();
        }
        baked_ = std::move(baked.get());
    };
    return {compute(baking_, work, quietly(take))};
}

}  // namespace lipout
