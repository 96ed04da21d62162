#pragma once

#include <lipout/render/mirror.hpp>
#include <lipout/render/program.hpp>
#include <lipout/render/repainter.hpp>
#include <lipout/render/shader_source.hpp>
#include <lipout/render/shadow_pass.hpp>
#include <lipout/render/uploads.hpp>

#include <map>
#include <optional>
#include <tuple>

namespace lipout {

/// Draws the instances of a frame, their shadows and the sky behind them.
class ScenePass {
public:
    explicit ScenePass(const RenderSettings& settings);

    /// Those that the built-in courses need.
    void compile_usual_programs();

    /// Draws the shadows and reflections of a frame. Leaves a framebuffer of its own bound.
    void prepare(const Frame& frame, Vec2 viewport, Uploads& uploads);

    /// The frame last prepared, into the bound framebuffer.
    void draw(const Frame& frame, Vec2 viewport, const AccumulationPass& pass, Uploads& uploads);

private:
    enum class Layer { solid, flat };
    enum class Sight { direct, mirrored };

    /// Compiled when first needed: a software rasteriser pays for every branch, taken or not, so
    /// each finish has a program of its own.
    const Program& program_for(const Material& material, Sight sight);

    void draw_instances(const Frame& frame, Vec2 viewport, const AccumulationPass& pass,
                        Sight sight, Uploads& uploads);
    void draw_layer(const Frame& frame, Vec2 viewport, const AccumulationPass& pass, Layer layer,
                    Sight sight, Uploads& uploads);
    void draw_sky(const Frame& frame, Vec2 viewport) const;

    RenderSettings settings_;
    ShadowPass shadows_;
    std::optional<Mirror> mirror_;
    std::map<ShaderVariant, Program> programs_;
    std::map<std::tuple<Finish, bool, Sight>, const Program*> programs_by_use_;
    Program sky_{"sky"};
    GlVertexArray no_vertices_{generate_name(glGenVertexArrays)};
    Texture grain_;
    Texture clouds_;
    GlSampler sampler_;
    GlSampler leaf_sampler_;
    GlSampler land_sampler_ = make_sampler(GL_LINEAR, GL_CLAMP_TO_EDGE);
    GlSampler cloud_sampler_ = make_sampler(GL_LINEAR, GL_REPEAT);
};

}  // namespace lipout
