#include <lipout/scene/figure/figure_mesh.hpp>

#include <lipout/core/units.hpp>
#include <lipout/mesh/primitives.hpp>
#include <lipout/scene/modelling.hpp>
#include <lipout/scene/palette.hpp>

#include <cmath>
#include <cstddef>
#include <initializer_list>
#include <utility>
#include <vector>

// Sizes are in metres, and chosen by eye.

namespace lipout {
namespace {

constexpr Color skin = rgb(0xC68E68);
constexpr Color hair = rgb(0x3A2A20);
constexpr Color trousers = rgb(0x2C3E5C);
constexpr Color leather = rgb(0xF2F2EE);
constexpr Color rubber = rgb(0x1E2024);
constexpr Color steel = rgb(0xC9CED4);

/// An ellipse round a tube, by its two half axes.
struct Hoop {
    Vec3 centre{};
    Vec3 front{};
    Vec3 side{};
    Color color;
};

/// Where a limb has a radius and a colour, as a `share` of the way along it.
struct Girth {
    double share = 0.0;
    double radius = 0.0;
    Color color;
};

class FigureBuilder {
public:
    FigureBuilder(Vec3 origin, int sides) : origin_(origin), sides_(sides) {}

    /// A tube through the hoops, which are square to it and follow each other along
    /// `cross(front, side)`.
    void loft(const std::vector<Hoop>& hoops) {
        const std::size_t first = mesh_.vertices.size();
        const auto sides = static_cast<std::size_t>(sides_);
        for (std::size_t row = 0; row < hoops.size(); ++row) {
            const Hoop& before = hoops[row - (row > 0 ? 1 : 0)];
            const Hoop& after = hoops[row + (row + 1 < hoops.size() ? 1 : 0)];
            for (std::size_t side = 0; side < sides; ++side) {
                const double angle = 2.0 * pi * static_cast<double>(side) / sides_;
                const Vec2 spoke{std::cos(angle), std::sin(angle)};
                const auto point = [&](const Hoop& hoop) {
                    return hoop.centre + spoke.x * hoop.front + spoke.y * hoop.side - origin_;
                };
                const Vec3 round = spoke.x * hoops[row].side - spoke.y * hoops[row].front;
                mesh_.vertices.push_back({point(hoops[row]),
                                          normalize(cross(round, point(after) - point(before))),
                                          hoops[row].color});
                if (row > 0) {
                    const std::size_t base = first + (row - 1) * sides;
                    const std::size_t next = (side + 1) % sides;
                    add_quad(mesh_, base + side, base + next, base + sides + next,
                             base + sides + side);
                }
            }
        }
    }

    /// Round in section and at both ends.
    void limb(Vec3 from, Vec3 to, std::initializer_list<Girth> girths) {
        const Vec3 way = normalize(to - from);
        const Vec3 front = square_to(std::abs(way.y) < 0.7 ? up : Vec3{1.0, 0.0, 0.0}, way);
        std::vector<Hoop> hoops;
        const auto add_hoop = [&](const Girth& girth, double beyond, double width) {
            hoops.push_back({mix(from, to, girth.share) + beyond * girth.radius * way,
                             width * girth.radius * front, width * girth.radius * cross(way, front),
                             girth.color});
        };
        add_hoop(*girths.begin(), -1.0, 0.02);
        add_hoop(*girths.begin(), -0.66, 0.75);
        for (const Girth& girth : girths) {
            add_hoop(girth, 0.0, 1.0);
        }
        add_hoop(*(girths.end() - 1), 0.66, 0.75);
        add_hoop(*(girths.end() - 1), 1.0, 0.02);
        loft(hoops);
    }

    /// A shape of unit size, stretched and set at an `offset`: both are to the front, top and side.
    void solid(Mesh shape, const BodyPart& part, Vec3 offset, Vec3 size, Color color) {
        const Mat3 axes{part.front, part.top, cross(part.front, part.top)};
        const Mat4 matrix{Vec4{size.x * axes[0], 0.0}, Vec4{size.y * axes[1], 0.0},
                          Vec4{size.z * axes[2], 0.0},
                          Vec4{part.position + axes * offset - origin_, 1.0}};
        mesh_ = add(std::move(mesh_), transform(painted(std::move(shape), color), matrix));
    }

    void ellipsoid(const BodyPart& part, Vec3 offset, Vec3 radii, Color color) {
        solid(sphere_, part, offset, radii, color);
    }

    [[nodiscard]] Mesh finish() { return std::move(mesh_); }

private:
    Vec3 origin_;
    int sides_;
    Mesh sphere_ = uv_sphere(1.0, sides_, sides_ / 2 + 1);
    Mesh mesh_;
};

/// It twists from the hips to the shoulders.
void add_trunk(FigureBuilder& builder, const Skeleton& bones, Color shirt) {
    const auto hoop = [&](double share, double depth, double width, Color color) {
        const double twist = glm::smoothstep(0.1, 0.9, share);
        const Vec3 top =
            normalize(mix(bones.pelvis.top, bones.chest.top, glm::smoothstep(-0.3, 0.3, share)));
        const Vec3 front = square_to(mix(bones.pelvis.front, bones.chest.front, twist), top);
        return Hoop{mix(bones.pelvis.position, bones.chest.position, share), depth * front,
                    width * cross(top, front), color};
    };
    builder.loft({hoop(-0.2, 0.004, 0.004, trousers), hoop(-0.15, 0.08, 0.12, trousers),
                  hoop(0.0, 0.112, 0.168, trousers), hoop(0.17, 0.105, 0.155, trousers),
                  hoop(0.18, 0.106, 0.156, rubber), hoop(0.24, 0.103, 0.152, rubber),
                  hoop(0.25, 0.108, 0.156, shirt), hoop(0.45, 0.105, 0.15, shirt),
                  hoop(0.72, 0.118, 0.172, shirt), hoop(0.97, 0.1, 0.195, shirt),
                  hoop(1.1, 0.07, 0.17, shirt), hoop(1.17, 0.058, 0.066, shirt),
                  hoop(1.22, 0.056, 0.06, brightened(shirt, 0.75)),
                  hoop(1.225, 0.004, 0.004, skin)});
}

void add_head(FigureBuilder& builder, const Skeleton& bones, Color cap) {
    const BodyPart& head = bones.head;
    builder.limb(bones.chest.position, head.position, {{0.2, 0.05, skin}, {0.8, 0.046, skin}});
    builder.ellipsoid(head, {0.008, -0.008, 0.0}, {0.094, 0.116, 0.082}, skin);
    builder.ellipsoid(head, {-0.018, 0.008, 0.0}, {0.086, 0.09, 0.084}, hair);
    builder.ellipsoid(head, {0.098, -0.018, 0.0}, {0.017, 0.022, 0.014}, skin);
    builder.ellipsoid(head, {0.0, 0.058, 0.0}, {0.104, 0.07, 0.091}, cap);
    builder.ellipsoid(head, {0.1, 0.046, 0.0}, {0.08, 0.009, 0.076}, brightened(cap, 0.8));
    for (const double side : {-1.0, 1.0}) {
        builder.ellipsoid(head, {0.088, 0.006, 0.032 * side}, Vec3{0.0095}, rubber);
        builder.ellipsoid(head, {0.002, -0.012, 0.082 * side}, {0.016, 0.025, 0.009}, skin);
    }
}

void add_limbs(FigureBuilder& builder, const Skeleton& bones, Color shirt) {
    for (std::size_t side = 0; side < 2; ++side) {
        const Limb& arm = bones.arms[side];
        const Color hand = side == 0 ? leather : skin;  // The lead hand wears the glove.
        builder.limb(
            arm.root, arm.joint,
            {{0.03, 0.054, shirt}, {0.56, 0.051, shirt}, {0.58, 0.045, skin}, {1.0, 0.039, skin}});
        builder.limb(arm.joint, arm.end,
                     {{0.0, 0.039, skin},
                      {0.25, 0.041, skin},
                      {0.78, 0.026, skin},
                      {0.8, 0.028, hand},
                      {0.97, 0.04, hand}});
        const Limb& leg = bones.legs[side];
        builder.limb(leg.root, leg.joint,
                     {{0.0, 0.088, trousers}, {0.4, 0.082, trousers}, {1.0, 0.062, trousers}});
        builder.limb(leg.joint, leg.end,
                     {{0.0, 0.062, trousers}, {0.35, 0.06, trousers}, {0.95, 0.047, trousers}});
        const BodyPart& foot = bones.feet[side];
        builder.ellipsoid(foot, {-0.115, 0.038, 0.0}, {0.138, 0.04, 0.05}, leather);
        builder.ellipsoid(foot, {-0.18, 0.052, 0.0}, {0.07, 0.05, 0.045}, leather);
        builder.ellipsoid(foot, {-0.115, 0.012, 0.0}, {0.143, 0.014, 0.054}, rubber);
    }
}

}  // namespace

Mesh club_mesh(const Skeleton& bones, Club club, int sides) {
    FigureBuilder builder(bones.pelvis.position, sides);
    const double number = static_cast<double>(club);
    const double loft = club == Club::putter ? 0.0 : (8.0 + 4.0 * number) * unit::degree;
    const BodyPart& head = bones.club_head;
    Vec3 heel = head.position - 0.045 * bones.club_toe - 0.012 * head.front;
    if (club <= Club::hybrid) {
        const Vec3 radii = (1.0 - 0.17 * number) * Vec3{0.055, 0.034, 0.064};
        builder.ellipsoid(head, {-radii.x, 0.0, 0.0}, radii, rubber);
        heel -= 0.02 * head.front;
    } else if (club == Club::putter) {
        builder.solid(cube(1.0), head, {-0.015, -0.005, 0.0}, {0.03, 0.026, 0.115}, steel);
    } else {
        const BodyPart blade{head.position, std::cos(loft) * head.front + std::sin(loft) * head.top,
                             std::cos(loft) * head.top - std::sin(loft) * head.front};
        builder.ellipsoid(blade, {-0.008, 0.002, 0.0}, {0.009, 0.029, 0.052}, steel);
    }
    builder.limb(
        bones.butt, heel,
        {{0.0, 0.014, rubber}, {0.25, 0.012, rubber}, {0.255, 0.009, steel}, {1.0, 0.007, steel}});
    return builder.finish();
}

Mesh figure_mesh(const Skeleton& skeleton, Color color, int sides) {
    FigureBuilder builder(skeleton.pelvis.position, sides);
    const Color cloth = brightened(color, 0.88);  // So that white keeps its folds in the sun.
    add_trunk(builder, skeleton, cloth);
    add_head(builder, skeleton, cloth);
    add_limbs(builder, skeleton, cloth);
    return builder.finish();
}

}  // namespace lipout
