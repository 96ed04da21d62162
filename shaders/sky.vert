// One triangle that covers the picture, infinitely far away.
uniform mat3 u_world_from_view;
uniform vec2 u_view_slope;  // Tangents of half the field of view, across and up.
uniform float u_far_depth;

out vec3 v_world_direction;

void main() {
    vec2 clip_position = vec2(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0);
    v_world_direction = u_world_from_view * vec3(clip_position * u_view_slope, -1.0);
    gl_Position = vec4(clip_position, u_far_depth, 1.0);
}
