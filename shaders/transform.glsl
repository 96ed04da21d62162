layout(location = 0) in vec3 a_model_position;
layout(location = 1) in vec3 a_model_normal;
layout(location = 2) in vec4 a_color;
layout(location = 3) in vec2 a_uv;

// The world's origin is at the eye.
uniform mat4 u_world_from_model;
uniform mat4 u_view_from_world;
uniform mat4 u_clip_from_view;
uniform mat3 u_world_from_model_normal;  // Inverse transpose: survives uneven scaling.
uniform vec4 u_tint;

#ifdef MIRRORED
uniform float u_mirror_level;
out float v_over_mirror;  // GLSL ES has no clip planes, so what is under the water is discarded.
#endif

// Where things seem to be seen from.
vec3 world_eye() {
#ifdef MIRRORED
    return vec3(0.0, 2.0 * u_mirror_level, 0.0);
#else
    return vec3(0.0);
#endif
}

vec4 clip_position(vec4 world_position) {
#ifdef MIRRORED
    v_over_mirror = world_position.y - u_mirror_level;
    world_position.y = 2.0 * u_mirror_level - world_position.y;
#endif
    return u_clip_from_view * (u_view_from_world * world_position);
}
