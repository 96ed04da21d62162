#include <lipout/context/course_cache.hpp>

#include <utility>

namespace lipout {

Requests CourseCache::open(const std::string& name) {
    if (!courses_.try_emplace(name).second) {
        return {};
    }
    const auto keep = [this, name](LoadedCoursePtr loaded) { courses_[name] = std::move(loaded); };
    return {OpenCourse{name, {receiver_, quietly(keep)}}};
}

LoadedCoursePtr CourseCache::find(const std::string& name) const {
    const auto found = courses_.find(name);
    return found == courses_.end() ? nullptr : found->second;
}

}  // namespace lipout
