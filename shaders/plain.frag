#include "mirror.glsl"

uniform sampler2D u_picture;

centroid in vec4 v_color;
in vec2 v_uv;

out vec4 o_color;

void main() {
    if (is_under_mirror()) {
        discard;
    }
    o_color = v_color;
#ifdef TEXTURED
    o_color *= texture(u_picture, v_uv);
#endif
}
