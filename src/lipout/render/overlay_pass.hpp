#pragma once

#include <lipout/render/program.hpp>
#include <lipout/render/uploads.hpp>
#include <lipout/view/canvas.hpp>

namespace lipout {

/// Draws a canvas over what the bound framebuffer holds.
class OverlayPass {
public:
    OverlayPass();

    void draw(const Canvas& canvas, Vec2 viewport, Uploads& uploads) const;

private:
    Program plain_{"overlay"};
    Program textured_{"overlay", "#define TEXTURED\n"};
    GlSampler sampler_ = make_sampler(GL_LINEAR_MIPMAP_NEAREST, GL_CLAMP_TO_EDGE);
    GlVertexArray layout_{generate_name(glGenVertexArrays)};
    GlBuffer vertices_{generate_name(glGenBuffers)};
};

}  // namespace lipout
