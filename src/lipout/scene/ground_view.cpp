#include <lipout/scene/ground_view.hpp>

#include <lipout/course/terrain.hpp>
#include <lipout/scene/ground_material.hpp>
#include <lipout/scene/lighting.hpp>
#include <lipout/scene/rims.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <utility>

namespace lipout {
namespace {

/// The triangles of a chunk that can shade anything: those turned from the sun, and those that
/// hang over something. Most ground has none. A coarse chunk is moved away from the sun by its
/// error, so that it does not shade the finer ground that it stands for.
Mesh ground_caster(const Chunk& chunk, const BakedCourse& course, bool built) {
    const Mesh& mesh = *chunk.mesh;
    const Vec3 sun = sun_over(course);
    const Vec3 setback = -3.0 * chunk.error * sun;
    const bool may_overhang = built || (course.course.terrain && !course.course.terrain->field);
    const double reach = length(course.bounds.size());
    Mesh caster;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const auto corner = [&](std::size_t k) {
            return Vec3{mesh.vertices[mesh.indices[i + k]].position} + setback;
        };
        const Vec3 centre = (corner(0) + corner(1) + corner(2)) / 3.0;
        if (dot(cross(corner(1) - corner(0), corner(2) - corner(0)), sun) < 0.0 ||
            (may_overhang && course.world.raycast(centre - 0.01 * sun, centre - reach * sun))) {
            for (std::size_t k = 0; k < 3; ++k) {
                caster.indices.push_back(static_cast<std::uint32_t>(caster.vertices.size()));
                caster.vertices.push_back({.position = corner(k)});
            }
        }
    }
    return caster;
}

/// The finest level of a tree that has few enough triangles.
std::vector<const Chunk*> level_within(const Chunk& root, std::size_t most_triangles) {
    std::vector<const Chunk*> level{&root};
    while (true) {
        std::vector<const Chunk*> finer;
        std::size_t triangles = 0;
        for (const Chunk* chunk : level) {
            for (const Chunk& part :
                 chunk->children.empty() ? std::span{chunk, 1} : chunk->children) {
                finer.push_back(&part);
                triangles += part.mesh->triangle_count();
            }
        }
        if (finer == level || triangles > most_triangles) {
            return level;
        }
        level = std::move(finer);
    }
}

}  // namespace

GroundView::Piece GroundView::make_piece(const BakedCourse& course, const GroundPiece& piece,
                                         bool built) {
    const GroundMaterial paint{course, piece, built};
    Piece drawn{.source = piece.mesh,
                .material = paint.material(),
                .root = detail_tree(*piece.mesh, paint, piece.texture != nullptr)};
    constexpr std::uint64_t most_casting_triangles = 160'000;  // In the whole of the course.
    const auto allowance =
        static_cast<std::size_t>(most_casting_triangles * piece.mesh->triangle_count() /
                                 std::max<std::size_t>(course.world.triangle_count(), 1));
    for (const Chunk* chunk : level_within(drawn.root, allowance)) {
        const MeshPointer caster = built && chunk->children.empty()
                                       ? chunk->mesh
                                       : share(ground_caster(*chunk, course, built));
        if (!caster->indices.empty()) {
            drawn.casters.push_back(caster);
        }
    }
    if (Mesh rim = rim_of(*drawn.root.mesh, piece.surface, course);
        !rim.indices.empty() && !piece.texture) {
        drawn.rim = share(std::move(rim));
    }
    return drawn;
}

GroundView::GroundView(const BakedCourse& course, const GroundView* previous) {
    std::map<MeshPointer, std::shared_ptr<const Piece>> known;
    if (previous != nullptr) {
        for (const auto& piece : previous->pieces_) {
            known[piece->source] = piece;
        }
    }
    for (const bool built : {false, true}) {
        for (const GroundPiece& piece : built ? course.parts : course.ground) {
            const auto found = known.find(piece.mesh);
            pieces_.push_back(found != known.end() ? found->second
                                                   : std::make_shared<const Piece>(
                                                         make_piece(course, piece, built)));
        }
    }
}

void GroundView::add_to(NearestFirst& scenery, const Viewpoint& viewpoint) const {
    for (const auto& piece : pieces_) {
        // Light and colour are held at the vertices, so even flat ground needs enough of them.
        const bool painted = piece->material.finish == Finish::matte && !piece->material.texture;
        const double facet_weight = painted ? 0.4 : 0.12;
        descend(piece->root, [&](const Chunk& chunk) {
            if (!viewpoint.frustum.may_see(chunk.bounds)) {
                return false;
            }
            const double roughness = std::max(chunk.error, facet_weight * chunk.facet);
            if (!chunk.children.empty() && roughness > viewpoint.finest_detail(chunk.bounds)) {
                return true;
            }
            scenery.add({.mesh = chunk.mesh, .material = piece->material}, chunk.bounds.centre());
            return false;
        });
        if (piece->rim && viewpoint.finest_detail(piece->root.bounds) <
                              (piece->material.finish == Finish::water ? 2.0 : 0.5)) {
            scenery.add(
                {.mesh = piece->rim, .material = {.finish = Finish::stain, .two_sided = true}},
                piece->root.bounds.centre());
        }
        for (const MeshPointer& caster : piece->casters) {
            scenery.add({.material = {.two_sided = true}, .caster = caster}, viewpoint.camera.eye);
        }
    }
}

std::optional<double> GroundView::water_level(const Viewpoint& viewpoint) const {
    std::map<double, double> pixels_at_level;
    for (const auto& piece : pieces_) {
        const Box3& box = piece->root.bounds;
        if (piece->material.finish == Finish::water && box.size().y < 0.1 &&
            viewpoint.frustum.may_see(box)) {
            const double pixel = viewpoint.pixel_at(box.centre());
            pixels_at_level[box.high.y] += box.size().x * box.size().z / (pixel * pixel);
        }
    }
    const auto most =
        std::ranges::max_element(pixels_at_level, {}, &std::pair<const double, double>::second);
    return most == pixels_at_level.end() ? std::nullopt : std::optional{most->first};
}

std::vector<MeshPointer> GroundView::outlines() const {
    std::vector<MeshPointer> meshes;
    meshes.reserve(pieces_.size());
    for (const auto& piece : pieces_) {
        meshes.push_back(piece->root.mesh);
    }
    return meshes;
}

}  // namespace lipout
