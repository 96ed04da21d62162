#pragma once

#include <lipout/render/program.hpp>
#include <lipout/render/settings.hpp>
#include <lipout/render/shadow_pass.hpp>
#include <lipout/render/uploads.hpp>

#include <map>
#include <utility>

namespace lipout {

/// Draws the instances of a frame and the sky behind them into the bound framebuffer.
class ScenePass {
public:
    explicit ScenePass(const RenderSettings& settings);

    void draw(const Frame& frame, Vec2 viewport, const ShadowPass& shadows, Uploads& uploads);

private:
    /// Compiled when first needed: a software rasteriser pays for every branch, taken or not, so
    /// each finish has a program of its own.
    const Program& program_for(const Material& material);

    void draw_sky(const Frame& frame, Vec2 viewport) const;

    RenderSettings settings_;
    std::map<std::pair<Finish, bool>, Program> surfaces_;
    Program sky_{"sky"};
    GlVertexArray no_vertices_{generate_name(glGenVertexArrays)};
    Texture grain_;
    GlSampler sampler_;
};

}  // namespace lipout
