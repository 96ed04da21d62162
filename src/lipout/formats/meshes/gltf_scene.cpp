#include <lipout/formats/meshes/gltf_scene.hpp>

#include <lipout/core/error.hpp>
#include <lipout/formats/meshes/gltf_primitive.hpp>
#include <lipout/formats/meshes/model.hpp>
#include <lipout/formats/meshes/surface_names.hpp>

#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <array>
#include <set>
#include <utility>

namespace lipout {
namespace {

constexpr std::size_t most_gltf_instances = 1'000'000;  ///< Of one node.

constexpr std::array gltf_no_translation{0.0, 0.0, 0.0};
constexpr std::array gltf_no_rotation{0.0, 0.0, 0.0, 1.0};
constexpr std::array gltf_no_scale{1.0, 1.0, 1.0};

/// `rotation` is x, y, z and then w.
Mat4 gltf_transform(const double* translation, const double* rotation, const double* scale) {
    const Quat turn{rotation[3], rotation[0], rotation[1], rotation[2]};
    return glm::scale(
        glm::translate(Mat4(1.0), glm::make_vec3(translation)) * mat4_cast(normalize(turn)),
        glm::make_vec3(scale));
}

Mat4 parent_from_node(const Json& node) {
    if (node.contains("matrix")) {
        return glm::make_mat4(node["matrix"].get<std::array<double, 16>>().data());
    }
    return gltf_transform(node.value("translation", gltf_no_translation).data(),
                          node.value("rotation", gltf_no_rotation).data(),
                          node.value("scale", gltf_no_scale).data());
}

/// Those of the default scene, or in a file with no scene all that have no parent.
Json root_nodes(const GltfData& data) {
    const Json& root = data.root();
    if (!member_at(root, "/scenes").empty()) {
        return data.item("scenes", root.value("scene", Json(0U))).value("nodes", Json::array());
    }
    const Json& nodes = member_at(root, "/nodes");
    std::set<std::int64_t> children;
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

const Json& instance_attributes(const Json& node) {
    return member_at(node, "/extensions/EXT_mesh_gpu_instancing/attributes");
}

std::size_t instance_count(const GltfData& data, const Json& node, std::string_view file) {
    const Json& attributes = instance_attributes(node);
    const std::size_t count =
        attributes.empty() ? 1 : data.size_in(data.item("accessors", attributes.front()), "count");
    if (count > most_gltf_instances) {
        fail(file, "has a node with {} instances, but the limit is {}", count, most_gltf_instances);
    }
    return count;
}

}  // namespace

std::vector<GltfMeshNode> mesh_nodes(const GltfData& data, std::string_view file) {
    std::vector<std::pair<Json, GltfMeshNode>> waiting;
    for (const Json& index : root_nodes(data)) {
        waiting.emplace_back(index, GltfMeshNode{});
    }
    std::vector<GltfMeshNode> nodes;
    std::set<const Json*> visited;
    std::size_t triangles = 0;
    for (std::size_t next = 0; next < waiting.size(); ++next) {
        const Json& node = data.item("nodes", waiting[next].first);
        if (!visited.insert(&node).second) {
            fail(file, "reaches node {} twice, but nodes must form a tree",
                 dump_json(waiting[next].first));
        }
        GltfMeshNode placed = waiting[next].second;
        placed.world_from_node *= parent_from_node(node);
        if (const std::string name = node.value("name", ""); surface_for_name(name)) {
            placed.name = name;
        }
        for (const Json& child : member_at(node, "/children")) {
            waiting.emplace_back(child, placed);
        }
        if (!node.contains("mesh")) {
            continue;
        }
        placed.node = &node;
        placed.mesh = &data.item("meshes", node["mesh"]);
        const std::size_t before = triangles;
        const std::size_t copies = instance_count(data, node, file);
        for (const Json& primitive : placed.mesh->at("primitives")) {
            check_triangle_count(file, triangles += copies * declared_triangles(data, primitive));
        }
        if (triangles > before) {
            nodes.push_back(std::move(placed));
        }
    }
    return nodes;
}

std::vector<Mat4> placements_of(GltfData& data, const GltfMeshNode& node, std::string_view file) {
    const Json& attributes = instance_attributes(*node.node);
    const std::size_t count = instance_count(data, *node.node, file);
    const auto numbers = [&](const char* name, const auto& usual) {
        if (attributes.contains(name)) {
            return data.numbers(attributes[name], usual.size(), count);
        }
        std::vector<double> repeated;
        for (std::size_t i = 0; i < count; ++i) {
            repeated.insert(repeated.end(), usual.begin(), usual.end());
        }
        return repeated;
    };
    const std::vector<double> translations = numbers("TRANSLATION", gltf_no_translation);
    const std::vector<double> rotations = numbers("ROTATION", gltf_no_rotation);
    const std::vector<double> scales = numbers("SCALE", gltf_no_scale);
    std::vector<Mat4> placements;
    placements.reserve(count);
    for (std::size_t i = 0; i < count; ++i) {
        placements.push_back(node.world_from_node * gltf_transform(&translations[3 * i],
                                                                   &rotations[4 * i],
                                                                   &scales[3 * i]));
    }
    return placements;
}

std::vector<double> morph_weights(const GltfMeshNode& node) {
    const Json& owner = node.node->contains("weights") ? *node.node : *node.mesh;
    return owner.value("weights", std::vector<double>());
}

}  // namespace lipout
