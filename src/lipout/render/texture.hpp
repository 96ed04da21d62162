#pragma once

#include <lipout/core/color.hpp>
#include <lipout/render/gl_handle.hpp>

namespace lipout {

/// What each texture unit is kept for.
enum class TextureUnit { picture, grain, shadows, mirror, land, clouds };

/// Makes it the unit that `glBindTexture` acts on.
inline void select_unit(TextureUnit unit) {
    glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
}

/// An image on the GPU with its mipmaps. Colours are multiplied by alpha, so that filtering draws
/// no fringes; an image too large for the device is thinned until it fits.
class Texture {
public:
    explicit Texture(const Image& image);

    void bind(TextureUnit unit, const GlSampler& sampler) const;

private:
    GlTexture texture_{generate_name(glGenTextures)};
};

/// Never anisotropic, which triples the cost of a frame on a software rasteriser.
[[nodiscard]] GlSampler make_sampler(GLint minification, GLint wrap);

}  // namespace lipout
