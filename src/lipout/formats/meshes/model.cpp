#include <lipout/formats/meshes/model.hpp>

#include <lipout/core/error.hpp>
#include <lipout/formats/meshes/shading.hpp>
#include <lipout/formats/meshes/surface_names.hpp>
#include <lipout/formats/meshes/up_axis.hpp>
#include <lipout/formats/text/encoding.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace lipout {
namespace {

/// Further out than this, floats are more than half a millimetre apart.
constexpr double furthest_exact = 8192.0;

/// Metres. Doubles are 0.1 mm apart there, and a course file holds no origin beyond it.
constexpr double furthest_mesh = 1e12;

/// Turns the positions Y up and into metres, and returns their box.
Box3 stand_upright(FileModel& model, UpAxis up_axis, double scale) {
    for (Vec3& position : model.positions) {
        position =
            scale * (up_axis == UpAxis::z ? Vec3(position.x, position.z, -position.y) : position);
    }
    Box3 box;
    for (const ModelPart& part : model.parts) {
        for (const std::uint32_t corner : part.corners) {
            box.add(model.positions[corner]);
        }
    }
    return box;
}

/// Whole metres near the middle of `box`, along each axis on which it lies too far out.
Vec3 local_origin(const Box3& box) {
    Vec3 origin{};
    for (int axis = 0; axis < 3; ++axis) {
        const double middle = box.centre()[axis];
        const double half = box.size()[axis] / 2.0;
        if (std::abs(middle) + half > furthest_exact && std::abs(middle) > half) {
            origin[axis] = std::round(middle);
        }
    }
    return origin;
}

UpAxis choose_up_axis(const FileModel& model, std::vector<std::string>& assumptions) {
    if (model.fixed_axes) {
        return model.usual_up;
    }
    const std::optional<UpAxis> evident = evident_up_axis(model);
    const UpAxis axis = evident.value_or(model.usual_up);
    assumptions.push_back(
        fmt::format("{} is up, {} (--up changes it)", axis == UpAxis::y ? 'Y' : 'Z',
                    evident ? "by the shape of the mesh" : "by the custom of the format"));
    return axis;
}

/// The pale grey that modelling programs give to what nobody has coloured.
bool is_unpainted(Color color) {
    return color.red >= 150 && color.red == color.green && color.red == color.blue;
}

/// Drops colours that only hide the grass, and textures that cannot be laid.
void tidy_materials(FileModel& model) {
    std::erase_if(model.parts, [](const ModelPart& part) { return part.corners.empty(); });
    const bool painted = !std::ranges::all_of(model.colors, is_unpainted);
    for (ModelPart& part : model.parts) {
        FileMaterial& material = part.material;
        part.vertex_colors = part.vertex_colors && painted;
        if (!material.texture || part.uv_corners.size() != part.corners.size()) {
            material.texture = {};
            part.uv_corners.clear();
        }
        if (material.color && is_unpainted(*material.color) && !material.texture &&
            (model.parts.size() == 1 || part.surface)) {
            material.color.reset();
        }
    }
    for (Vec2f& uv : model.uvs) {
        uv = std::isfinite(uv.x + uv.y) ? uv : Vec2f{};
    }
}

/// A modeller who meant a putting green learns why there is none.
void note_green_as_color(const FileModel& model, std::vector<std::string>& assumptions) {
    const auto part = std::ranges::find_if(model.parts, [](const ModelPart& each) {
        return !each.surface && mentions_green(each.name);
    });
    if (part != model.parts.end()) {
        assumptions.push_back(
            fmt::format(R"(the green of "{}" is a colour ("putting_green" names the surface))",
                        excerpt(part->name)));
    }
}

}  // namespace

std::size_t FileModel::triangle_count() const {
    std::size_t count = 0;
    for (const ModelPart& part : parts) {
        count += part.corners.size() / 3;
    }
    return count;
}

void check_triangle_count(std::string_view file, std::size_t triangles) {
    if (triangles > most_triangles) {
        fail(file, "has more than the limit of {} million triangles", most_triangles / 1'000'000);
    }
}

void check_vertex_count(std::string_view file, std::uint64_t vertices) {
    if (vertices > 3 * most_triangles) {
        fail(file, "has more vertices than the limit of {} million triangles can use",
             most_triangles / 1'000'000);
    }
}

TerrainFile terrain_from_model(FileModel model, std::string_view file,
                               const TerrainOptions& options) {
    TerrainFile result{.warnings = std::move(model.warnings)};
    TerrainFacts& facts = result.facts;
    facts.triangles = model.triangle_count();
    if (facts.triangles == 0) {
        fail(file, "holds no faces, but a mesh was expected");
    }
    facts.up = options.up ? *options.up : choose_up_axis(model, facts.assumptions);
    if (options.cell_size || options.height || options.crop) {
        result.warnings.emplace_back(
            "--cell-size, --height and --crop are for height maps, and do nothing to a mesh");
    }
    if (!options.scale && !model.fixed_axes) {
        facts.assumptions.emplace_back("one unit is one metre (--scale changes it)");
    }

    const Box3 box = stand_upright(model, *facts.up, options.scale.value_or(1.0));
    facts.size = box.size();
    check_ground_size(file, facts.size);
    if (const double reach = std::max(length(box.low), length(box.high)); reach > furthest_mesh) {
        fail(file, "lies more than {:g} m from its origin, which is the limit", furthest_mesh);
    }
    result.terrain.origin = local_origin(box);
    tidy_materials(model);
    note_green_as_color(model, facts.assumptions);
    result.terrain.parts = shaded_parts(std::move(model), result.terrain.origin);
    if (result.terrain.parts.empty()) {
        fail(file, "has no face with an area, so there is no ground to play on");
    }
    return result;
}

}  // namespace lipout
