#pragma once

#include <lipout/render/gl_handle.hpp>

#include <glm/vec2.hpp>

namespace lipout {

/// A texture to draw the world into upside down, for still water to show.
class Mirror {
public:
    explicit Mirror(glm::ivec2 size);

    [[nodiscard]] glm::ivec2 size() const { return size_; }

    /// Makes it the destination of drawing, and clear.
    void begin() const;

    /// To `TextureUnit::mirror`.
    void bind() const;

private:
    glm::ivec2 size_;
    GlTexture color_{generate_name(glGenTextures)};
    GlRenderbuffer depth_{generate_name(glGenRenderbuffers)};
    GlFramebuffer framebuffer_{generate_name(glGenFramebuffers)};
};

}  // namespace lipout
