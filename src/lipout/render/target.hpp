#pragma once

#include <lipout/core/color.hpp>
#include <lipout/render/gl_handle.hpp>
#include <lipout/render/program.hpp>
#include <lipout/render/repainter.hpp>

namespace lipout {

struct TargetFormat {
    int width = 1;
    int height = 1;
    int samples = 0;  ///< 0 for no multisampling.

    bool operator==(const TargetFormat&) const = default;
};

/// Colour and floating-point depth to draw the scene into. The scene is kept from frame to frame,
/// and the overlay is drawn on a copy.
class Target {
public:
    /// Throws `Error` if the device cannot make it.
    explicit Target(const TargetFormat& format);

    [[nodiscard]] const TargetFormat& format() const { return format_; }

    /// What is drawn between these two calls is laid over the scene. With multisampling, a pass
    /// must be opaque.
    void begin(const AccumulationPass& pass);
    void end(const AccumulationPass& pass) const;

    /// Each of these makes its copy the destination of drawing.
    void copy_to_window() const;
    void copy_to_picture() const;

    [[nodiscard]] Image read_picture() const;

private:
    [[nodiscard]] glm::ivec2 size_at(double resolution) const;
    void copy(GLuint from, GLuint to, double resolution = 1.0) const;

    TargetFormat format_;
    double resolution_ = 1.0;  ///< Of the last pass.
    GlRenderbuffer depth_;
    GlRenderbuffer scene_color_;
    GlTexture picture_color_;
    GlFramebuffer scene_;
    GlFramebuffer picture_;  // Also holds a pass until it is blended in.
    Program accumulate_{"accumulate"};
    GlVertexArray no_vertices_{generate_name(glGenVertexArrays)};
};

}  // namespace lipout
