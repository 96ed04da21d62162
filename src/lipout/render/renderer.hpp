#pragma once

#include <lipout/view/frame.hpp>

#include <cstddef>
#include <memory>
#include <optional>

namespace lipout {

/// Finds a GL function by name, as `glfwGetProcAddress` and `eglGetProcAddress` do.
using GlLoader = void (*(*)(const char*))();

/// Draws frames with the GL 3.3 context that is current, which must outlive it. The context needs
/// no depth buffer or multisampling of its own.
class Renderer {
public:
    /// With no `quality`, takes one that suits the speed of the device. Throws `Error` if the
    /// context is older than GL 3.3.
    explicit Renderer(GlLoader loader, std::optional<Quality> quality = std::nullopt);
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    ~Renderer();

    [[nodiscard]] Quality quality() const;
    void set_quality(Quality quality);

    /// Into the window's framebuffer of that many pixels. An empty one draws nothing.
    void draw(const Frame& frame, int width, int height);

    /// Into memory, as smooth as a resting camera makes it. Throws `Error` for a size that the
    /// device cannot draw.
    [[nodiscard]] Image picture(const Frame& frame, int width, int height);

    /// How many buffers, textures, programs and the like this renderer holds.
    [[nodiscard]] std::size_t live_objects() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace lipout
