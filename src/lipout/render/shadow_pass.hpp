#pragma once

#include <lipout/render/program.hpp>
#include <lipout/render/uploads.hpp>
#include <lipout/view/frame.hpp>

#include <array>
#include <cstddef>
#include <span>
#include <vector>

namespace lipout {

/// Three shadow maps of growing reach, ahead of the camera. A map is kept until the camera strays
/// or what stands still changes; round things that have moved, only a patch is drawn again.
class ShadowPass {
public:
    explicit ShadowPass(int texels);

    /// Brings the maps up to date. Leaves its own framebuffer bound.
    void update(const Frame& frame, Uploads& uploads);

    /// Gives the maps to the program in use, whose world is centred on `eye`. They are read
    /// `shift` texels aside.
    void supply(const Program& program, Vec3 eye, Vec2 shift) const;

private:
    /// Light space is the world turned so that +Z points away from the sun.
    struct Cascade {
        Vec3 centre{};        ///< In light space.
        double radius = 0.0;  ///< Half the side of the map, metres.
    };
    struct Caster {
        const Instance* instance = nullptr;
        Box2 extent;  ///< In light space.
    };

    /// Of a moving caster, as the maps show it.
    struct Shadow {
        std::size_t fingerprint = 0;
        Box2 extent;
    };

    /// Those that have come or gone since the last frame.
    [[nodiscard]] std::vector<Shadow> changed_shadows(std::span<const Caster> casters,
                                                      Uploads& uploads);
    [[nodiscard]] std::vector<Caster> casters_of(const Frame& frame, Uploads& uploads) const;
    void redraw(int layer, const Box2& patch, std::span<const Caster> casters,
                Uploads& uploads) const;

    /// With `coarse`, a `coarse_caster` stands in.
    void cast(const Instance& instance, const Mat4& clip_from_world, bool coarse,
              Uploads& uploads) const;

    int texels_;
    Program solid_{"shadow"};
    Program leafy_{"shadow", "#define FOLIAGE\n"};
    GlSampler sampler_ = make_sampler(GL_NEAREST_MIPMAP_NEAREST, GL_REPEAT);
    GlTexture maps_{generate_name(glGenTextures)};
    GlFramebuffer framebuffer_{generate_name(glGenFramebuffers)};
    Mat3 light_from_world_{1.0};
    std::array<Cascade, 3> cascades_{};
    std::vector<Shadow> moving_;   ///< By fingerprint.
    std::size_t fingerprint_ = 0;  ///< Of the sun and the still casters that the maps show.
};

}  // namespace lipout
