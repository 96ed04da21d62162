#version 330 core
#include "sky.glsl"

in vec3 v_world_direction;

out vec4 o_color;

void main() {
    o_color = vec4(sky_color(normalize(v_world_direction)), 1.0);
}
