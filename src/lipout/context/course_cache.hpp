#pragma once

#include <lipout/shell/request.hpp>

#include <map>
#include <string>

namespace lipout {

/// Built-in courses, each opened once, for screens that go from one to another and back.
class CourseCache {
public:
    /// Does nothing if it has been asked for before.
    Requests open(const std::string& name);

    /// Null until it is open.
    [[nodiscard]] LoadedCoursePtr find(const std::string& name) const;

private:
    std::map<std::string, LoadedCoursePtr> courses_;
    Receiver receiver_;
};

}  // namespace lipout
