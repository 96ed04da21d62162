#include <lipout/formats/meshes/gltf.hpp>

#include <lipout/core/error.hpp>
#include <lipout/formats/meshes/gltf_primitive.hpp>
#include <lipout/formats/meshes/gltf_scene.hpp>
#include <lipout/formats/meshes/materials.hpp>
#include <lipout/formats/meshes/surface_names.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/text/strings.hpp>

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <span>
#include <tuple>
#include <utility>

namespace lipout {
namespace {

/// Those that are honoured.
constexpr std::string_view gltf_extensions =
    "EXT_mesh_gpu_instancing KHR_draco_mesh_compression KHR_mesh_quantization "
    "KHR_texture_transform";

/// Whether the ground has the same shape and surfaces without the extension.
bool changes_only_the_look(std::string_view extension) {
    constexpr std::array signs{"_materials_", "_texture_", "_lights_", "_techniques_"};
    return std::ranges::any_of(signs, [extension](std::string_view sign) {
        return (extension.starts_with("KHR") || extension.starts_with("EXT")) &&
               extension.substr(3).starts_with(sign);
    });
}

void check_required_extensions(const Json& root, std::string_view file,
                               std::vector<std::string>& warnings) {
    for (const Json& entry : member_at(root, "/extensionsRequired")) {
        const auto& name = entry.get_ref<const std::string&>();
        if (is_among(name, gltf_extensions)) {
            continue;
        }
        if (name.ends_with("_meshopt_compression")) {
            fail(file, "is packed with {}; export it plain or with Draco", excerpt(name));
        }
        if (!changes_only_the_look(name)) {
            fail(file, "requires the extension {}, which Lipout lacks; export it without that",
                 excerpt(name, 60));
        }
        warnings.push_back(fmt::format(
            "the extension {} is not read, so the ground may look different", excerpt(name, 60)));
    }
}

bool has_palette(const Json& root) {
    std::vector<std::string> names;
    for (const Json& material : member_at(root, "/materials")) {
        names.push_back(material.value("name", ""));
    }
    return is_palette(names);
}

/// Moves texture coordinates as KHR_texture_transform says.
void transform_uvs(const Json& transform, std::span<Vec2f> uvs) {
    const Vec2 offset = glm::make_vec2(transform.value("offset", std::array{0.0, 0.0}).data());
    const Vec2 scale = glm::make_vec2(transform.value("scale", std::array{1.0, 1.0}).data());
    const double angle = transform.value("rotation", 0.0);
    const Vec2 along_u = scale.x * Vec2(std::cos(angle), -std::sin(angle));
    const Vec2 along_v = scale.y * Vec2(std::sin(angle), std::cos(angle));
    for (Vec2f& uv : uvs) {
        uv = offset + double{uv.x} * along_u + double{uv.y} * along_v;
    }
}

class GltfReader {
public:
    explicit GltfReader(const SourceFile& file)
        : file_(file),
          data_(file),
          textures_(file, model_.warnings),
          is_palette_(has_palette(data_.root())) {}

    FileModel read(const Progress& progress) && {
        check_required_extensions(data_.root(), file_.name, model_.warnings);
        const std::vector<GltfMeshNode> nodes = mesh_nodes(data_, file_.name);
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            report_progress(progress, reading_mesh,
                            static_cast<double>(i) / static_cast<double>(nodes.size()));
            const std::vector<Mat4> placements = placements_of(data_, nodes[i], file_.name);
            for (const Json& primitive : nodes[i].mesh->at("primitives")) {
                if (declared_triangles(data_, primitive) > 0) {
                    add_primitive(nodes[i], primitive, placements);
                }
            }
        }
        if (std::ranges::any_of(
                nodes, [](const GltfMeshNode& each) { return each.node->contains("skin"); })) {
            model_.warnings.emplace_back("bones are not read, so a mesh with a skin is not posed");
        }
        model_.fixed_axes = true;
        return std::move(model_);
    }

private:
    Shared<Image> texture_of(const Json& use) {
        if (!use.contains("index") || !data_.item("textures", use["index"]).contains("source")) {
            return {};
        }
        const Json& source = data_.item("textures", use["index"])["source"];
        const Json& image = data_.item("images", source);
        const std::string name = "image " + dump_json(source);
        if (!image.contains("uri")) {
            return textures_.from_bytes(name, data_.view_bytes(image.at("bufferView")));
        }
        const auto& uri = image["uri"].get_ref<const std::string&>();
        const std::optional<std::string> bytes = GltfData::inline_bytes(uri);
        return bytes ? textures_.from_bytes(name, *bytes)
                     : textures_.from_file(GltfData::path_in(uri));
    }

    /// One part serves all primitives that look and play alike.
    ModelPart& part_for(const GltfMeshNode& node, const Json& source, const Json& material,
                        const GltfPrimitive& primitive) {
        std::string name = material.value("name", "");
        std::optional<SurfaceId> surface = is_palette_ ? std::nullopt : surface_for_name(name);
        if (!surface && !node.name.empty()) {
            name = node.name;
            surface = surface_for_name(name);
        }
        const bool vertex_colors = !primitive.colors.empty();
        const auto [entry, is_new] = part_numbers_.try_emplace(
            {whole_number(source, "material", -1), surface, vertex_colors, !primitive.uvs.empty()},
            model_.parts.size());
        if (is_new) {
            const Json& pbr = member_at(material, "/pbrMetallicRoughness");
            ModelPart part{.name = name, .surface = surface, .vertex_colors = vertex_colors};
            part.material.texture = texture_of(member_at(pbr, "/baseColorTexture"));
            if (pbr.contains("baseColorFactor")) {
                part.material.color = color_from_linear(base_color(material));
            }
            model_.parts.push_back(std::move(part));
        }
        return model_.parts[entry->second];
    }

    static Vec3 base_color(const Json& material) {
        const Json& pbr = member_at(material, "/pbrMetallicRoughness");
        return glm::make_vec3(pbr.value("baseColorFactor", std::array{1.0, 1.0, 1.0}).data());
    }

    /// Adds to the positions each morph target's share.
    void morph(const Json& targets, std::span<const double> weights,
               std::vector<double>& positions) {
        for (std::size_t i = 0; i < std::min(weights.size(), targets.size()); ++i) {
            if (weights[i] == 0.0 || !targets.at(i).contains("POSITION")) {
                continue;
            }
            // A target costs as much as a copy of the vertices.
            check_vertex_count(file_.name, morphed_vertices_ += positions.size() / 3);
            const std::vector<double> offsets =
                data_.numbers(targets[i]["POSITION"], 3, positions.size() / 3);
            for (std::size_t k = 0; k < positions.size(); ++k) {
                positions[k] += weights[i] * offsets[k];
            }
        }
    }

    /// Returns the index of the first.
    std::uint32_t add_vertices(const GltfPrimitive& primitive, const Mat4& world_from_mesh,
                               Vec3 tint) {
        const auto first = static_cast<std::uint32_t>(model_.positions.size());
        for (std::size_t i = 0; i < primitive.positions.size(); i += 3) {
            model_.positions.emplace_back(world_from_mesh *
                                          Vec4(glm::make_vec3(&primitive.positions[i]), 1.0));
            if (!is_finite(model_.positions.back())) {
                fail(file_.name, "has a vertex that is not three finite numbers");
            }
        }
        model_.colors.resize(model_.positions.size());
        for (std::size_t i = 0; i < primitive.colors.size(); i += 3) {
            model_.colors[first + i / 3] =
                color_from_linear(tint * glm::make_vec3(&primitive.colors[i]));
        }
        return first;
    }

    void add_primitive(const GltfMeshNode& node, const Json& source,
                       std::span<const Mat4> placements) {
        const Json material = source.contains("material")
                                  ? data_.item("materials", source["material"])
                                  : Json::object();
        const Json& texture_use = member_at(material, "/pbrMetallicRoughness/baseColorTexture");
        const Json& uv_transform = member_at(texture_use, "/extensions/KHR_texture_transform");
        const std::int64_t uv_set =
            whole_number(uv_transform, "texCoord", whole_number(texture_use, "texCoord", 0));
        GltfPrimitive primitive = read_primitive(
            data_, source, texture_use.empty() ? "" : fmt::format("TEXCOORD_{}", uv_set),
            file_.name);
        check_vertex_count(file_.name,
                           model_.positions.size() +
                               std::uint64_t{placements.size()} * (primitive.positions.size() / 3));
        morph(member_at(source, "/targets"), morph_weights(node), primitive.positions);

        const auto first_uv = static_cast<std::uint32_t>(model_.uvs.size());
        for (std::size_t i = 0; i < primitive.uvs.size(); i += 2) {
            model_.uvs.emplace_back(primitive.uvs[i], primitive.uvs[i + 1]);
        }
        transform_uvs(uv_transform, std::span(model_.uvs).subspan(first_uv));

        ModelPart& part = part_for(node, source, material, primitive);
        const Vec3 tint = base_color(material);
        for (const Mat4& placement : placements) {
            const std::uint32_t first = add_vertices(primitive, placement, tint);
            for (const std::uint32_t corner : primitive.corners) {
                part.corners.push_back(first + corner);
                if (!primitive.uvs.empty()) {
                    part.uv_corners.push_back(first_uv + corner);
                }
            }
        }
    }

    const SourceFile& file_;
    GltfData data_;
    FileModel model_;
    Textures textures_;
    bool is_palette_;
    std::size_t morphed_vertices_ = 0;
    std::map<std::tuple<std::int64_t, std::optional<SurfaceId>, bool, bool>, std::size_t>
        part_numbers_;
};

}  // namespace

FileModel parse_gltf(const SourceFile& file, const Progress& progress) {
    try {
        return GltfReader(file).read(progress);
    } catch (const Json::exception& error) {
        fail(file.name, "is not valid glTF: {}", json_complaint(error));
    }
}

}  // namespace lipout
