#version 330 core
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

// With multisampling, `centroid` keeps a thin triangle from being shaded outside its edges.
out vec3 v_world_position;
centroid out vec3 v_world_normal;
centroid out vec4 v_color;
out vec2 v_uv;
#ifdef BALL
out vec3 v_model_position;
#endif

void main() {
    vec4 world_position = u_world_from_model * vec4(a_model_position, 1.0);
    v_world_position = world_position.xyz;
    v_world_normal = u_world_from_model_normal * a_model_normal;
    v_color = a_color * u_tint;
    v_uv = a_uv;
#ifdef BALL
    v_model_position = a_model_position;
#endif
    gl_Position = u_clip_from_view * (u_view_from_world * world_position);
}
