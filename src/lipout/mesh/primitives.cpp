#include <lipout/mesh/primitives.hpp>

#include <lipout/core/error.hpp>
#include <lipout/core/portable_math.hpp>
#include <lipout/core/units.hpp>

#include <array>
#include <span>
#include <utility>

namespace lipout {
namespace {

/// A point of an outline in the half plane of (radius, height).
struct ProfilePoint {
    Vec2 position;
    Vec2 normal;
};

/// The surface that a profile, given from the top down, sweeps about the Y axis.
Mesh revolve(std::span<const ProfilePoint> profile, int sides) {
    LIPOUT_ASSERT(sides >= 3 && profile.size() >= 2);
    Mesh mesh;
    for (std::size_t ring = 0; ring < profile.size(); ++ring) {
        const ProfilePoint& point = profile[ring];
        const double down = static_cast<double>(ring) / static_cast<double>(profile.size() - 1);
        for (int side = 0; side <= sides; ++side) {
            const double angle = 2.0 * pi * (side % sides) / sides;
            const Vec3 outwards{portable::sin(angle), 0.0, portable::cos(angle)};
            const auto here = static_cast<std::uint32_t>(mesh.vertices.size());
            mesh.vertices.push_back(
                {.position = Vec3f{point.position.x * outwards + point.position.y * up},
                 .normal = Vec3f{point.normal.x * outwards + point.normal.y * up},
                 .uv = Vec2f{static_cast<double>(side) / sides, down}});
            if (side == sides || ring + 1 == profile.size()) {
                continue;
            }
            // A ring on the axis is a point, so one triangle of each pair would have no area.
            const std::uint32_t below = here + sides + 1;
            if (point.position.x > 0.0) {
                mesh.indices.insert(mesh.indices.end(), {here, below + 1, here + 1});
            }
            if (profile[ring + 1].position.x > 0.0) {
                mesh.indices.insert(mesh.indices.end(), {here, below, below + 1});
            }
        }
    }
    return mesh;
}

/// Lifts six faces that look up and turns them to +Y, +Z, +X, -X, -Z and -Y.
Mesh assemble_cube(const std::array<Mesh, 6>& faces, double side) {
    constexpr Vec3 x{1.0, 0.0, 0.0};
    constexpr Vec3 z{0.0, 0.0, 1.0};
    constexpr std::array<std::pair<Vec3, double>, 6> turns{
        {{x, 0.0}, {x, pi / 2.0}, {z, -pi / 2.0}, {z, pi / 2.0}, {x, -pi / 2.0}, {x, pi}}};
    Mesh mesh;
    for (std::size_t i = 0; i < faces.size(); ++i) {
        const auto [axis, angle] = turns[i];
        mesh = add(std::move(mesh), rotate(translate(faces[i], side / 2.0 * up), axis, angle));
    }
    return mesh;
}

/// Where the pips of a face lie, on a grid from -1 to 1.
std::vector<Vec2> pip_places(int count) {
    constexpr std::array<Vec2, 3> pairs{{{1.0, 1.0}, {1.0, -1.0}, {1.0, 0.0}}};
    std::vector<Vec2> places;
    if (count % 2 == 1) {
        places.emplace_back(0.0);
    }
    for (int pair = 0; pair < count / 2; ++pair) {
        places.insert(places.end(), {pairs[pair], -pairs[pair]});
    }
    return places;
}

}  // namespace

Mesh square(double side) {
    Mesh mesh{.indices = {0, 2, 1, 1, 2, 3}};
    for (const Vec2 uv : {Vec2{0.0, 0.0}, Vec2{1.0, 0.0}, Vec2{0.0, 1.0}, Vec2{1.0, 1.0}}) {
        mesh.vertices.push_back(
            {.position = Vec3f{at_height((uv - 0.5) * side, 0.0)}, .uv = Vec2f{uv}});
    }
    return mesh;
}

Mesh disc(double radius, int sides) {
    constexpr Vec2 upwards{0.0, 1.0};
    return revolve(std::array{ProfilePoint{{}, upwards}, ProfilePoint{{radius, 0.0}, upwards}},
                   sides);
}

Mesh cube(double side) {
    std::array<Mesh, 6> faces;
    faces.fill(square(side));
    return assemble_cube(faces, side);
}

Mesh uv_sphere(double radius, int sides, int rings) {
    std::vector<ProfilePoint> profile;
    for (int ring = 0; ring <= rings; ++ring) {
        const double angle = pi * ring / rings;
        const Vec2 normal{ring == rings ? 0.0 : portable::sin(angle), portable::cos(angle)};
        profile.push_back({radius * normal, normal});
    }
    return revolve(profile, sides);
}

Mesh truncated_cone(double bottom_radius, double top_radius, double height, int sides) {
    const Vec2 normal = normalize(Vec2{height, bottom_radius - top_radius});
    Mesh mesh = revolve(std::array{ProfilePoint{{top_radius, height}, normal},
                                   ProfilePoint{{bottom_radius, 0.0}, normal}},
                        sides);
    mesh = add(std::move(mesh), translate(disc(top_radius, sides), height * up));
    return add(std::move(mesh), scale(disc(bottom_radius, sides), {1.0, -1.0, 1.0}));
}

Mesh cylinder(double radius, double height, int sides) {
    return truncated_cone(radius, radius, height, sides);
}

Mesh cone(double radius, double height, int sides) {
    return truncated_cone(radius, 0.0, height, sides);
}

Mesh die(double side, Color body, Color pips) {
    // Pips stand a little proud of their face, so that the depth test can tell the two apart.
    const Mesh pip = painted(translate(disc(0.09 * side, 14), 0.004 * side * up), pips);
    std::array<Mesh, 6> faces;
    for (int count = 1; count <= 6; ++count) {
        Mesh& face = faces[count - 1];
        face = painted(square(side), body);
        for (const Vec2 place : pip_places(count)) {
            face = add(std::move(face), translate(pip, at_height(0.26 * side * place, 0.0)));
        }
    }
    return assemble_cube(faces, side);
}

}  // namespace lipout
