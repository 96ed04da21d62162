#include <lipout/scene/crowns.hpp>

#include <lipout/core/rng.hpp>
#include <lipout/mesh/primitives.hpp>
#include <lipout/scene/palette.hpp>

#include <algorithm>
#include <array>

namespace lipout {
namespace {

constexpr int crown_variants = 3;
using CrownLevels = std::array<MeshPointer, 4>;  // By CrownDetail.

/// A ball of leaves. A round crown is a cluster of them.
struct Bough {
    Vec3 centre{};
    double radius = 0.0;
};

Vec3 random_direction(Rng& rng) {
    const double rise = rng.uniform(-1.0, 1.0);
    return std::sqrt(1.0 - rise * rise) * heading_vector(rng.uniform(0.0, 2.0 * pi)) + rise * up;
}

std::vector<Bough> cluster_of_boughs(Rng& rng) {
    constexpr int count = 15;
    constexpr double golden_angle = 2.39996;
    std::vector<Bough> boughs{{{0.0, -0.08, 0.0}, 0.7}};
    for (int i = 0; i < count; ++i) {
        const double rise = 0.97 - 1.75 * i / (count - 1);
        const Vec3 level = heading_vector(golden_angle * i + rng.uniform(-0.4, 0.4));
        const double radius = rng.uniform(0.3, 0.46);
        const Vec3 direction =
            std::sqrt(1.0 - rise * rise) * level * (1.0 - 0.15 * rise) + rise * up;
        boughs.push_back({direction * (rng.uniform(0.94, 1.1) - radius), radius});
    }
    return boughs;
}

/// Lit partly as its own bough and partly as the whole crown, and darker low down and deep in.
Vertex leafy_vertex(Vec3 position, Vec3 bough_normal) {
    const double open = glm::smoothstep(0.5, 1.0, length(position));
    const double light = 0.6 + 0.2 * open + 0.12 * position.y + 0.1 * bough_normal.y;
    return {position, normalize(0.8 * bough_normal + position), brightened({}, light)};
}

bool is_buried(std::span<const Bough> boughs, Vec3 point) {
    return std::ranges::any_of(boughs, [&](const Bough& bough) {
        return distance(point, bough.centre) < 0.93 * bough.radius;
    });
}

/// Each bough as a ball of its own, less the triangles that the others hide.
Mesh bough_balls(std::span<const Bough> boughs, int sides, int rings) {
    Mesh crown;
    for (const Bough& bough : boughs) {
        Mesh ball = uv_sphere(1.0, sides, rings);
        for (Vertex& vertex : ball.vertices) {
            const Vec3 normal{vertex.normal};
            vertex = leafy_vertex(bough.centre + bough.radius * normal, normal);
        }
        const std::vector<std::uint32_t> indices = std::exchange(ball.indices, {});
        for (auto corner = indices.begin(); corner != indices.end(); corner += 3) {
            if (!std::all_of(corner, corner + 3, [&](std::uint32_t index) {
                    return is_buried(boughs, ball.vertices[index].position);
                })) {
                ball.indices.insert(ball.indices.end(), corner, corner + 3);
            }
        }
        crown = add(std::move(crown), ball);
    }
    return crown;
}

/// Sprays of leaves that stand out from the boughs and break up their outline.
Mesh leaf_sprays(std::span<const Bough> boughs, Rng& rng) {
    Mesh mesh;
    for (int i = 0; i < 1500; ++i) {
        const Bough& bough = boughs[rng.below(static_cast<int>(boughs.size()))];
        const Vec3 normal = random_direction(rng);
        const Vec3 root = bough.centre + bough.radius * rng.uniform(0.94, 1.1) * normal;
        if (is_buried(boughs, root)) {
            continue;
        }
        const Vec3 along = 0.075 * normalize(0.5 * normal + random_direction(rng));
        const Vec3 across = 0.05 * normalize(cross(along, random_direction(rng)));
        Vertex vertex = leafy_vertex(root, normalize(normal + 0.35 * random_direction(rng)));
        vertex.color = brightened(vertex.color, rng.uniform(0.94, 1.1));
        const std::size_t first = mesh.vertices.size();
        for (const Vec3 offset : {-along, across, along, -across}) {
            vertex.position = root + offset;
            mesh.vertices.push_back(vertex);
        }
        add_quad(mesh, first, first + 1, first + 2, first + 3);
        add_quad(mesh, first + 3, first + 2, first + 1, first);
    }
    return mesh;
}

/// One skin drawn over all the boughs, so that its outline is theirs.
Mesh wrapped_boughs(std::span<const Bough> boughs, int sides, int rings) {
    const double fullness = 1.0 + 4.0 / (sides * sides);  // Makes up for the corners it cuts.
    Mesh mesh = uv_sphere(1.0, sides, rings);
    for (Vertex& vertex : mesh.vertices) {
        const Vec3 direction{vertex.normal};
        double furthest = 0.0;
        for (const Bough& bough : boughs) {
            const double along = dot(bough.centre, direction);
            const double inside =
                bough.radius * bough.radius + along * along - dot(bough.centre, bough.centre);
            if (inside > 0.0 && along + std::sqrt(inside) > furthest) {
                furthest = along + std::sqrt(inside);
                vertex = leafy_vertex(furthest * direction,
                                      (furthest * direction - bough.centre) / bough.radius);
                vertex.position = fullness * glm::mix(furthest, 0.92, 1.5 / sides) * direction;
            }
        }
    }
    return mesh;
}

CrownLevels round_crown(Rng rng) {
    const std::vector<Bough> boughs = cluster_of_boughs(rng);
    return {share(add(leaf_sprays(boughs, rng), bough_balls(boughs, 8, 5))),
            share(bough_balls(boughs, 6, 4)), share(wrapped_boughs(boughs, 9, 5)),
            share(wrapped_boughs(boughs, 5, 3))};
}

/// Skirts of branches, one over the other. Every other corner of a `jagged` hem is drawn in.
Mesh conifer_crown(Rng rng, int tiers, int sides, bool jagged) {
    Mesh mesh;
    for (int tier = tiers - 1; tier >= 0; --tier) {
        const double share = 1.0 * tier / tiers;
        const double hem = -1.0 + 1.9 * share;
        const double radius = 1.12 * (1.0 - 0.94 * share);
        const double turn = rng.uniform(0.0, pi);
        const auto peak = static_cast<std::uint32_t>(mesh.vertices.size());
        const double peak_height = std::min(hem + 0.35 + 2.4 / tiers, 1.02);
        mesh.vertices.push_back(
            {peak_height * up, up, brightened({}, tier == tiers - 1 ? 0.9 : 0.5)});
        for (int side = 0; side < sides; ++side) {
            const bool notch = jagged && side % 2 == 1;
            const Vec3 outwards = heading_vector(turn + 2.0 * pi * side / sides);
            const double reach = radius * (notch ? 0.7 : rng.uniform(0.9, 1.1));
            const double height = hem + (notch ? 0.07 : rng.uniform(-0.03, 0.03));
            mesh.vertices.push_back({reach * outwards + height * up, normalize(outwards + 1.1 * up),
                                     brightened({}, (notch ? 0.7 : 0.88) + 0.12 * share)});
            const std::uint32_t here = peak + 1 + side;
            const std::uint32_t next = peak + 1 + (side + 1) % sides;
            mesh.indices.insert(mesh.indices.end(), {peak, next, here});
            if (jagged) {  // Near enough to be seen from below.
                mesh.indices.insert(mesh.indices.end(), {peak + sides + 1, here, next});
            }
        }
        mesh.vertices.push_back({(hem + 0.12) * up, -up, brightened({}, 0.4)});
    }
    return mesh;
}

std::array<CrownLevels, 2 * crown_variants> all_crowns() {
    std::array<CrownLevels, 2 * crown_variants> crowns;
    for (int variant = 0; variant < crown_variants; ++variant) {
        const Rng rng{21, static_cast<std::uint64_t>(variant)};
        crowns[variant] = round_crown(rng);
        crowns[crown_variants + variant] = {
            share(conifer_crown(rng, 10, 26, true)), share(conifer_crown(rng, 7, 14, true)),
            share(conifer_crown(rng, 5, 7, false)), share(conifer_crown(rng, 2, 5, false))};
    }
    return crowns;
}

/// One of several unrelated numbers from 0 to 1 that a tree's variety stands for.
double trait(const PlacedTree& tree, double which) {
    return glm::fract(tree.variety * which);
}

}  // namespace

const MeshPointer& crown_mesh(const PlacedTree& tree, CrownDetail detail) {
    static const auto crowns = all_crowns();
    const auto variant = static_cast<int>(crown_variants * trait(tree, 97.0));
    return crowns[variant + (tree.kind == TreeKind::conifer ? crown_variants : 0)]
                 [static_cast<std::size_t>(detail)];
}

Mat4 world_from_crown(const PlacedTree& tree) {
    // A bush grows from the ground, so its lower third is sunk.
    const double base = tree.kind == TreeKind::bush ? -0.4 * tree.height : tree.crown_base;
    return placement(tree.foot + (tree.height + base) / 2.0 * up, 2.0 * pi * trait(tree, 13.0),
                     {tree.crown_radius, (tree.height - base) / 2.0, tree.crown_radius});
}

Color leaf_color(const PlacedTree& tree) {
    constexpr std::array<std::array<Color, 2>, 4> ranges{{{rgb(0x34704A), rgb(0x6C9A40)},
                                                          {rgb(0x265548), rgb(0x3A6E48)},
                                                          {rgb(0x4A8446), rgb(0x84A646)},
                                                          {rgb(0x386E42), rgb(0x64903E)}}};
    const auto& range = ranges[static_cast<std::size_t>(tree.kind)];
    const Color green = blend(range[0], range[1], tree.variety * tree.variety);
    const bool turning = tree.kind != TreeKind::conifer && trait(tree, 571.0) < 0.05;
    return turning ? blend(green, rgb(0xC9A23C), 0.6) : green;
}

}  // namespace lipout
