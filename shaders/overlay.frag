uniform sampler2D u_picture;

in vec2 v_uv;
in vec4 v_color;

out vec4 o_color;

void main() {
    o_color = v_color;
#ifdef TEXTURED
    o_color *= texture(u_picture, v_uv);
#endif
}
