#pragma once

#include <lipout/mesh/mesh.hpp>
#include <lipout/view/camera.hpp>
#include <lipout/view/canvas.hpp>

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

namespace lipout {

enum class Quality : std::uint8_t { low, medium, high };

/// The names that options and settings use, in the order of `Quality`.
inline constexpr std::array<std::string_view, 3> quality_names{"low", "medium", "high"};

/// Light is linear, and a stored colour is the square root of a linear one. A matte surface with
/// normal n gives off its linear colour times `ambient + light * max(n.l, 0)`, where `ambient` runs
/// from `ground_light` on a face that looks down to `sky_light` on one that looks up. That is shown
/// as it is up to 0.76, and rolled off above.
struct Sun {
    Vec3 direction{-0.72, 0.5216, 0.4577};  ///< l: towards the sun, of unit length.
    Vec3 light{1.25, 1.13, 0.92};           ///< Red, green and blue.
    Vec3 sky_light{0.35, 0.41, 0.52};
    Vec3 ground_light{0.46, 0.46, 0.38};
    double sharp_radius = 16.0;  ///< Metres of the finest shadows; they end at 50 times as far.
};

struct Sky {
    Color zenith = rgb(0x3C74C4);
    Color horizon = rgb(0x9EC2E8);  ///< Just over the haze.
    Color haze = rgb(0xBCD0E2);     ///< What far things fade to,
    double haze_distance = 1900.0;  ///< half way at so many metres.
    Color glow = rgb(0xFFF4DC);  ///< Of the sun, and of the haze towards it; alpha is its strength.
    Color cloud_light =
        rgb(0xFFFDF6);  ///< Its alpha is that of the heaped clouds, and their shadows.
    Color cloud_shade = rgb(0xAEBCD2, 0.4);  ///< Its alpha is that of the high veil.
};

/// What is known of the ground at each point of the plan, for `Finish::turf` and `Finish::wild`.
struct LandMap {
    /// Red is the share of the sky that is seen, green runs from lush to dry, and blue from kept to
    /// wild. It may be null.
    std::shared_ptr<const Image> picture;
    Box2 extent{{-1.0, -1.0}, {1.0, 1.0}};
    std::array<Color, 2> waste;  ///< Wild ground is mottled with these.
};

/// How a mesh is drawn. Every finish starts from vertex colour times tint times texture.
enum class Finish : std::uint8_t {
    matte,    ///< Lit by the sun and the sky.
    turf,     ///< Matte with a fine grain; bands of light and dark change at each whole u and v.
    wild,     ///< Coarse turf that turns to waste: more so by v, and not at all at a u of 1.
    foliage,  ///< Cut out and lit by its texture, which it must have; see shaders/bough.glsl.
    glossy,   ///< Matte with a highlight.
    cloth,    ///< Matte, but the sun shines through it.
    ball,     ///< Glossy with dimples, on a sphere about the model's origin.
    water,    ///< Ripples and mirrors the sky.
    distant,  ///< Matte for far land, and cheap: lit at its vertices, with no shadows on it.
    flat,     ///< Unlit, and blended by its alpha over all that is solid: marks and shadows.
    stain,    ///< Multiplies what is under it by twice its colour.
    opening,  ///< Unseen, but hides what later instances draw behind it: a hole in the ground.
};

[[nodiscard]] constexpr bool takes_shadows(Finish finish) {
    return finish != Finish::foliage && finish < Finish::distant;
}

struct Material {
    Finish finish = Finish::matte;
    Color tint{};
    std::shared_ptr<const Image> texture;  ///< May be null. Repeats; v = 0 is its top row.
    bool two_sided = false;                ///< Whether the back of a triangle is drawn too.
};

/// A mesh somewhere in the world. It goes to the GPU when first drawn and stays there for as long
/// as someone holds it, so keep the pointer from one frame to the next.
struct Instance {
    std::shared_ptr<const Mesh> mesh;  ///< May be null, for a shadow alone.
    Mat4 world_from_model{1.0};
    Material material;
    std::shared_ptr<const Mesh> caster;  ///< Casts the shadow: `mesh`, a simpler one, or null.
    std::shared_ptr<const Mesh> coarse_caster;  ///< If set, stands in for it in far shadows.
    bool moving = false;  ///< Shadows of things that stand still are drawn once and kept.
};

/// All that one picture shows. With no instances it is the overlay on a plain `background`.
struct Frame {
    Camera camera;
    Sun sun;
    Sky sky;
    LandMap land;
    std::vector<Instance> instances;  ///< Drawn in this order, but stains and flat ones last.
    Canvas overlay;                   ///< In pixels of the framebuffer.
    Color background = rgb(0x14231F);
    std::optional<double> mirror_level;  ///< Water at this height reflects the scenery.
    double clock = 0.0;  ///< Seconds; moves the ripples on water and the boughs of trees.
};

}  // namespace lipout
