layout(location = 0) in vec2 a_canvas_position;  // Pixels, y down.
layout(location = 1) in vec2 a_uv;
layout(location = 2) in vec4 a_color;

uniform vec2 u_viewport;

out vec2 v_uv;
out vec4 v_color;

void main() {
    v_uv = a_uv;
    v_color = vec4(a_color.rgb * a_color.a, a_color.a);
    gl_Position = vec4((a_canvas_position / u_viewport - 0.5) * vec2(2.0, -2.0), 0.0, 1.0);
}
