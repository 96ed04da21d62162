#include <lipout/formats/meshes/gltf_primitive.hpp>

#include <lipout/core/error.hpp>
#include <lipout/formats/meshes/model.hpp>

#include <draco/compression/decode.h>

#include <algorithm>
#include <array>

namespace lipout {
namespace {

constexpr int gltf_triangles = 4;
constexpr int gltf_strip = 5;
constexpr int gltf_fan = 6;

std::vector<double> draco_numbers(const draco::Mesh& mesh, const Json& attributes,
                                  const std::string& name, int width) {
    const draco::PointAttribute* attribute =
        attributes.contains(name) ? mesh.GetAttributeByUniqueId(
                                        static_cast<std::uint32_t>(whole_number(attributes[name])))
                                  : nullptr;
    std::vector<double> numbers(attribute == nullptr ? 0 : std::size_t{mesh.num_points()} * width);
    for (std::uint32_t point = 0; std::size_t{point} * width < numbers.size(); ++point) {
        attribute->ConvertValue(attribute->mapped_index(draco::PointIndex(point)),
                                static_cast<std::int8_t>(width),
                                &numbers[std::size_t{point} * width]);
    }
    return numbers;
}

GltfPrimitive unpack_draco(GltfData& data, const Json& packing, const std::string& uv_attribute,
                           std::string_view file) {
    const std::string_view bytes = data.view_bytes(packing.at("bufferView"));
    draco::DecoderBuffer buffer;
    buffer.Init(bytes.data(), bytes.size());
    const auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
    if (!decoded.ok()) {
        fail(file, "has a damaged Draco mesh: {}", decoded.status().error_msg());
    }
    const draco::Mesh& mesh = *decoded.value();
    check_vertex_count(file, mesh.num_points());
    const Json& attributes = packing.at("attributes");
    GltfPrimitive result{.positions = draco_numbers(mesh, attributes, "POSITION", 3),
                         .colors = draco_numbers(mesh, attributes, "COLOR_0", 3),
                         .uvs = draco_numbers(mesh, attributes, uv_attribute, 2)};
    for (std::uint32_t face = 0; face < mesh.num_faces(); ++face) {
        for (const draco::PointIndex& corner : mesh.face(draco::FaceIndex(face))) {
            result.corners.push_back(corner.value());
        }
    }
    return result;
}

GltfPrimitive read_plain_primitive(GltfData& data, const Json& primitive,
                                   const std::string& uv_attribute) {
    const Json& attributes = primitive.at("attributes");
    const auto numbers = [&](const std::string& name, std::size_t width) {
        return attributes.contains(name) ? data.numbers(attributes[name], width)
                                         : std::vector<double>();
    };
    GltfPrimitive result{numbers("POSITION", 3), numbers("COLOR_0", 3), numbers(uv_attribute, 2)};
    const bool indexed = primitive.contains("indices");
    const std::vector<double> indices =
        indexed ? data.numbers(primitive["indices"], 1) : std::vector<double>();

    const std::int64_t mode = whole_number(primitive, "mode", gltf_triangles);
    const std::size_t triangles = declared_triangles(data, primitive);
    result.corners.reserve(3 * triangles);
    for (std::size_t i = 0; i < triangles; ++i) {
        using Places = std::array<std::size_t, 3>;
        const Places places = mode == gltf_strip ? Places{i, i + 1 + i % 2, i + 2 - i % 2}
                              : mode == gltf_fan ? Places{0, i + 1, i + 2}
                                                 : Places{3 * i, 3 * i + 1, 3 * i + 2};
        for (const std::size_t place : places) {
            const double index = indexed ? indices[place] : static_cast<double>(place);
            result.corners.push_back(index >= 0.0 && index < UINT32_MAX
                                         ? static_cast<std::uint32_t>(index)
                                         : UINT32_MAX);
        }
    }
    return result;
}

}  // namespace

std::size_t declared_triangles(const GltfData& data, const Json& primitive) {
    const std::int64_t mode = whole_number(primitive, "mode", gltf_triangles);
    if (mode < gltf_triangles || !primitive.at("attributes").contains("POSITION")) {
        return 0;
    }
    const Json& accessor =
        primitive.contains("indices") ? primitive["indices"] : primitive["attributes"]["POSITION"];
    const std::size_t count = data.size_in(data.item("accessors", accessor), "count");
    return mode == gltf_strip || mode == gltf_fan ? std::max<std::size_t>(count, 2) - 2 : count / 3;
}

GltfPrimitive read_primitive(GltfData& data, const Json& primitive, const std::string& uv_attribute,
                             std::string_view file) {
    const Json::json_pointer packing("/extensions/KHR_draco_mesh_compression");
    GltfPrimitive result = primitive.contains(packing)
                               ? unpack_draco(data, primitive[packing], uv_attribute, file)
                               : read_plain_primitive(data, primitive, uv_attribute);
    const std::size_t vertices = result.positions.size() / 3;
    for (const std::uint32_t corner : result.corners) {
        if (corner >= vertices) {
            fail(file, "a triangle names vertex {}, but its mesh has {}", corner, vertices);
        }
    }
    if ((!result.colors.empty() && result.colors.size() != 3 * vertices) ||
        (!result.uvs.empty() && result.uvs.size() != 2 * vertices)) {
        fail(file, "has a mesh whose attributes differ in length");
    }
    return result;
}

}  // namespace lipout
