// Compiled once for each finish that is shaded pixel by pixel: MATTE, TURF, WILD, GLOSSY, CLOTH,
// BALL or WATER.
#include "sky.glsl"
#include "light.glsl"
#include "sunlight.glsl"

uniform sampler2D u_picture;
uniform sampler2D u_grain;

in vec3 v_world_position;
centroid in vec3 v_world_normal;
centroid in vec4 v_color;
in vec2 v_uv;
in vec3 v_land;  // The place in the land map, and the share of the sun that the clouds let through.

out vec4 o_color;

// Blinn's highlight, with Schlick's stand-in for the power.
float highlight(vec3 world_normal, vec3 world_gaze, float sharpness) {
    float facing = max(dot(world_normal, normalize(u_sun_direction - world_gaze)), 0.0);
    return facing / (sharpness - (sharpness - 1.0) * facing);
}

#if defined(TURF) || defined(WILD)
#include "turf.glsl"
#elif defined(BALL)
#include "ball.glsl"
#elif defined(WATER)
#include "water.glsl"
#endif

vec3 surface_light(vec4 color, vec3 world_normal, vec3 world_gaze) {
    vec2 place = v_world_position.xz + u_eye_in_pattern.xz;
    vec3 albedo = color.rgb * color.rgb;
    float sunlight = v_land.z * sunlight_here();

#if defined(MATTE)
    return albedo * matte_light(world_normal, sunlight);
#elif defined(TURF) || defined(WILD)
    return turf_light(color, world_normal, world_gaze, place, sunlight);
#elif defined(GLOSSY)
    return albedo * matte_light(world_normal, sunlight) +
           0.3 * sunlight * highlight(world_normal, world_gaze, 90.0) * u_sun_light;
#elif defined(CLOTH)
    return albedo * (u_sky_light + u_sun_light * (0.12 + 0.7 * abs(dot(world_normal, u_sun_direction))));
#elif defined(BALL)
    return ball_light(color.rgb, world_gaze, sunlight);
#elif defined(WATER)
    return water_light(color.rgb, world_gaze, place, sunlight);
#endif
}

void main() {
    vec4 color = v_color;
#ifdef TEXTURED
    vec4 texel = texture(u_picture, v_uv);
    color.rgb *= texel.rgb + (1.0 - texel.a);
#endif
    float range = length(v_world_position);
    vec3 world_gaze = v_world_position / range;
    vec3 world_normal = normalize(gl_FrontFacing ? v_world_normal : -v_world_normal);
    o_color = vec4(hazed(shown(surface_light(color, world_normal, world_gaze)), world_gaze, range), 1.0);
}
