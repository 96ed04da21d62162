#include <lipout/render/target.hpp>

#include <lipout/core/error.hpp>
#include <lipout/render/texture.hpp>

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

GlTexture make_color_texture(const TargetFormat& format) {
    GlTexture texture{generate_name(glGenTextures)};
    select_unit(TextureUnit::picture);
    glBindTexture(GL_TEXTURE_2D, texture.id());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, format.width, format.height, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    return texture;
}

/// Gives the bound framebuffer its depth, and checks it.
void complete_framebuffer(const TargetFormat& format, GLuint depth) {
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depth);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        fail("graphics", "the device cannot draw {}x{} pixels; try a smaller size or lower quality",
             format.width, format.height);
    }
}

}  // namespace

Target::Target(const TargetFormat& format)
    : format_(format),
      depth_(make_renderbuffer(format, GL_DEPTH_COMPONENT32F)),
      scene_color_(make_renderbuffer(format, GL_RGBA8)),
      picture_color_(make_color_texture(format)),
      scene_(generate_name(glGenFramebuffers)),
      picture_(generate_name(glGenFramebuffers)) {
    glBindFramebuffer(GL_FRAMEBUFFER, scene_.id());
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER,
                              scene_color_.id());
    complete_framebuffer(format, depth_.id());
    glBindFramebuffer(GL_FRAMEBUFFER, picture_.id());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, picture_color_.id(),
                           0);
    complete_framebuffer(format, format.samples > 0 ? 0 : depth_.id());
}

glm::ivec2 Target::size_at(double resolution) const {
    return ceil(resolution * Vec2{format_.width, format_.height});
}

void Target::begin(const AccumulationPass& pass) {
    resolution_ = pass.resolution;
    glBindFramebuffer(GL_FRAMEBUFFER,
                      (pass.opacity < 1.0 || pass.resolution < 1.0 ? picture_ : scene_).id());
    glViewport(0, 0, size_at(pass.resolution).x, size_at(pass.resolution).y);
    const glm::ivec2 size{pass.area.size()};
    glScissor(static_cast<int>(pass.area.low.x),
              format_.height - static_cast<int>(pass.area.high.y), size.x, size.y);
    set_enabled(GL_SCISSOR_TEST, size != size_at(1.0));
}

void Target::end(const AccumulationPass& pass) const {
    if (pass.opacity < 1.0) {
        glBindFramebuffer(GL_FRAMEBUFFER, scene_.id());
        select_unit(TextureUnit::picture);
        glBindTexture(GL_TEXTURE_2D, picture_color_.id());
        glBindSampler(static_cast<GLuint>(TextureUnit::picture), 0);
        accumulate_.use();
        accumulate_.set("u_opacity", pass.opacity);
        glDisable(GL_DEPTH_TEST);
        glDisable(GL_CULL_FACE);
        glEnable(GL_BLEND);
        glBindVertexArray(no_vertices_.id());
        glDrawArrays(GL_TRIANGLES, 0, 3);
        glDisable(GL_BLEND);
    }
    glDisable(GL_SCISSOR_TEST);
}

void Target::copy_to_window() const {
    if (format_.samples > 0) {  // Samples are only averaged into a buffer of their own format.
        copy_to_picture();
    }
    // A draft is never kept, so it is stretched straight onto the window.
    copy((format_.samples > 0 || resolution_ < 1.0 ? picture_ : scene_).id(), 0, resolution_);
}

void Target::copy_to_picture() const {
    copy(scene_.id(), picture_.id());
}

void Target::copy(GLuint from, GLuint to, double resolution) const {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    // Filtering would reach a texel past the far sides of a draft, so those are left out.
    const glm::ivec2 size = resolution < 1.0 ? max(size_at(resolution) - 1, 1) : size_at(1.0);
    glBlitFramebuffer(0, 0, size.x, size.y, 0, 0, format_.width, format_.height,
                      GL_COLOR_BUFFER_BIT, resolution < 1.0 ? GL_LINEAR : GL_NEAREST);
    glViewport(0, 0, format_.width, format_.height);
}

Image Target::read_picture() const {
    Image image{format_.width, format_.height};
    glBindFramebuffer(GL_READ_FRAMEBUFFER, picture_.id());
    glReadPixels(0, 0, format_.width, format_.height, GL_RGBA, GL_UNSIGNED_BYTE,
                 image.cells().data());
    for (int row = 0; row < image.rows() / 2; ++row) {  // GL gives the bottom row first.
        Color* upper = &image(0, row);
        std::swap_ranges(upper, upper + image.columns(), &image(0, image.rows() - 1 - row));
    }
    for (Color& pixel : image.cells()) {  // Leaves use alpha for their cover.
        pixel.alpha = 255;
    }
    return image;
}

}  // namespace lipout
