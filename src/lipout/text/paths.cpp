#include <lipout/text/paths.hpp>

#include <lipout/text/strings.hpp>

#include <algorithm>
#include <filesystem>
#include <vector>

namespace lipout {
namespace {

constexpr char own_separator = std::filesystem::path::preferred_separator;
constexpr bool has_drives = own_separator == '\\';

bool starts_with_drive(std::string_view path) {
    return has_drives && path.size() >= 2 && path[1] == ':';
}

}  // namespace

std::string with_slashes(std::string path) {
    std::ranges::replace(path, own_separator, '/');
    return path;
}

bool is_rooted(std::string_view path) {
    return path.starts_with('/') || path.starts_with(own_separator) || starts_with_drive(path);
}

std::string joined_path(std::string_view folder, std::string_view path) {
    std::string whole = with_slashes(std::string(is_rooted(path) ? "" : folder));
    whole += whole.empty() || whole.ends_with('/') ? "" : "/";
    return whole + with_slashes(std::string(path));
}

std::string normal_folder(std::string_view folder) {
    const std::string path = with_slashes(std::string(folder));
    const bool is_remote = has_drives && path.starts_with("//");
    const std::size_t root_names = is_remote ? 2 : starts_with_drive(path) ? 1 : 0;
    std::vector<std::string> names;
    for (std::size_t start = 0, end = 0; start < path.size(); start = end + 1) {
        end = std::min(path.find('/', start), path.size());
        const std::string name = path.substr(start, end - start);
        if (name == ".." && is_rooted(path) && names.size() <= root_names) {
            return normal_folder(joined_path("/", path.substr(end)));
        }
        if (name == ".." && !names.empty() && names.back() != "..") {
            names.pop_back();
        } else if (!name.empty() && name != ".") {
            names.push_back(name);
        }
    }
    std::string normal = is_remote ? "//" : path.starts_with('/') ? "/" : "";
    for (const std::string& name : names) {
        normal += (normal.empty() || normal.ends_with('/') ? "" : "/") + name;
    }
    // Alone, "C:" would be the working folder on that drive.
    return normal.empty() ? "." : normal + (root_names == 1 && names.size() == 1 ? "/" : "");
}

std::string file_name_of(std::string_view path) {
    return std::string(path.substr(path.find_last_of(has_drives ? "/\\" : "/") + 1));
}

std::string without_folders(std::string text, std::string_view top) {
    const std::string start = joined_path(top, "");
    for (std::size_t at = text.find(start); at != std::string::npos;
         at = text.find(start, at + 1)) {
        if (at == 0 || text[at - 1] == ' ' || text[at - 1] == '"') {
            text.erase(at, text.rfind('/', text.find(' ', at)) + 1 - at);
        }
    }
    return text;
}

std::string_view windows_objection(std::string_view name) {
    if (name.find_first_of(R"(<>:"|?*)") != std::string_view::npos) {
        return R"(a name on Windows cannot hold any of < > : " | ? *)";
    }
    return legal_file_stem(name).size() > name.size() ? "Windows reserves this name" : "";
}

// The rules are those of Microsoft's "Naming Files, Paths, and Namespaces".
std::string legal_file_stem(std::string_view name) {
    std::string stem(name);
    const auto is_forbidden = [](unsigned char each) {
        return each < ' ' || std::string_view(R"(/\:*?"<>|)").find(static_cast<char>(each)) !=
                                 std::string_view::npos;
    };
    std::ranges::replace_if(stem, is_forbidden, '-');
    const std::string_view first = trim(std::string_view(stem).substr(0, stem.find('.')));
    const bool is_port = first.size() == 4 && is_among(first.substr(0, 3), "com lpt") &&
                         first[3] >= '0' && first[3] <= '9';
    if (is_port || is_among(first, "aux con nul prn")) {
        stem.insert(0, "_");
    }
    return stem;
}

}  // namespace lipout
