#pragma once

#include <lipout/formats/terrain_file.hpp>
#include <lipout/os/files.hpp>

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace lipout {

inline constexpr std::size_t largest_ground_file = 2048 * megabyte;

/// A file read from disk, as the readers of ground take it.
class DiskSource {
public:
    /// Adds it, and later each file read beside it, to `files`, which must outlive this.
    DiskSource(std::filesystem::path path, std::size_t most_bytes,
               std::vector<std::filesystem::path>& files)
        : path_(std::move(path)), bytes_(read_file(path_, most_bytes)), files_(files) {
        files.push_back(path_);
    }

    /// Valid for as long as this object is.
    [[nodiscard]] SourceFile file() const {
        return {path_.native(), bytes_,
                [this](std::string_view name) -> std::optional<std::string> {
                    const std::optional<std::filesystem::path> found =
                        find_file(path_.parent_path(), name);
                    if (!found) {
                        return std::nullopt;
                    }
                    files_.push_back(*found);
                    return read_file(*found, largest_ground_file);
                }};
    }

private:
    std::filesystem::path path_;
    std::string bytes_;
    std::vector<std::filesystem::path>& files_;
};

}  // namespace lipout
