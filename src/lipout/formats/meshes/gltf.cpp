#include <lipout/formats/meshes/gltf.hpp>

#include <lipout/core/error.hpp>
#include <lipout/formats/meshes/gltf_primitive.hpp>
#include <lipout/formats/meshes/materials.hpp>

#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <array>
#include <cmath>
#include <map>
#include <set>
#include <span>
#include <tuple>
#include <utility>

namespace lipout {
namespace {

/// The member at a path such as "/extensions/KHR_texture_transform"; an empty object if none is.
Json member_at(const Json& object, const std::string& path) {
    const Json::json_pointer pointer(path);
    return object.contains(pointer) ? object[pointer] : Json::object();
}

Mat4 parent_from_node(const Json& node) {
    if (node.contains("matrix")) {
        return glm::make_mat4(node["matrix"].get<std::array<double, 16>>().data());
    }
    const auto [x, y, z, w] = node.value("rotation", std::array{0.0, 0.0, 0.0, 1.0});
    const Vec3 offset = glm::make_vec3(node.value("translation", std::array{0.0, 0.0, 0.0}).data());
    const Vec3 scale = glm::make_vec3(node.value("scale", std::array{1.0, 1.0, 1.0}).data());
    return glm::scale(glm::translate(Mat4(1.0), offset) * mat4_cast(normalize(Quat(w, x, y, z))),
                      scale);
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
        : file_(file), data_(file), textures_(file, model_.warnings) {}

    FileModel read(const Progress& progress) && {
        for (const Json& name : member_at(data_.root(), "/extensionsRequired")) {
            if (name == "EXT_meshopt_compression" || name == "KHR_meshopt_compression") {
                fail(file_.name, "is packed with {}; export it plain or with Draco",
                     name.get<std::string>());
            }
        }
        const std::vector<Instance> instances = scene_instances();
        for (std::size_t i = 0; i < instances.size(); ++i) {
            report_progress(progress, reading_mesh,
                            static_cast<double>(i) / static_cast<double>(instances.size()));
            add_instance(instances[i]);
        }
        model_.fixed_axes = true;
        return std::move(model_);
    }

private:
    /// A primitive where one node puts it.
    struct Instance {
        const Json* primitive = nullptr;
        Mat4 world_from_node{1.0};
        std::string name;  ///< Of the nearest node up the tree that names a surface, if one does.
    };

    /// Those of the default scene, or in a file with no scene all that have no parent.
    [[nodiscard]] Json root_nodes() const {
        const Json& root = data_.root();
        if (!member_at(root, "/scenes").empty()) {
            return data_.item("scenes", root.value("scene", Json(0U)))
                .value("nodes", Json::array());
        }
        const Json nodes = member_at(root, "/nodes");
        std::set<std::size_t> children;
        for (const Json& node : nodes) {
            for (const Json& child : member_at(node, "/children")) {
                children.insert(whole_number(child));
            }
        }
        Json roots = Json::array();
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            if (!children.contains(i)) {
                roots.push_back(i);
            }
        }
        return roots;
    }

    /// Counts the triangles against the limit before any is read.
    [[nodiscard]] std::vector<Instance> scene_instances() const {
        std::vector<std::pair<Json, Instance>> waiting;
        for (const Json& index : root_nodes()) {
            waiting.emplace_back(index, Instance{});
        }
        std::vector<Instance> instances;
        std::set<const Json*> visited;
        std::size_t triangles = 0;
        for (std::size_t next = 0; next < waiting.size(); ++next) {
            const Json& node = data_.item("nodes", waiting[next].first);
            if (!visited.insert(&node).second) {
                fail(file_.name, "reaches node {} twice, but nodes must form a tree",
                     dump_json(waiting[next].first));
            }
            Instance instance = waiting[next].second;
            instance.world_from_node *= parent_from_node(node);
            if (const std::string name = node.value("name", ""); surface_for_name(name)) {
                instance.name = name;
            }
            for (const Json& child : member_at(node, "/children")) {
                waiting.emplace_back(child, instance);
            }
            if (!node.contains("mesh")) {
                continue;
            }
            for (const Json& primitive : data_.item("meshes", node["mesh"]).at("primitives")) {
                if (const std::size_t count = declared_triangles(data_, primitive); count > 0) {
                    check_triangle_count(file_.name, triangles += count);
                    instance.primitive = &primitive;
                    instances.push_back(instance);
                }
            }
        }
        return instances;
    }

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

    /// One part serves all instances that look and play alike.
    ModelPart& part_for(const Instance& instance, const Json& material, bool vertex_colors,
                        bool has_uvs) {
        const std::string material_name = material.value("name", "");
        const std::string name = instance.name.empty() || surface_for_name(material_name)
                                     ? material_name
                                     : instance.name;
        const auto [entry, is_new] =
            part_numbers_.try_emplace({whole_number(*instance.primitive, "material", -1),
                                       surface_for_name(name), vertex_colors, has_uvs},
                                      model_.parts.size());
        if (is_new) {
            const Json pbr = member_at(material, "/pbrMetallicRoughness");
            ModelPart part{.name = name, .vertex_colors = vertex_colors};
            part.material.texture = texture_of(member_at(pbr, "/baseColorTexture"));
            if (pbr.contains("baseColorFactor")) {
                part.material.color = color_from_linear(base_color(material));
            }
            model_.parts.push_back(std::move(part));
        }
        return model_.parts[entry->second];
    }

    static Vec3 base_color(const Json& material) {
        const Json pbr = member_at(material, "/pbrMetallicRoughness");
        return glm::make_vec3(pbr.value("baseColorFactor", std::array{1.0, 1.0, 1.0}).data());
    }

    void add_instance(const Instance& instance) {
        const Json& source = *instance.primitive;
        const Json material = source.contains("material")
                                  ? data_.item("materials", source["material"])
                                  : Json::object();
        const Json texture_use = member_at(material, "/pbrMetallicRoughness/baseColorTexture");
        const GltfPrimitive primitive = read_primitive(
            data_, source,
            texture_use.empty()
                ? ""
                : fmt::format("TEXCOORD_{}", whole_number(texture_use, "texCoord", 0)),
            file_.name);

        const auto first = static_cast<std::uint32_t>(model_.positions.size());
        const auto first_uv = static_cast<std::uint32_t>(model_.uvs.size());
        check_vertex_count(file_.name, first + primitive.positions.size() / 3);
        for (std::size_t i = 0; i < primitive.positions.size(); i += 3) {
            model_.positions.emplace_back(instance.world_from_node *
                                          Vec4(glm::make_vec3(&primitive.positions[i]), 1.0));
            if (!is_finite(model_.positions.back())) {
                fail(file_.name, "has a vertex that is not three finite numbers");
            }
        }
        const Vec3 tint = base_color(material);
        model_.colors.resize(model_.positions.size());
        for (std::size_t i = 0; i < primitive.colors.size(); i += 3) {
            model_.colors[first + i / 3] =
                color_from_linear(tint * glm::make_vec3(&primitive.colors[i]));
        }
        for (std::size_t i = 0; i < primitive.uvs.size(); i += 2) {
            model_.uvs.emplace_back(primitive.uvs[i], primitive.uvs[i + 1]);
        }
        transform_uvs(member_at(texture_use, "/extensions/KHR_texture_transform"),
                      std::span(model_.uvs).subspan(first_uv));

        ModelPart& part =
            part_for(instance, material, !primitive.colors.empty(), !primitive.uvs.empty());
        for (const std::uint32_t corner : primitive.corners) {
            part.corners.push_back(first + corner);
            if (!primitive.uvs.empty()) {
                part.uv_corners.push_back(first_uv + corner);
            }
        }
    }

    const SourceFile& file_;
    GltfData data_;
    FileModel model_;
    Textures textures_;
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
