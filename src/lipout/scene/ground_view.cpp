#include <lipout/scene/ground_view.hpp>

#include <lipout/course/terrain.hpp>
#include <lipout/scene/palette.hpp>
#include <lipout/shapes/polygon.hpp>

#include <algorithm>
#include <map>

namespace lipout {
namespace {

/// Gives a vertex the colour and mowing bands of its surface.
class SurfaceDress {
public:
    SurfaceDress(const BakedCourse& course, SurfaceId surface)
        : look_(look_of(surface)), imported_(course.course.terrain) {
        if (!course.holes.empty()) {
            const BakedHole& hole = course.holes.front();
            tee_ = plan(hole.tee);
            ahead_ = plan(heading_vector(heading_of(plan(hole.cup - hole.tee))));
        }
    }

    Vertex operator()(Vertex vertex) const {
        const bool turf = look_.finish == Finish::turf;
        vertex.color = turf ? turf_color(look_) : look_.color;
        if (imported_) {  // It says nothing of mowing, so it is mown from the tee to the cup.
            const Vec2 offset = Vec2{plan(vertex.position)} - tee_;
            vertex.uv = Vec2{cross_2d(ahead_, offset), dot(ahead_, offset)};
        }
        if (imported_ && turf) {  // No grass grows on a cliff.
            const double grassy = glm::smoothstep(0.5F, 0.72F, std::abs(vertex.normal.y));
            vertex.color = blend(turf_color(look_of(SurfaceId::rock)), vertex.color, grassy);
        }
        vertex.uv *= Vec2f{look_.bands_per_metre};
        return vertex;
    }

private:
    SurfaceLook look_;
    bool imported_;
    Vec2 tee_{};
    Vec2 ahead_{0.0, -1.0};
};

/// The triangles of a chunk that can shade anything: those turned from the sun, and those that
/// hang over something. Most ground has none. A coarse chunk is moved away from the sun by its
/// error, so that it does not shade the finer ground that it stands for.
Mesh ground_caster(const Chunk& chunk, const BakedCourse& course) {
    const Mesh& mesh = *chunk.mesh;
    const Vec3 sun = Sun{}.direction;
    const Vec3 setback = -3.0 * chunk.error * sun;
    const bool may_overhang = course.course.terrain && !course.course.terrain->field;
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

/// From the finest level of the tree that has few enough triangles.
std::vector<MeshPointer> ground_casters(const Chunk& root, std::size_t most_triangles,
                                        const BakedCourse& course) {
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
            break;
        }
        level = std::move(finer);
    }
    std::vector<MeshPointer> casters;
    for (const Chunk* chunk : level) {
        if (Mesh caster = ground_caster(*chunk, course); !caster.indices.empty()) {
            casters.push_back(share(std::move(caster)));
        }
    }
    return casters;
}

}  // namespace

GroundView::Piece GroundView::make_piece(const BakedCourse& course, const GroundPiece& piece) {
    Piece drawn{.source = piece.mesh,
                .material = {.texture = piece.texture, .two_sided = bool{course.course.terrain}}};
    if (piece.own_colors || piece.texture) {
        drawn.root = detail_tree(*piece.mesh, std::identity{}, piece.texture != nullptr);
    } else {
        drawn.material.finish = look_of(piece.surface).finish;
        drawn.root = detail_tree(*piece.mesh, SurfaceDress{course, piece.surface}, false);
    }
    constexpr std::size_t most_casting_triangles = 160'000;  // In the whole of the ground.
    drawn.casters = ground_casters(drawn.root,
                                   most_casting_triangles * piece.mesh->triangle_count() /
                                       std::max<std::size_t>(course.world.triangle_count(), 1),
                                   course);
    return drawn;
}

GroundView::GroundView(const BakedCourse& course, const GroundView* previous) {
    std::map<MeshPointer, std::shared_ptr<const Piece>> known;
    if (previous != nullptr) {
        for (const auto& piece : previous->pieces_) {
            known[piece->source] = piece;
        }
    }
    for (const GroundPiece& piece : course.ground) {
        const auto found = known.find(piece.mesh);
        pieces_.push_back(found != known.end()
                              ? found->second
                              : std::make_shared<const Piece>(make_piece(course, piece)));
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
        for (const MeshPointer& caster : piece->casters) {
            scenery.add({.material = {.two_sided = true}, .caster = caster}, viewpoint.camera.eye);
        }
    }
}

std::vector<MeshPointer> GroundView::outlines() const {
    std::vector<MeshPointer> meshes;
    for (const auto& piece : pieces_) {
        meshes.push_back(piece->root.mesh);
    }
    return meshes;
}

}  // namespace lipout
