#include <app/disk_source.hpp>

#include <lipout/core/error.hpp>

#include <system_error>

namespace lipout {
namespace {

namespace fs = std::filesystem;

/// Stores such as git-annex make every file a link, so the side files of a link may be links too.
bool leads_out_of_folder(const fs::path& file, const fs::path& side_file) {
    const fs::path end = end_of_links(side_file);
    if (end_of_links(file) != file || end == side_file) {
        return false;
    }
    std::error_code error;
    const fs::path way = fs::relative(end, fs::absolute(file).parent_path(), error);
    return way.empty() || *way.begin() == "..";
}

}  // namespace

DiskSource::DiskSource(const fs::path& path, std::size_t most_bytes, std::vector<fs::path>& files)
    : path_(path.string()), bytes_(read_file(path_, most_bytes)), files_(files) {
    files.push_back(path);
}

SourceFile DiskSource::file() const {
    return {path_, bytes_, [this](std::string_view name) { return read_beside(name); }};
}

std::optional<std::string> DiskSource::read_beside(std::string_view name) const {
    const std::optional<fs::path> found = find_file(fs::path(path_).parent_path(), name);
    if (!found) {
        return std::nullopt;
    }
    // Meshes often share textures that lie in another folder.
    const bool is_mesh = is_terrain_file(path_) && !is_height_map_file(path_);
    if (!is_mesh && leads_out_of_folder(path_, *found)) {
        fail(found->string(),
             "is a link to outside its folder, and so is refused; put a copy in its place");
    }
    files_.push_back(*found);
    return read_file(*found, largest_ground_file);
}

}  // namespace lipout
