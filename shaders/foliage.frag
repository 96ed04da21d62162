#version 330 core
#include "sky.glsl"
#include "light.glsl"

uniform sampler2D u_picture;  // The tilt of each leaf in red and green, and its shade in blue.

in vec4 v_color;
in vec3 v_sun;
in vec2 v_uv;

out vec4 o_color;

void main() {
    vec4 leaf = texture(u_picture, v_uv);
#ifdef MULTISAMPLED
    float cover = clamp((leaf.a - 0.5) / max(1.6 * fwidth(leaf.a), 0.01) + 0.42, 0.0, 1.0);
#else
    float cover = step(0.5, leaf.a);
#endif
    if (cover == 0.0 || leaf.a == 0.0) {
        discard;
    }
    leaf.rgb /= leaf.a;
    // Light scatters through leaves, so it reaches a little way round a crown.
    float lit = smoothstep(-0.3, 0.75, v_sun.z + dot(v_sun.xy, 2.0 * leaf.rg - 1.0));
    vec3 light = vec3(0.84, 0.92, 1.0) * u_sky_light + 1.05 * lit * u_sun_light;
    o_color = vec4(mix(v_color.rgb * leaf.b * light, u_haze.rgb, v_color.a), cover);
}
