#include <lipout/render/target.hpp>

#include <lipout/core/error.hpp>

#include <algorithm>

namespace lipout {
namespace {

GlRenderbuffer make_renderbuffer(const TargetFormat& format, GLenum contents) {
    GlRenderbuffer buffer{generate_name(glGenRenderbuffers)};
    glBindRenderbuffer(GL_RENDERBUFFER, buffer.id());
    glRenderbufferStorageMultisample(GL_RENDERBUFFER,
                                     std::min(format.samples, gl_integer(GL_MAX_SAMPLES)), contents,
                                     format.width, format.height);
    return buffer;
}

GlFramebuffer make_framebuffer(const TargetFormat& format, GLuint color, GLuint depth) {
    GlFramebuffer framebuffer{generate_name(glGenFramebuffers)};
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.id());
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, color);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depth);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        fail("graphics", "the device cannot draw {}x{} pixels; try a smaller size or lower quality",
             format.width, format.height);
    }
    return framebuffer;
}

}  // namespace

Target::Target(const TargetFormat& format)
    : format_(format),
      depth_(make_renderbuffer(format, GL_DEPTH_COMPONENT32F)),
      sample_color_(format.samples > 0 ? make_renderbuffer(format, GL_RGBA8) : GlRenderbuffer{}),
      picture_color_(make_renderbuffer({format.width, format.height}, GL_RGBA8)),
      samples_(make_framebuffer(format, (format.samples > 0 ? sample_color_ : picture_color_).id(),
                                depth_.id())),
      picture_(make_framebuffer(format, picture_color_.id(), 0)) {}

void Target::bind_samples() const {
    glBindFramebuffer(GL_FRAMEBUFFER, samples_.id());
    glViewport(0, 0, format_.width, format_.height);
}

void Target::bind_picture() const {
    glBindFramebuffer(GL_FRAMEBUFFER, picture_.id());
    glViewport(0, 0, format_.width, format_.height);
}

void Target::resolve() const {
    if (format_.samples > 0) {
        copy(samples_.id(), picture_.id());
    }
}

void Target::copy_to_window() const {
    copy(picture_.id(), 0);
}

void Target::copy(GLuint from, GLuint to) const {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, format_.width, format_.height, 0, 0, format_.width, format_.height,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

Image Target::read() const {
    Image image{format_.width, format_.height};
    glBindFramebuffer(GL_READ_FRAMEBUFFER, picture_.id());
    glReadPixels(0, 0, format_.width, format_.height, GL_RGBA, GL_UNSIGNED_BYTE,
                 image.cells().data());
    for (int row = 0; row < image.rows() / 2; ++row) {  // GL gives the bottom row first.
        Color* upper = &image(0, row);
        std::swap_ranges(upper, upper + image.columns(), &image(0, image.rows() - 1 - row));
    }
    return image;
}

}  // namespace lipout
