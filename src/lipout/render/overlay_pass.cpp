#include <lipout/render/overlay_pass.hpp>

#include <cstddef>

namespace lipout {

OverlayPass::OverlayPass() {
    glBindVertexArray(layout_.id());
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.id());
    constexpr std::size_t stride = sizeof(CanvasVertex);
    describe_attribute(0, 2, GL_FLOAT, stride, offsetof(CanvasVertex, position));
    describe_attribute(1, 2, GL_FLOAT, stride, offsetof(CanvasVertex, uv));
    describe_attribute(2, 4, GL_UNSIGNED_BYTE, stride, offsetof(CanvasVertex, color));
}

void OverlayPass::draw(const Canvas& canvas, Vec2 viewport, Uploads& uploads) const {
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glBindVertexArray(layout_.id());
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.id());
    for (const CanvasBatch& batch : canvas.batches()) {
        const Program& program = batch.texture ? textured_ : plain_;
        program.use();
        program.set("u_viewport", viewport);
        if (batch.texture) {
            uploads.texture(batch.texture).bind(TextureUnit::picture, sampler_);
        }
        glBufferData(GL_ARRAY_BUFFER,
                     static_cast<GLsizeiptr>(batch.vertices.size() * sizeof(CanvasVertex)),
                     batch.vertices.data(), GL_STREAM_DRAW);
        glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(batch.vertices.size()));
    }
    glDisable(GL_BLEND);
}

}  // namespace lipout
