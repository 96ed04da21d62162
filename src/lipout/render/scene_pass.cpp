#include <lipout/render/scene_pass.hpp>

#include <lipout/render/cloud_panorama.hpp>
#include <lipout/render/driver.hpp>
#include <lipout/render/grain.hpp>

#include <glm/gtc/matrix_transform.hpp>

#include <array>
#include <cmath>
#include <memory>
#include <utility>

namespace lipout {
namespace {

/// Depth is 1 at the near plane and 0 at infinity, which spreads the precision of a float evenly
/// over distance (Upchurch and Desbrun 2012). That needs GL's depth range to be [0, 1]; without
/// the extension it is still right, and as precise as 24 bits.
Mat4 clip_from_view(const Camera& camera, Vec2 viewport, Vec2 shift) {
    const Vec2 scale = 2.0 * focal_length(camera, viewport) / viewport;
    const bool from_zero = has_clip_control();
    return {{scale.x, 0.0, 0.0, 0.0},
            {0.0, scale.y, 0.0, 0.0},
            {2.0 * (shift / viewport - Vec2{camera.shift, 0.0}), from_zero ? 0.0 : 1.0, -1.0},
            {0.0, 0.0, (from_zero ? 1.0 : 2.0) * near_distance, 0.0}};
}

void supply_sky(const Program& program, const Frame& frame) {
    program.set("u_sun_direction", frame.sun.direction);
    program.set("u_zenith", frame.sky.zenith);
    program.set("u_horizon", frame.sky.horizon);
    program.set("u_haze", frame.sky.haze);
    program.set("u_glow", frame.sky.glow);
    program.set("u_cloud_light", frame.sky.cloud_light);
    program.set("u_cloud_shade", frame.sky.cloud_shade);
    program.set("u_clouds", static_cast<int>(TextureUnit::clouds));
    constexpr double drift = 0.0006;  // Radians per second.
    program.set("u_cloud_drift",
                Vec2{std::cos(drift * frame.clock), std::sin(drift * frame.clock)});
}

void supply_land(const Program& program, const LandMap& land, Vec3 eye) {
    const auto shares = [](Color color) {
        return glm::vec4{color.red, color.green, color.blue, color.alpha} / 255.0F;
    };
    const Vec2 scale = 1.0 / land.extent.size();
    program.set("u_land", static_cast<int>(TextureUnit::land));
    program.set("u_land_from_world",
                std::array{glm::vec4{scale, (plan(eye) - land.extent.low) * scale}});
    program.set("u_waste", std::array{shares(land.waste[0]), shares(land.waste[1])});
}

bool is_blended(Finish finish) {
    return finish == Finish::flat || finish == Finish::stain;
}

void supply_frame(const Program& program, const Frame& frame, Vec2 viewport, Vec2 shift) {
    supply_sky(program, frame);
    supply_land(program, frame.land, frame.camera.eye);
    program.set("u_view_from_world", Mat4{view_from_world_rotation(frame.camera)});
    program.set("u_clip_from_view", clip_from_view(frame.camera, viewport, shift));
    program.set("u_sun_light", frame.sun.light);
    program.set("u_sky_light", frame.sun.sky_light);
    program.set("u_ground_light", frame.sun.ground_light);
    program.set("u_haze_distance", frame.sky.haze_distance);
    program.set("u_eye_in_pattern", mod(frame.camera.eye, grain_period));
    program.set("u_clock", std::fmod(frame.clock, 1000.0));
    program.set("u_grain", static_cast<int>(TextureUnit::grain));
    program.set("u_mirror", static_cast<int>(TextureUnit::mirror));
    program.set("u_mirror_level",
                frame.mirror_level ? *frame.mirror_level - frame.camera.eye.y : 1e9);
    program.set("u_viewport", viewport);
}

void draw_instance(const Instance& instance, const Program& program, Vec3 eye, Uploads& uploads) {
    // The shaders' world is centred on the eye, so floats stay precise far from the origin.
    program.set("u_world_from_model", glm::translate(Mat4{1.0}, -eye) * instance.world_from_model);
    program.set("u_world_from_model_normal", transpose(inverse(Mat3{instance.world_from_model})));
    program.set("u_tint", instance.material.tint);
    cull_back_faces(instance);

    const Finish finish = instance.material.finish;
    const GLboolean seen = finish == Finish::opening ? GL_FALSE : GL_TRUE;
    glColorMask(seen, seen, seen, seen);
    set_enabled(GL_POLYGON_OFFSET_FILL, finish == Finish::opening || is_blended(finish));
    if (finish == Finish::stain) {
        glBlendFuncSeparate(GL_DST_COLOR, GL_SRC_COLOR, GL_ZERO, GL_ONE);
    }
    uploads.model(instance.mesh).draw();
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glDisable(GL_POLYGON_OFFSET_FILL);
}

}  // namespace

ScenePass::ScenePass(const RenderSettings& settings)
    : settings_(settings),
      shadows_(settings.shadow_texels),
      grain_(grain_image()),
      clouds_(cloud_panorama()),
      sampler_(make_sampler(settings.low_cost ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_LINEAR,
                            GL_REPEAT)),
      leaf_sampler_(make_sampler(
          settings.low_cost ? GL_NEAREST_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_LINEAR, GL_REPEAT)) {}

const Program& ScenePass::program_for(const Material& material, Sight sight) {
    const Program*& known = programs_by_use_[{material.finish, material.texture != nullptr, sight}];
    if (known == nullptr) {
        const ShaderVariant variant = variant_for(material.finish, material.texture != nullptr,
                                                  sight == Sight::mirrored, settings_);
        known = &programs_.try_emplace(variant, variant.name, variant.definitions).first->second;
    }
    return *known;
}

void ScenePass::compile_usual_programs() {
    const auto picture = std::make_shared<const Image>();
    program_for({.texture = picture}, Sight::direct);
    for (int index = 0; index <= static_cast<int>(Finish::opening); ++index) {
        const auto finish = static_cast<Finish>(index);
        const Material material{.finish = finish,
                                .texture = finish == Finish::foliage ? picture : nullptr};
        program_for(material, Sight::direct);
        program_for(material, settings_.low_cost ? Sight::direct : Sight::mirrored);
    }
}

void ScenePass::draw_sky(const Frame& frame, Vec2 viewport) const {
    const Vec2 slope = viewport / 2.0 / focal_length(frame.camera, viewport);
    sky_.use();
    supply_sky(sky_, frame);
    Mat3 unshift{1.0};
    unshift[2].x = 2.0 * frame.camera.shift * slope.x;
    sky_.set("u_world_from_view", transpose(view_from_world_rotation(frame.camera)) * unshift);
    sky_.set("u_view_slope", slope);
    sky_.set("u_far_depth", has_clip_control() ? 0.0 : -1.0);
    glDisable(GL_CULL_FACE);
    glBindVertexArray(no_vertices_.id());
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void ScenePass::draw_layer(const Frame& frame, Vec2 viewport, const AccumulationPass& pass,
                           Layer layer, Sight sight, Uploads& uploads) {
    const Frustum frustum{frame.camera, viewport, {pass.area.low - 1.0, pass.area.high + 1.0}};
    const Program* in_use = nullptr;
    set_enabled(GL_BLEND, layer == Layer::flat);
    glDepthMask(layer == Layer::flat ? GL_FALSE : GL_TRUE);
    for (const Instance& instance : frame.instances) {
        const Material& material = instance.material;
        if (!instance.mesh || is_blended(material.finish) != (layer == Layer::flat)) {
            continue;
        }
        Box3 box = transformed(uploads.bounds(instance.mesh), instance.world_from_model);
        if (sight == Sight::mirrored) {
            const double level = *frame.mirror_level;
            if (box.high.y < level + 0.1 || material.finish >= Finish::stain) {
                continue;
            }
            box.low.y = 2.0 * level - std::exchange(box.high.y, 2.0 * level - box.low.y);
        }
        if (!frustum.may_see(box)) {
            continue;
        }
        const Program& program = program_for(material, sight);
        if (std::exchange(in_use, &program) != &program) {
            program.use();
            supply_frame(program, frame, viewport, pass.shift);
            shadows_.supply(program, frame.camera.eye, 2.0 * pass.shift);
            set_enabled(GL_SAMPLE_ALPHA_TO_COVERAGE,
                        material.finish == Finish::foliage && settings_.samples > 0);
        }
        if (material.texture) {
            uploads.texture(material.texture)
                .bind(TextureUnit::picture,
                      material.finish == Finish::foliage ? leaf_sampler_ : sampler_);
        }
        draw_instance(instance, program, frame.camera.eye, uploads);
    }
    glDisable(GL_SAMPLE_ALPHA_TO_COVERAGE);
    glDisable(GL_BLEND);
    glDepthMask(GL_TRUE);
}

void ScenePass::draw_instances(const Frame& frame, Vec2 viewport, const AccumulationPass& pass,
                               Sight sight, Uploads& uploads) {
    clip_depth_from_zero(true);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_GEQUAL);
    glPolygonOffset(1.0F, 4.0F);
    clear_depth(0.0F);
    static const auto plain_land = std::make_shared<const Image>(1, 1, rgb(0xFF8000));
    uploads.texture(frame.land.picture ? frame.land.picture : plain_land)
        .bind(TextureUnit::land, land_sampler_);
    clouds_.bind(TextureUnit::clouds, cloud_sampler_);
    grain_.bind(TextureUnit::grain, sampler_);
    draw_layer(frame, viewport, pass, Layer::solid, sight, uploads);
    if (sight == Sight::direct) {
        draw_sky(frame, viewport);  // After what is solid, so that only the pixels left are shaded.
    }
    draw_layer(frame, viewport, pass, Layer::flat, sight, uploads);
    clip_depth_from_zero(false);
}

void ScenePass::prepare(const Frame& frame, Vec2 viewport, Uploads& uploads) {
    shadows_.update(frame, uploads);
    if (!frame.mirror_level || settings_.low_cost) {
        return;
    }
    const glm::ivec2 size{ceil(viewport / 2.0)};  // Ripples blur it anyway.
    if (!mirror_ || mirror_->size() != size) {
        mirror_.emplace(size);
    }
    mirror_->begin();
    glCullFace(GL_FRONT);
    draw_instances(frame, viewport, {{{}, viewport}}, Sight::mirrored, uploads);
    glCullFace(GL_BACK);
    mirror_->bind();
}

void ScenePass::draw(const Frame& frame, Vec2 viewport, const AccumulationPass& pass,
                     Uploads& uploads) {
    draw_instances(frame, viewport, pass, Sight::direct, uploads);
}

}  // namespace lipout
