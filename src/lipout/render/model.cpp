#include <lipout/render/model.hpp>

#include <bit>
#include <span>

namespace lipout {

void cull_back_faces(const Instance& instance) {
    set_enabled(GL_CULL_FACE, !instance.material.two_sided);
    glFrontFace(determinant(Mat3{instance.world_from_model}) < 0.0 ? GL_CW : GL_CCW);
}

void describe_attribute(GLuint location, int components, GLenum type, std::size_t stride,
                        std::size_t offset) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, components, type, type == GL_FLOAT ? GL_FALSE : GL_TRUE,
                          static_cast<GLsizei>(stride), std::bit_cast<const void*>(offset));
}

Model::Model(const Mesh& mesh) : index_count_(static_cast<GLsizei>(mesh.indices.size())) {
    const auto fill = [](GLenum target, const GlBuffer& buffer, std::span<const std::byte> bytes) {
        glBindBuffer(target, buffer.id());
        glBufferData(target, static_cast<GLsizeiptr>(bytes.size()), bytes.data(), GL_STATIC_DRAW);
    };
    glBindVertexArray(layout_.id());
    fill(GL_ARRAY_BUFFER, vertices_, std::as_bytes(std::span{mesh.vertices}));
    fill(GL_ELEMENT_ARRAY_BUFFER, indices_, std::as_bytes(std::span{mesh.indices}));
    describe_attribute(0, 3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, position));
    describe_attribute(1, 3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, normal));
    describe_attribute(2, 4, GL_UNSIGNED_BYTE, sizeof(Vertex), offsetof(Vertex, color));
    describe_attribute(3, 2, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, uv));
}

void Model::draw() const {
    glBindVertexArray(layout_.id());
    glDrawElements(GL_TRIANGLES, index_count_, GL_UNSIGNED_INT, nullptr);
}

}  // namespace lipout
