#include "bough.glsl"

layout(location = 0) in vec3 a_model_position;
layout(location = 1) in vec3 a_model_normal;
layout(location = 2) in vec4 a_color;
layout(location = 3) in vec2 a_uv;

uniform mat4 u_clip_from_model;
uniform float u_clip_per_unit;  // Of a bough's radius.

out vec2 v_uv;

void main() {
    gl_Position = u_clip_from_model * vec4(a_model_position, 1.0);
#ifdef FOLIAGE
    gl_Position.xy += bough_corner(a_uv).xy * bough_radius(a_model_normal, a_color) * u_clip_per_unit;
#endif
    v_uv = a_uv;
    // A caster nearer the sun than the map reaches still casts.
    gl_Position.z = max(gl_Position.z, -1.0);
}
