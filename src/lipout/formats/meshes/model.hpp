#pragma once

#include <lipout/formats/terrain_file.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lipout {

inline constexpr std::string_view reading_mesh = "Reading the mesh";

struct FileMaterial {
    std::optional<Color> color;
    Shared<Image> texture;
    Vec2f repeats{1.0F, 1.0F};  ///< Of the texture, as uv runs from 0 to 1.
};

/// The triangles of a model that share a material.
struct ModelPart {
    std::string name;
    std::optional<SurfaceId> surface;  ///< That the name means.
    FileMaterial material;
    bool vertex_colors = false;             ///< `FileModel::colors` overrule the material's colour.
    std::vector<std::uint32_t> corners;     ///< Three of `FileModel::positions` for each triangle.
    std::vector<std::uint32_t> uv_corners;  ///< One of `FileModel::uvs` for each corner, or none.
};

/// A mesh file as it stands, in its own axes and units. Every reader of meshes makes one, with
/// finite positions and with indices in range.
struct FileModel {
    std::vector<Vec3> positions;
    std::vector<Color> colors;  ///< One for each position, if any part has vertex colours.
    std::vector<Vec2f> uvs;     ///< (0, 0) is the top left of a texture.
    std::vector<ModelPart> parts;
    UpAxis usual_up = UpAxis::y;  ///< The custom of the format.
    bool fixed_axes = false;      ///< The format lays down both the up axis and metres.
    std::vector<std::string> warnings;

    [[nodiscard]] std::size_t triangle_count() const;
};

/// These throw `Error` if a file with so many is past the limit.
void check_triangle_count(std::string_view file, std::size_t triangles);
void check_vertex_count(std::string_view file, std::uint64_t vertices);

/// The model as ground: in metres, Y up and with normals. Throws `Error` if no triangle has an
/// area.
[[nodiscard]] TerrainFile terrain_from_model(FileModel model, std::string_view file,
                                             const TerrainOptions& options);

}  // namespace lipout
