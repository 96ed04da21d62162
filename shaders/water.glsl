#include "clouds.glsl"

uniform sampler2D u_mirror;
uniform float u_mirror_level;
uniform vec2 u_viewport;

vec3 ripple_normal(vec2 place) {
    vec2 drift = vec2(0.013, 0.008) * u_clock;
    vec2 tilt = vec2(texture(u_grain, place / 15.0 + drift).b,
                     texture(u_grain, place.yx / 24.0 - drift).b) - 0.5;
#ifndef LOW_COST
    tilt += 0.5 * (texture(u_grain, place / 3.0 - 2.0 * drift).bg - 0.5);
#endif
    return normalize(vec3(tilt.x, 5.0, tilt.y));
}

// As it is shown, and not linear.
vec3 reflection(vec3 world_normal, vec3 world_gaze) {
    // Far off, the slopes that face the eye hide the rest, and they mirror a higher sky.
    vec3 onward = reflect(world_gaze, world_normal);
    onward = normalize(vec3(onward.x, 0.1 + abs(onward.y), onward.z));
    vec3 color = sky_color(onward);
#ifndef LOW_COST
    color = mix(color, with_clouds(color, onward), 0.6);
    vec2 place = gl_FragCoord.xy / u_viewport + vec2(0.05, 0.16) * world_normal.xz;
    vec4 scenery = texture(u_mirror, place) * step(abs(v_world_position.y - u_mirror_level), 0.15);
    color = mix(color, scenery.rgb + (1.0 - scenery.a) * color, 0.92);
#endif
    return color;
}

// Its linear light. The share that is mirrored is Schlick's, short of the whole for the ripples.
vec3 water_light(vec3 color, vec3 world_gaze, vec2 place, float sunlight) {
    vec3 world_normal = ripple_normal(place);
    float grazing = 1.0 - abs(dot(world_normal, world_gaze));
    float mirrored = 0.03 + 0.5 * grazing * grazing * grazing * grazing * grazing;
    vec3 image = reflection(world_normal, world_gaze);
    return mix(color * color * matte_light(world_normal, sunlight), image * image, mirrored) +
           0.5 * sunlight * highlight(world_normal, world_gaze, 2500.0) * u_sun_light;
}
