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

/// A matte surface with normal n shows its colour times `ambient + light * max(n.l, 0)`, where
/// `ambient` runs from `ground_light` on a face that looks down to `sky_light` on one that looks
/// up.
struct Sun {
    Vec3 direction{-0.72, 0.5216, 0.4577};  ///< l: towards the sun, of unit length.
    Vec3 light{0.62, 0.52, 0.34};           ///< Red, green and blue.
    Vec3 sky_light{0.69, 0.73, 0.79};
    Vec3 ground_light{0.64, 0.64, 0.58};
    double sharp_radius = 16.0;  ///< Metres of the finest shadows; they end at 50 times as far.
};

struct Sky {
    Color zenith = rgb(0x3F82D2);
    Color horizon = rgb(0xF7ECD6);
    Color haze = rgb(0xA6C6E8);     ///< What far things fade to.
    double haze_distance = 1900.0;  ///< Metres at which they are half faded.
};

/// How a mesh is drawn. Every finish starts from vertex colour times tint times texture.
enum class Finish : std::uint8_t {
    matte,    ///< Lit by the sun and the sky.
    turf,     ///< Matte with a fine grain; bands of light and dark change at each whole u and v.
    foliage,  ///< Cut out and lit by its texture, which it must have; see shaders/bough.glsl.
    glossy,   ///< Matte with a highlight.
    cloth,    ///< Matte, but the sun shines through it.
    ball,     ///< Glossy with dimples, on a sphere about the model's origin.
    water,    ///< Ripples and mirrors the sky.
    distant,  ///< Matte for far land, and cheap: lit at its vertices, with no shadows on it.
    flat,     ///< Unlit, and blended by its alpha over all that is solid: marks, shadows, clouds.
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
    std::vector<Instance> instances;  ///< Drawn in this order, those with a flat finish last.
    Canvas overlay;                   ///< In pixels of the framebuffer.
    Color background = rgb(0x14231F);
    std::optional<double> mirror_level;  ///< Water at this height reflects the scenery.
    double clock = 0.0;  ///< Seconds; moves the ripples on water and the boughs of trees.
};

}  // namespace lipout
