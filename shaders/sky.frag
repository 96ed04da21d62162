#include "sky.glsl"
#include "clouds.glsl"

in vec3 v_world_direction;

out vec4 o_color;

void main() {
    vec3 world_direction = normalize(v_world_direction);
    // A step of noise hides the bands of a slow gradient (Jimenez 2014).
    float dither = fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715))));
    o_color = vec4(with_clouds(sky_color(world_direction), world_direction) + (dither - 0.5) / 255.0, 1.0);
}
