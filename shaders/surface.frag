#version 330 core
// Compiled once for each finish that is shaded pixel by pixel: MATTE, TURF, GLOSSY, CLOTH, BALL
// or WATER.
#include "sky.glsl"
#include "light.glsl"
#include "sunlight.glsl"

uniform vec3 u_eye_in_pattern;  // Patterns repeat after 960 m, so each scale must divide that.
uniform float u_clock;
uniform sampler2D u_picture;
uniform sampler2D u_grain;

in vec3 v_world_position;
centroid in vec3 v_world_normal;
centroid in vec4 v_color;
in vec2 v_uv;

out vec4 o_color;

const float PI = 3.14159265;

// Blinn's highlight, with Schlick's stand-in for the power.
float highlight(vec3 world_normal, vec3 world_gaze, float sharpness) {
    float facing = max(dot(world_normal, normalize(u_sun_direction - world_gaze)), 0.0);
    return facing / (sharpness - (sharpness - 1.0) * facing);
}

#ifdef TURF
// +1 and -1 by turns, changing at whole numbers; fades to 0 where too fine for the pixels.
vec2 mowing_bands(vec2 uv) {
    vec2 wave = abs(fract(0.5 * uv - 0.25) - 0.5) * 2.0 - 0.5;
    vec2 pixel = fwidth(uv);
    return clamp(wave / (0.03 + 0.7 * pixel), -1.0, 1.0) * clamp(1.5 - 2.0 * pixel, 0.0, 1.0);
}

// Blades of grass in x and soft patches in y, each from -0.5 to 0.5. Short grass has finer blades.
vec2 turf_grain(vec2 place, float range, float coarseness) {
    float blade_scale = coarseness < 0.2 ? 1.0 : 1.0 / 2.5;
#ifdef LOW_COST
    // One look-up serves both: blades near by and patches far off, with neither where they meet.
    float far = clamp(range / 12.0 - 1.4, -1.0, 1.0);
    vec2 grain = texture(u_grain, place * (far < 0.0 ? blade_scale : 1.0 / 60.0)).rg - 0.5;
    return grain * max(vec2(-far, far), 0.0);
#else
    return vec2(texture(u_grain, place * blade_scale).r, texture(u_grain, place / 60.0).g) - 0.5;
#endif
}

// Alpha says how coarse the grass is.
vec3 turf_color(vec4 color, vec2 grain) {
    float bands = dot(mowing_bands(v_uv), vec2(0.034, 0.015));
    return color.rgb * (1.0 + bands + (0.06 + 0.5 * color.a) * grain.x +
                        (0.25 + color.a) * grain.y * vec3(0.42, 0.26, 0.12));
}
#endif

#ifdef BALL
uniform mat3 u_world_from_model_normal;
in vec3 v_model_position;

// The normal's tilt inside a dimple. Dimples lie in rings of latitude.
vec3 dimple_tilt(vec3 model_direction) {
    const float SPACING = PI / 15.0;
    float polar = round(acos(clamp(model_direction.y, -1.0, 1.0)) / SPACING) * SPACING;
    float turn = 2.0 * PI / max(round(2.0 * PI * sin(polar) / SPACING), 1.0);
    float azimuth = round(atan(model_direction.z, model_direction.x) / turn) * turn;
    vec3 centre = vec3(sin(polar) * cos(azimuth), cos(polar), sin(polar) * sin(azimuth));
    vec3 inwards = (centre - model_direction) / (0.5 * SPACING);
    return 0.45 * inwards * (1.0 - smoothstep(0.8, 1.0, length(inwards)));
}

// A stripe across one side and a spot on the other, so that spin about any axis shows.
float ball_marks(vec3 model_direction, float pixel) {
    float stripe = max(abs(model_direction.x) - 0.075, 0.45 - model_direction.y);
    float spot = distance(model_direction, vec3(0.48, -0.6, 0.64)) - 0.2;
    return clamp(0.5 - min(stripe, spot) / pixel, 0.0, 1.0) * clamp(1.6 - 3.0 * pixel, 0.0, 1.0);
}
#endif

#ifdef WATER
vec3 ripple_normal(vec3 pattern_position) {
    vec2 drift = vec2(0.013, 0.008) * u_clock;
    vec2 tilt = vec2(texture(u_grain, pattern_position.xz / 15.0 + drift).b,
                     texture(u_grain, pattern_position.zx / 24.0 - drift).b) - 0.5;
    return normalize(vec3(tilt.x, 4.0, tilt.y));
}

uniform sampler2D u_mirror;
uniform float u_mirror_level;
uniform vec2 u_viewport;

vec3 reflection(vec3 world_normal, vec3 world_gaze) {
    vec3 onward = reflect(world_gaze, world_normal);
    vec3 color = 0.9 * sky_color(normalize(vec3(onward.x, 0.2 + abs(onward.y), onward.z)));
#ifndef LOW_COST
    vec2 place = gl_FragCoord.xy / u_viewport + vec2(0.05, 0.14) * world_normal.xz;
    vec4 scenery = texture(u_mirror, place) * step(abs(v_world_position.y - u_mirror_level), 0.15);
    color = mix(color, scenery.rgb + (1.0 - scenery.a) * color, 0.85);
#endif
    return color;
}
#endif

vec3 shade(vec4 color, vec3 normal, float range) {
    vec3 gaze = v_world_position / range;
    vec3 pattern_position = v_world_position + u_eye_in_pattern;
    float sunlight = sunlight_here();

#if defined(MATTE)
    return color.rgb * matte_light(normal, sunlight);
#elif defined(TURF)
    // The grain is laid from above, so it would run in streaks down a wall.
    vec2 grain = turf_grain(pattern_position.xz, range, color.a) * abs(normal.y);
    return turf_color(color, grain) * matte_light(normal, sunlight);
#elif defined(GLOSSY)
    return color.rgb * matte_light(normal, sunlight) + 0.35 * sunlight * highlight(normal, gaze, 90.0);
#elif defined(CLOTH)
    return color.rgb * (u_sky_light + u_sun_light * (0.3 + 0.7 * abs(dot(normal, u_sun_direction))));
#elif defined(BALL)
    vec3 model_direction = normalize(v_model_position);
    float pixel = length(fwidth(model_direction));
    vec3 tilt = dimple_tilt(model_direction) * clamp(1.4 - 5.0 * pixel, 0.0, 1.0);
    normal = normalize(u_world_from_model_normal * (model_direction + tilt));
    vec3 cover = mix(color.rgb, vec3(0.1, 0.13, 0.3), ball_marks(model_direction, pixel));
    // It glows a little, so that it can be found in deep shade.
    vec3 light = vec3(0.4, 0.38, 0.36) + 0.66 * matte_light(normal, sunlight);
    return cover * light + 0.35 * sunlight * highlight(normal, gaze, 90.0);
#elif defined(WATER)
    normal = ripple_normal(pattern_position);
    float grazing = 1.0 - abs(dot(normal, gaze));
    return mix(color.rgb * matte_light(normal, sunlight), reflection(normal, gaze),
               0.12 + 0.62 * grazing * grazing * grazing) +
           0.3 * sunlight * highlight(normal, gaze, 900.0);
#endif
}

void main() {
    vec4 color = v_color;
#ifdef TEXTURED
    vec4 texel = texture(u_picture, v_uv);
    color.rgb *= texel.rgb + (1.0 - texel.a);
#endif
    float range = length(v_world_position);
    vec3 normal = normalize(gl_FrontFacing ? v_world_normal : -v_world_normal);
    o_color = vec4(hazed(shade(color, normal, range), range), 1.0);
}
