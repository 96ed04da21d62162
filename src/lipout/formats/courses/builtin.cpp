#include <lipout/formats/courses/builtin.hpp>

#include <lipout/core/embedded.hpp>
#include <lipout/formats/courses/course_file.hpp>

#include <algorithm>
#include <array>
#include <string>

namespace lipout {

/// The files of assets/courses.
std::span<const EmbeddedFile> course_files();

std::span<const BuiltinCourse> builtin_courses() {
    static constexpr auto courses = std::to_array<BuiltinCourse>({
        {"links", "Nine holes, par 36, out along the shore and home through the woods"},
        {"minigolf", "Twelve holes of mini-golf round a pond, each with its own trick"},
        {"meadow", "A parkland par 4 that bends round a pond"},
        {"glen", "A par 5 from a high tee, down a valley of pines and over a stream"},
        {"island", "A par 3 to a green in the middle of a lake"},
        {"dunes", "A short par 4 over humps and hollows beside the sea"},
        {"lagoon", "Eighteen holes, par 72, between the sea and a lagoon, under palms"},
        {"mesa", "Eighteen holes, par 72, among the buttes and washes of the desert"},
        {"tarn", "Eighteen holes, par 72, through spruce woods to a mountain lake"},
    });
    return courses;
}

std::optional<Course> builtin_course(std::string_view name) {
    if (std::ranges::count(builtin_courses(), name, &BuiltinCourse::name) == 0 &&
        name != range_name) {
        return std::nullopt;
    }
    const std::string file = std::string(name).append(course_file_extension);
    return parse_course(embedded_bytes(course_files(), file), file);
}

}  // namespace lipout
