#include <lipout/render/texture.hpp>

#include <algorithm>
#include <cstdint>

namespace lipout {
namespace {

Image texels_of(const Image& image, int largest_side) {
    if (image.cells().empty()) {
        return {1, 1};
    }
    const int step = (std::max(image.columns(), image.rows()) - 1) / largest_side + 1;
    Image texels{std::max(image.columns() / step, 1), std::max(image.rows() / step, 1)};
    for (int row = 0; row < texels.rows(); ++row) {
        for (int column = 0; column < texels.columns(); ++column) {
            const Color color = image(column * step, row * step);
            const auto scaled = [&](int channel) {
                return static_cast<std::uint8_t>((channel * color.alpha + 127) / 255);
            };
            texels(column, row) = {scaled(color.red), scaled(color.green), scaled(color.blue),
                                   color.alpha};
        }
    }
    return texels;
}

}  // namespace

Texture::Texture(const Image& image) {
    const Image texels = texels_of(image, gl_integer(GL_MAX_TEXTURE_SIZE));
    select_unit(TextureUnit::picture);
    glBindTexture(GL_TEXTURE_2D, texture_.id());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, texels.columns(), texels.rows(), 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, texels.cells().data());
    glGenerateMipmap(GL_TEXTURE_2D);
}

void Texture::bind(TextureUnit unit, const GlSampler& sampler) const {
    select_unit(unit);
    glBindTexture(GL_TEXTURE_2D, texture_.id());
    glBindSampler(static_cast<GLuint>(unit), sampler.id());
}

GlSampler make_sampler(GLint minification, GLint wrap) {
    GlSampler sampler{generate_name(glGenSamplers)};
    glSamplerParameteri(sampler.id(), GL_TEXTURE_MIN_FILTER, minification);
    glSamplerParameteri(sampler.id(), GL_TEXTURE_MAG_FILTER,
                        minification == GL_NEAREST_MIPMAP_NEAREST ? GL_NEAREST : GL_LINEAR);
    glSamplerParameteri(sampler.id(), GL_TEXTURE_WRAP_S, wrap);
    glSamplerParameteri(sampler.id(), GL_TEXTURE_WRAP_T, wrap);
    return sampler;
}

}  // namespace lipout
