#version 330 core
#include "transform.glsl"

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
    gl_Position = clip_position(world_position);
}
