#pragma once

#include <lipout/formats/meshes/model.hpp>

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace lipout {

inline constexpr int most_texture_pixels_a_side = 8192;
inline constexpr std::size_t most_texture_pixels = std::size_t{1} << 28;  ///< In one model.

/// From channels that run from 0 to 1.
[[nodiscard]] Color color_from_srgb(Vec3 channels);
[[nodiscard]] Color color_from_linear(Vec3 channels);

/// Decodes each texture of a model once. One that is missing, broken or past a limit is null, with
/// a warning.
class Textures {
public:
    Textures(const SourceFile& file, std::vector<std::string>& warnings)
        : file_(file), warnings_(warnings) {}

    [[nodiscard]] Shared<Image> from_file(const std::string& path);
    [[nodiscard]] Shared<Image> from_bytes(const std::string& name, std::string_view bytes);

private:
    const SourceFile& file_;
    std::vector<std::string>& warnings_;
    std::map<std::string, Shared<Image>> known_;
    std::uint64_t pixels_ = 0;  ///< Of all that were tried.
};

using Materials = std::map<std::string, FileMaterial, std::less<>>;

/// Adds the materials of the text of a Wavefront MTL file. What it cannot read it passes over.
void parse_mtl(std::string_view bytes, Textures& textures, Materials& materials);

}  // namespace lipout
