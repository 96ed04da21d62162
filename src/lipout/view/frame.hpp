#pragma once

#include <lipout/mesh/mesh.hpp>
#include <lipout/view/camera.hpp>
#include <lipout/view/canvas.hpp>

#include <array>
#include <cstdint>
#include <memory>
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
    Vec3 direction{-0.64, 0.6, 0.48};  ///< l: towards the sun, of unit length.
    Vec3 light{0.62, 0.54, 0.36};      ///< Red, green and blue.
    Vec3 sky_light{0.64, 0.70, 0.78};
    Vec3 ground_light{0.46, 0.48, 0.46};
    double sharp_radius = 16.0;  ///< Metres of the finest shadows; they end at 50 times as far.
};

struct Sky {
    Color zenith = rgb(0x4A8AD4);
    Color horizon = rgb(0xF2EBD9);
    Color haze = rgb(0xB4CFDF);     ///< What far things fade to.
    double haze_distance = 2600.0;  ///< Metres at which they are half faded.
};

/// How a mesh is drawn. Every finish starts from vertex colour times tint times texture.
enum class Finish : std::uint8_t {
    matte,    ///< Lit by the sun and the sky.
    turf,     ///< Matte with a fine grain; bands of light and dark change at each whole u and v.
    foliage,  ///< Light wraps round it and leaves dapple it.
    glossy,   ///< Matte with a highlight.
    ball,     ///< Glossy with dimples, on a sphere about the model's origin.
    water,    ///< Ripples and mirrors the sky.
    distant,  ///< Matte for far land, and cheap: lit at its vertices, with no shadows on it.
    flat,     ///< Unlit, and blended by its alpha over all that is solid: marks, shadows, clouds.
    opening,  ///< Unseen, but hides what later instances draw behind it: a hole in the ground.
};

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
    double clock = 0.0;  ///< Seconds; moves the ripples on water.
};

}  // namespace lipout
