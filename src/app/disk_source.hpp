#pragma once

#include <lipout/formats/terrain_file.hpp>
#include <lipout/os/files.hpp>

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lipout {

inline constexpr std::size_t largest_ground_file = 2048 * megabyte;

/// A file read from disk, as the readers of ground take it.
class DiskSource {
public:
    /// Adds it, and later each file read beside it, to `files`, which must outlive this.
    DiskSource(const std::filesystem::path& path, std::size_t most_bytes,
               std::vector<std::filesystem::path>& files);

    /// Valid for as long as this object is.
    [[nodiscard]] SourceFile file() const;

private:
    [[nodiscard]] std::optional<std::string> read_beside(std::string_view name) const;

    std::string path_;
    std::string bytes_;
    std::vector<std::filesystem::path>& files_;
};

}  // namespace lipout
