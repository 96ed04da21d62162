#version 330 core
layout(location = 0) in vec3 a_model_position;

uniform mat4 u_clip_from_model;

void main() {
    gl_Position = u_clip_from_model * vec4(a_model_position, 1.0);
}
