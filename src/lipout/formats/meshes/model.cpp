#include <lipout/formats/meshes/model.hpp>

#include <lipout/core/error.hpp>
#include <lipout/formats/meshes/shading.hpp>

#include <algorithm>
#include <utility>

namespace lipout {
namespace {

/// Further out than this, floats are more than half a millimetre apart.
constexpr double furthest_exact = 8192.0;
constexpr double widest_ground = 2e6;  // Metres.

/// Turns the positions Y up and into metres, and returns their box.
Box3 stand_upright(Model& model, UpAxis up_axis, double scale) {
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

}  // namespace

std::size_t Model::triangle_count() const {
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

TerrainFile terrain_from_model(Model model, std::string_view file, const TerrainOptions& options) {
    TerrainFile result{.warnings = std::move(model.warnings)};
    TerrainFacts& facts = result.facts;
    facts.triangles = model.triangle_count();
    if (facts.triangles == 0) {
        fail(file, "holds no faces, but a mesh was expected");
    }
    facts.up = options.up.value_or(model.usual_up);
    if (!options.scale) {
        facts.assumptions.emplace_back("one unit is one metre (--scale changes it)");
    }

    const Box3 box = stand_upright(model, *facts.up, options.scale.value_or(1.0));
    facts.size = box.size();
    const double across = std::max({facts.size.x, facts.size.y, facts.size.z});
    if (!is_finite(box.centre()) || !(across <= widest_ground)) {
        fail(file, "is {:.4g} m across, but the limit is {:g} km; --scale shrinks it", across,
             widest_ground / 1000.0);
    }
    result.terrain.origin = local_origin(box);
    result.terrain.parts = shaded_parts(std::move(model), result.terrain.origin);
    if (result.terrain.parts.empty()) {
        fail(file, "has no face with an area, so there is no ground to play on");
    }
    return result;
}

}  // namespace lipout
