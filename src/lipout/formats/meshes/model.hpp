#pragma once

#include <lipout/formats/terrain_file.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lipout {

/// The triangles of a model that share a material.
struct ModelPart {
    std::string name;
    std::optional<Color> color;
    Shared<Image> texture;
    std::vector<std::uint32_t> corners;     ///< Three of `Model::positions` for each triangle.
    std::vector<std::uint32_t> uv_corners;  ///< One of `Model::uvs` for each corner, or none.
};

/// A mesh file as it stands, in its own axes and units. Every reader of meshes makes one, with
/// finite positions and with indices in range.
struct Model {
    std::vector<Vec3> positions;
    std::vector<Color> colors;  ///< One for each position, or none.
    std::vector<Vec2f> uvs;     ///< (0, 0) is the top left of a texture.
    std::vector<ModelPart> parts;
    UpAxis usual_up = UpAxis::y;  ///< The custom of the format.
    std::vector<std::string> warnings;

    [[nodiscard]] std::size_t triangle_count() const;
};

/// Throws `Error` if a file with so many triangles is past the limit.
void check_triangle_count(std::string_view file, std::size_t triangles);

/// The model as ground: in metres, Y up, with normals, and with the surfaces that its names choose.
/// Throws `Error` if no triangle has an area.
[[nodiscard]] TerrainFile terrain_from_model(Model model, std::string_view file,
                                             const TerrainOptions& options);

}  // namespace lipout
