#pragma once

#include <lipout/course/bake.hpp>
#include <lipout/formats/courses/builtin.hpp>

#include <map>
#include <string>

namespace lipout {

/// A built-in course, which is baked only once.
inline const BakedCourse& baked_builtin(const std::string& name) {
    static std::map<std::string, BakedCourse> baked;
    if (!baked.contains(name)) {
        baked.emplace(name, bake(builtin_course(name).value()));
    }
    return baked.at(name);
}

}  // namespace lipout
