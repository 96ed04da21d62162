#pragma once

#include <lipout/render/gl_handle.hpp>
#include <lipout/view/frame.hpp>

#include <cstddef>

namespace lipout {

/// A mesh on the GPU.
class Model {
public:
    explicit Model(const Mesh& mesh);

    /// With the program in use.
    void draw() const;

private:
    GlVertexArray layout_{generate_name(glGenVertexArrays)};
    GlBuffer vertices_{generate_name(glGenBuffers)};
    GlBuffer indices_{generate_name(glGenBuffers)};
    GLsizei index_count_;
};

/// Tells GL which way the instance's triangles face, and whether to draw their backs.
void cull_back_faces(const Instance& instance);

/// Points an attribute at a member of the vertices in the bound buffer. Bytes become 0 to 1.
void describe_attribute(GLuint location, int components, GLenum type, std::size_t stride,
                        std::size_t offset);

}  // namespace lipout
