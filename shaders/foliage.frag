#include "sky.glsl"
#include "light.glsl"
#include "mirror.glsl"

uniform sampler2D u_picture;  // The tilt of each leaf in red and green, and its shade in blue.

in vec4 v_color;
in vec4 v_haze;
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
    if (cover == 0.0 || leaf.a == 0.0 || is_under_mirror()) {
        discard;
    }
    leaf.rgb /= leaf.a;
    // Light scatters through leaves, so it reaches a little way round a crown.
    vec2 tilt = 2.0 * leaf.rg - 1.0;
    float lit = smoothstep(-0.25, 0.8, v_sun.z + dot(v_sun.xy, tilt));
    // From behind, it shines through the thin edge of a bough.
    vec3 light = 0.95 * u_sky_light + u_sun_light * (0.85 * lit + v_color.a * dot(tilt, tilt) * vec3(0.6, 0.6, 0.2));
    o_color = vec4(mix(v_color.rgb * leaf.b * sqrt(light), v_haze.rgb, v_haze.a), cover);
}
