#pragma once

#include <lipout/formats/meshes/gltf_data.hpp>

#include <string>
#include <vector>

namespace lipout {

/// The numbers of one primitive of a glTF mesh, in its node's space.
struct GltfPrimitive {
    std::vector<double> positions;       ///< Three for each vertex.
    std::vector<double> colors;          ///< Three for each vertex, linear, or none.
    std::vector<double> uvs;             ///< Two for each vertex, or none.
    std::vector<std::uint32_t> corners;  ///< Three vertices for each triangle.
};

/// How many triangles a primitive says it has, without reading them. Points and lines have none.
[[nodiscard]] std::size_t declared_triangles(const GltfData& data, const Json& primitive);

/// Reads triangles, a strip or a fan, plain or packed by Draco. `uv_attribute` is such as
/// "TEXCOORD_0". Throws as `GltfData` does.
[[nodiscard]] GltfPrimitive read_primitive(GltfData& data, const Json& primitive,
                                           const std::string& uv_attribute, std::string_view file);

}  // namespace lipout
