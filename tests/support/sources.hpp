#pragma once

#include <lipout/formats/terrain_file.hpp>
#include <support/files.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <filesystem>
#include <functional>
#include <initializer_list>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace lipout {

using NamedFiles = std::map<std::string, std::string, std::less<>>;

/// Reads `bytes` as a file called `name` that has `others` beside it.
[[nodiscard]] inline TerrainFile terrain_of(std::string_view name, std::string_view bytes,
                                            const TerrainOptions& options = {},
                                            const NamedFiles& others = {}) {
    const auto beside = [&](std::string_view other) {
        return others.contains(other) ? std::optional(others.find(other)->second) : std::nullopt;
    };
    return parse_terrain({name, bytes, beside}, options);
}

/// The file at `path` and all others in its folder.
[[nodiscard]] inline NamedFiles folder_of(const std::filesystem::path& path) {
    NamedFiles files;
    for (const auto& entry : std::filesystem::directory_iterator(path.parent_path())) {
        if (entry.is_regular_file()) {
            files[entry.path().filename().string()] = contents_of(entry.path());
        }
    }
    return files;
}

/// The numbers as a binary file holds them.
template <typename Number>
[[nodiscard]] std::string bytes_of(std::initializer_list<Number> numbers,
                                   std::endian order = std::endian::little) {
    std::string bytes;
    for (const Number number : numbers) {
        auto each = std::bit_cast<std::array<char, sizeof(Number)>>(number);
        if (order != std::endian::native) {
            std::reverse(each.begin(), each.end());
        }
        bytes.append(each.begin(), each.end());
    }
    return bytes;
}

}  // namespace lipout
