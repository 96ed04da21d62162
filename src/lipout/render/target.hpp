#pragma once

#include <lipout/core/color.hpp>
#include <lipout/render/gl_handle.hpp>

namespace lipout {

struct TargetFormat {
    int width = 1;
    int height = 1;
    int samples = 0;  ///< 0 for no multisampling.

    bool operator==(const TargetFormat&) const = default;
};

/// Colour and floating-point depth to draw into.
class Target {
public:
    /// Throws `Error` if the device cannot make it.
    explicit Target(const TargetFormat& format);

    [[nodiscard]] const TargetFormat& format() const { return format_; }

    /// Makes the samples the destination of drawing.
    void bind_samples() const;

    /// Makes the finished picture the destination of drawing.
    void bind_picture() const;

    /// Averages the samples into the picture.
    void resolve() const;

    void copy_to_window() const;
    [[nodiscard]] Image read() const;

private:
    void copy(GLuint from, GLuint to) const;

    TargetFormat format_;
    GlRenderbuffer depth_;
    GlRenderbuffer sample_color_;
    GlRenderbuffer picture_color_;
    GlFramebuffer samples_;
    GlFramebuffer picture_;
};

}  // namespace lipout
