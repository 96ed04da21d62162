#include <lipout/net/course_tag.hpp>

#include <lipout/core/error.hpp>
#include <lipout/formats/courses/builtin.hpp>
#include <lipout/formats/courses/course_file.hpp>
#include <lipout/text/paths.hpp>

#include <fmt/format.h>
#include <mbedtls/sha256.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <optional>
#include <utility>

namespace lipout {

std::string sha256(std::string_view bytes) {
    std::array<unsigned char, 32> digest{};
    mbedtls_sha256_ret(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(),
                       digest.data(), 0);
    return fmt::format("{:02x}", fmt::join(digest, ""));
}

CourseTag tag_of(std::string_view text, std::string name, std::string title, Vec3 origin) {
    if (text.size() > largest_shared_course) {
        fail(name, "is {} MB as a course file, but one that is sent to guests may have {} MB",
             text.size() >> 20, largest_shared_course >> 20);
    }
    return {std::move(name), std::move(title), sha256(text), text.size(), origin};
}

bool is_built_in(const CourseTag& tag) {
    const std::optional<Course> course = builtin_course(tag.name);
    return course && sha256(course_text(*course)) == tag.hash;
}

std::string received_course_path(const std::string& data_folder, const CourseTag& tag) {
    const auto plain = [](std::string text) {
        std::ranges::replace_if(
            text, [](unsigned char letter) { return std::isalnum(letter) == 0; }, '-');
        return text;
    };
    const std::string stem =
        legal_file_stem(plain(tag.name.substr(0, std::min<std::size_t>(tag.name.find('.'), 40))));
    return fmt::format("{}/received/{}/{}{}", data_folder, plain(tag.hash),
                       stem.empty() ? "course" : stem, course_file_extension);
}

}  // namespace lipout
