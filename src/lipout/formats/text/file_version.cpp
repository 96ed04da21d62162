#include <lipout/formats/text/file_version.hpp>

#include <lipout/formats/text/json.hpp>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <string>

namespace lipout {

void check_version(const FileVersion& kind, std::int64_t found, std::string_view file) {
    if (found > kind.newest) {
        throw NewerFileError(fmt::format(
            "{}: is {} of version {}, from a newer Lipout; this one reads up to version {}", file,
            kind.thing, found, kind.newest));
    }
}

void check_stated_version(const FileVersion& kind, std::string_view bytes, std::string_view file) {
    bool follows_key = false;
    const auto watch = [&](int depth, Json::parse_event_t event, const Json& value) {
        if (follows_key && value.is_number()) {
            check_version(kind, whole_number(value), file);
        }
        follows_key = depth == 1 && event == Json::parse_event_t::key &&
                      value.get_ref<const std::string&>() == kind.key;
        return depth <= 1;
    };
    [[maybe_unused]] const Json head =
        Json::parse(bytes.substr(0, stated_version_bytes), watch, /*allow_exceptions=*/false,
                    /*ignore_comments=*/true);
}

}  // namespace lipout
