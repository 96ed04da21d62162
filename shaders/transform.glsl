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

vec4 clip_position(vec4 world_position) {
    return u_clip_from_view * (u_view_from_world * world_position);
}
