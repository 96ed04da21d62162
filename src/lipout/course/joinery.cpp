#include <lipout/course/joinery.hpp>

#include <lipout/core/units.hpp>
#include <lipout/course/footprint.hpp>
#include <lipout/mesh/normals.hpp>
#include <lipout/mesh/primitives.hpp>
#include <lipout/shapes/clipping.hpp>

#include <cstdint>
#include <memory>
#include <utility>

namespace lipout {

void BuiltPart::fit(const Mesh& mesh, SurfaceId surface) {
    if (mesh.indices.empty()) {
        return;
    }
    if (pieces.empty() || pieces.back().surface != surface ||
        (!floors.empty() && floors.back()->piece().mesh == pieces.back().mesh)) {
        pieces.push_back(painted_piece(mesh, surface));
    } else {
        pieces.back() = painted_piece(add(*pieces.back().mesh, mesh), surface);
    }
}

void BuiltPart::lay_floor(Mesh mesh, SurfaceId surface, bool buries) {
    if (!mesh.indices.empty()) {
        pieces.push_back(painted_piece(std::move(mesh), surface));
        floors.push_back(std::make_shared<const Floor>(pieces.back(), buries));
    }
}

GroundPiece painted_piece(Mesh mesh, SurfaceId surface) {
    const Box3 bounds = bounds_of(mesh);
    return {std::make_shared<const Mesh>(std::move(mesh)), surface, bounds, true};
}

Color shaded(Color color, double darkness) {
    return blend(color, rgb(0x101828), darkness);
}

void add_face(Mesh& mesh, std::span<const Vec3> corners) {
    Vec3 normal{};
    for (std::size_t i = 2; i < corners.size(); ++i) {
        normal += cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
    }
    if (dot(normal, normal) < 1e-20) {
        return;
    }
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const Vec3 corner : corners) {
        mesh.vertices.push_back({.position = corner, .normal = normalize(normal)});
    }
    for (std::uint32_t i = 2; i < corners.size(); ++i) {
        mesh.indices.insert(mesh.indices.end(), {first, first + i - 1, first + i});
    }
}

void add_face(Mesh& mesh, std::initializer_list<Vec3> corners) {
    add_face(mesh, std::span{corners.begin(), corners.size()});
}

Mesh box_between(Vec3 low, Vec3 high) {
    return translate(scale(cube(1.0), high - low), (low + high) / 2.0);
}

Mat4 stood_at(Vec3 foot, double heading, Vec3 upright) {
    const Vec3 right = normalize(cross(heading_vector(heading), upright));
    return {Vec4{right, 0.0}, Vec4{upright, 0.0}, Vec4{cross(right, upright), 0.0},
            Vec4{foot, 1.0}};
}

Mesh stood_upright(Mesh mesh) {
    return rotate(std::move(mesh), {1.0, 0.0, 0.0}, pi / 2.0);
}

Shapes shapes_of(const Area& area) {
    const auto inside = [&area](const std::vector<Vec2>& points) {
        const Shape ring{traced(points, true, area.smooth)};
        return ring.outer.size() < 3 ? Shapes{} : unite({&ring, 1});
    };
    Shapes shapes = inside(area.outer);
    for (const std::vector<Vec2>& hole : area.holes) {
        shapes = subtract(shapes, inside(hole));
    }
    return shapes;
}

Slab slab_through(std::span<const SlabSection> sections) {
    Mesh top;
    Mesh body;
    const std::size_t last = sections.front().top.size() - 1;
    for (std::size_t i = 1; i < sections.size(); ++i) {
        const SlabSection& near = sections[i - 1];
        const SlabSection& far = sections[i];
        for (std::size_t j = 0; j < last; ++j) {
            add_face(top, {near.top[j], near.top[j + 1], far.top[j + 1], far.top[j]});
            add_face(body, {near.under[j], far.under[j], far.under[j + 1], near.under[j + 1]});
        }
        add_face(body, {near.under[0], near.top[0], far.top[0], far.under[0]});
        add_face(body, {near.top[last], near.under[last], far.under[last], far.top[last]});
    }
    const SlabSection& start = sections.front();
    const SlabSection& end = sections.back();
    for (std::size_t j = 0; j < last; ++j) {
        add_face(body, {start.under[j], start.under[j + 1], start.top[j + 1], start.top[j]});
        add_face(body, {end.top[j], end.top[j + 1], end.under[j + 1], end.under[j]});
    }
    constexpr double crease = 35.0 * unit::degree;
    return {with_creased_normals(top, crease), with_creased_normals(body, crease)};
}

}  // namespace lipout
