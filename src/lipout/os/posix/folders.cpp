#include <lipout/core/error.hpp>
#include <lipout/os/descriptor.hpp>
#include <lipout/os/files.hpp>

namespace lipout {

std::string absolute_path(const std::filesystem::path& path) {
    return std::filesystem::absolute(path).string();
}

std::vector<FolderEntry> entries_of(const std::filesystem::path& folder) {
    std::vector<FolderEntry> entries;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        std::error_code vanished;
        if (entry->path().filename().string().starts_with('.')) {
            continue;
        }
        if (entry->is_directory(vanished)) {
            entries.push_back({.path = entry->path(), .is_folder = true});
        } else if (const std::uintmax_t bytes = entry->file_size(vanished); !vanished) {
            entries.push_back({.path = entry->path(), .bytes = bytes});
        }
    }
    if (error) {
        fail(folder.string(), "cannot list this folder: {}", reason_for(error.value()));
    }
    return entries;
}

// Of Debian's fonts-noto-cjk and fonts-wqy-microhei.
std::vector<std::filesystem::path> east_asian_font_files() {
    return {"/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
            "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc"};
}

}  // namespace lipout
