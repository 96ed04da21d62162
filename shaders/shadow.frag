// A shadow map holds depth alone.
uniform sampler2D u_picture;

in vec2 v_uv;

void main() {
#ifdef FOLIAGE
    if (texture(u_picture, v_uv).a < 0.5) {
        discard;
    }
#endif
}
