#include <lipout/render/shadow_pass.hpp>

#include <lipout/render/changes.hpp>
#include <lipout/render/model.hpp>
#include <lipout/render/texture.hpp>

#include <glm/gtc/matrix_access.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

namespace lipout {
namespace {

constexpr double cascade_growth = 5.5;  // Of the radius, from one map to the next.
constexpr double coarse_texel = 0.3;    // Metres.
constexpr double depth_in_radii = 4.0;  // Each way from the centre; shaders/surface.vert agrees.

/// Changes whenever the sun, or anything that stands still and casts a shadow, does.
std::size_t fingerprint_of_shadows(const Frame& frame, Uploads& uploads) {
    std::size_t sum = fingerprint(frame.sun.direction);  // A sum is the same in any order.
    for (const Instance& instance : frame.instances) {
        if (instance.caster && !instance.moving) {
            sum += fingerprint(fingerprint(instance.world_from_model) +
                               uploads.fingerprint_of(instance.caster));
        }
    }
    return sum;
}

Box2 square_about(Vec3 centre, double radius) {
    return {Vec2{centre} - radius, Vec2{centre} + radius};
}

}  // namespace

ShadowPass::ShadowPass(int texels) : texels_(std::min(texels, gl_integer(GL_MAX_TEXTURE_SIZE))) {
    select_unit(TextureUnit::shadows);
    glBindTexture(GL_TEXTURE_2D_ARRAY, maps_.id());
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_DEPTH_COMPONENT16, texels_, texels_,
                 static_cast<GLsizei>(cascades_.size()), 0, GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT,
                 nullptr);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
    constexpr GLenum no_color = GL_NONE;
    glDrawBuffers(1, &no_color);
    glReadBuffer(GL_NONE);
}

std::vector<ShadowPass::Caster> ShadowPass::casters_of(const Frame& frame, Uploads& uploads) const {
    std::vector<Caster> casters;
    for (const Instance& instance : frame.instances) {
        if (instance.caster && !instance.caster->indices.empty()) {
            const Box3 box = transformed(uploads.bounds(instance.caster),
                                         Mat4{light_from_world_} * instance.world_from_model);
            casters.push_back({&instance, {Vec2{box.low}, Vec2{box.high}}});
        }
    }
    return casters;
}

std::vector<ShadowPass::Shadow> ShadowPass::changed_shadows(std::span<const Caster> casters,
                                                            Uploads& uploads) {
    const std::vector<Shadow> before = std::exchange(moving_, {});
    for (const auto& [instance, extent] : casters) {
        if (instance->moving) {
            moving_.push_back(
                {fingerprint(instance->world_from_model, uploads.fingerprint_of(instance->caster)),
                 extent});
        }
    }
    std::ranges::sort(moving_, {}, &Shadow::fingerprint);
    std::vector<Shadow> changed;
    std::ranges::set_symmetric_difference(before, moving_, std::back_inserter(changed), {},
                                          &Shadow::fingerprint, &Shadow::fingerprint);
    return changed;
}

void ShadowPass::update(const Frame& frame, Uploads& uploads) {
    const std::size_t shadows = fingerprint_of_shadows(frame, uploads);
    const bool changed = std::exchange(fingerprint_, shadows) != shadows;
    light_from_world_ = view_from_world_rotation({.eye = {}, .target = frame.sun.direction});
    const std::vector<Caster> casters = casters_of(frame, uploads);
    const std::vector<Shadow> moved = changed_shadows(casters, uploads);
    const Vec3 gaze = transpose(view_from_world_rotation(frame.camera)) * Vec3{0.0, 0.0, -1.0};

    double radius = frame.sun.sharp_radius;
    for (int layer = 0; layer < static_cast<int>(cascades_.size()); ++layer) {
        Cascade& cascade = cascades_[layer];
        const Vec3 wanted = light_from_world_ * (frame.camera.eye + 0.7 * radius * gaze);
        Box2 stale;
        if (changed || distance(wanted, cascade.centre) > 0.22 * radius ||
            std::abs(std::log2(radius / cascade.radius)) > 0.7) {
            // Moving by whole texels leaves every edge where it was.
            const double texel = 2.0 * radius / texels_;
            cascade = {round(wanted / texel) * texel, radius};
            stale = square_about(cascade.centre, radius);
        }
        const double least_seen = 8.0 * cascade.radius / texels_;
        for (const Shadow& shadow : moved) {
            if (length(shadow.extent.size()) > least_seen) {
                stale = box_round_both(
                    stale,
                    shared_part(shadow.extent, square_about(cascade.centre, cascade.radius)));
            }
        }
        if (!stale.empty()) {
            redraw(layer, stale, casters, uploads);
        }
        radius *= cascade_growth;
    }
}

void ShadowPass::redraw(int layer, const Box2& patch, std::span<const Caster> casters,
                        Uploads& uploads) const {
    const Cascade& cascade = cascades_[layer];
    const Vec2 corner = Vec2{cascade.centre} - cascade.radius;
    const double texel = 2.0 * cascade.radius / texels_;
    const glm::ivec2 low{floor((patch.low - corner) / texel)};
    const glm::ivec2 high{ceil((patch.high - corner) / texel)};
    const Box2 drawn{corner + Vec2{low} * texel, corner + Vec2{high} * texel};

    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
    glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, maps_.id(), 0, layer);
    glViewport(0, 0, texels_, texels_);
    glScissor(low.x, low.y, high.x - low.x, high.y - low.y);
    glEnable(GL_SCISSOR_TEST);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(2.5F, 8.0F);
    glCullFace(GL_FRONT);  // Looking along +Z mirrors the picture, and with it the winding.
    glDepthFunc(GL_LESS);
    clear_depth(1.0F);

    const Vec3 scale = Vec3{1.0, 1.0, 1.0 / depth_in_radii} / cascade.radius;
    const Mat4 clip_from_world = glm::scale(Mat4{1.0}, scale) *
                                 glm::translate(Mat4{1.0}, -cascade.centre) *
                                 Mat4{light_from_world_};
    for (const Caster& caster : casters) {
        const Instance& instance = *caster.instance;
        const bool wanted = !instance.moving || length(caster.extent.size()) > 4.0 * texel;
        if (wanted && !shared_part(caster.extent, drawn).empty()) {
            cast(instance, clip_from_world, texel > coarse_texel, uploads);
        }
    }
    glCullFace(GL_BACK);
    glDisable(GL_POLYGON_OFFSET_FILL);
    glDisable(GL_SCISSOR_TEST);
}

void ShadowPass::cast(const Instance& instance, const Mat4& clip_from_world, bool coarse,
                      Uploads& uploads) const {
    const bool leafy = instance.material.finish == Finish::foliage;
    const Program& program = leafy ? leafy_ : solid_;
    program.use();
    program.set("u_clip_from_model", clip_from_world * instance.world_from_model);
    cull_back_faces(instance);
    if (leafy) {
        glDisable(GL_CULL_FACE);
        uploads.texture(instance.material.texture).bind(TextureUnit::picture, sampler_);
        program.set("u_clip_per_unit",
                    length(row(Mat3{clip_from_world}, 0)) * length(instance.world_from_model[0]));
    }
    uploads.model(coarse && instance.coarse_caster ? instance.coarse_caster : instance.caster)
        .draw();
}

void ShadowPass::supply(const Program& program, Vec3 eye, Vec2 shift) const {
    std::array<glm::vec4, 3> placings{};
    for (std::size_t i = 0; i < placings.size(); ++i) {
        const double scale = 0.5 / cascades_[i].radius;
        placings[i] = Vec4{(light_from_world_ * eye - cascades_[i].centre) * scale +
                               Vec3{shift / (1.0 * texels_), 0.0},
                           scale};
    }
    program.set("u_light_from_world", light_from_world_);
    program.set("u_map_from_light", placings);
    program.set("u_shadow_texel", 1.0 / texels_);
    program.set("u_shadow_maps", static_cast<int>(TextureUnit::shadows));
    select_unit(TextureUnit::shadows);
    glBindTexture(GL_TEXTURE_2D_ARRAY, maps_.id());
}

}  // namespace lipout
