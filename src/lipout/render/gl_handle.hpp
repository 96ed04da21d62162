#pragma once

#include <glad/gl.h>

#include <utility>

namespace lipout {

/// Owns one GL name. The context must outlive it.
template <void (*Destroy)(GLuint)>
class GlHandle {
public:
    explicit GlHandle(GLuint id = 0) : id_(id) {}
    GlHandle(GlHandle&& other) noexcept : id_(std::exchange(other.id_, 0)) {}
    GlHandle& operator=(GlHandle&& other) noexcept {
        std::swap(id_, other.id_);
        return *this;
    }
    ~GlHandle() { Destroy(id_); }  // GL ignores the name 0 that a move leaves behind.

    [[nodiscard]] GLuint id() const { return id_; }

private:
    GLuint id_;
};

/// A new name from one of the `glGen` functions.
[[nodiscard]] inline GLuint generate_name(PFNGLGENBUFFERSPROC generate) {
    GLuint id = 0;
    generate(1, &id);
    return id;
}

inline void destroy_buffer(GLuint id) {
    glDeleteBuffers(1, &id);
}
inline void destroy_vertex_array(GLuint id) {
    glDeleteVertexArrays(1, &id);
}
inline void destroy_texture(GLuint id) {
    glDeleteTextures(1, &id);
}
inline void destroy_sampler(GLuint id) {
    glDeleteSamplers(1, &id);
}
inline void destroy_renderbuffer(GLuint id) {
    glDeleteRenderbuffers(1, &id);
}
inline void destroy_framebuffer(GLuint id) {
    glDeleteFramebuffers(1, &id);
}
inline void destroy_shader(GLuint id) {
    glDeleteShader(id);
}
inline void destroy_program(GLuint id) {
    glDeleteProgram(id);
}

using GlBuffer = GlHandle<destroy_buffer>;
using GlVertexArray = GlHandle<destroy_vertex_array>;
using GlTexture = GlHandle<destroy_texture>;
using GlSampler = GlHandle<destroy_sampler>;
using GlRenderbuffer = GlHandle<destroy_renderbuffer>;
using GlFramebuffer = GlHandle<destroy_framebuffer>;
using GlShader = GlHandle<destroy_shader>;
using GlProgram = GlHandle<destroy_program>;

inline void set_enabled(GLenum capability, bool enabled) {
    (enabled ? glEnable : glDisable)(capability);
}

[[nodiscard]] inline int gl_integer(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

}  // namespace lipout
