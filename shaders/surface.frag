#version 330 core
// Compiled once for each finish: MATTE, TURF, FOLIAGE, GLOSSY, BALL, WATER or FLAT. Light is
// applied to colours as they are stored, which keeps them clean and costs no conversion.
#include "sky.glsl"
#include "sunlight.glsl"

uniform vec3 u_sun_light;
uniform vec3 u_sky_light;
uniform vec3 u_ground_light;
uniform float u_haze_distance;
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

vec3 ambient_light(vec3 world_normal) {
    return mix(u_ground_light, u_sky_light, 0.5 + 0.5 * world_normal.y);
}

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

// Alpha says how coarse the grass is.
vec3 turf_color(vec4 color, vec3 pattern_position) {
    float blades = texture(u_grain, pattern_position.xz / 2.5).r - 0.5;
    float patches = texture(u_grain, pattern_position.xz / 60.0).g - 0.5;
    float bands = dot(mowing_bands(v_uv), vec2(0.042, 0.018));
    return color.rgb * (1.0 + bands + color.a * 0.55 * blades +
                        (0.25 + color.a) * patches * vec3(0.42, 0.26, 0.12));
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
#endif

vec3 shade(vec4 color, vec3 normal, vec3 gaze) {
    vec3 pattern_position = v_world_position + u_eye_in_pattern;
#if defined(FOLIAGE)
    vec2 across = pattern_position.xz + vec2(0.7, 0.9) * pattern_position.y;
    float leaves = texture(u_grain, across / 20.0).b - 0.5;
    float lit = smoothstep(-0.25, 0.8, dot(normal, u_sun_direction) + 0.9 * leaves);
    return color.rgb * (ambient_light(normal) * (1.0 + 0.25 * leaves) + u_sun_light * lit);
#else
    float sunlight = sunlight_at(v_world_position);
#if defined(TURF)
    color.rgb = turf_color(color, pattern_position);
#elif defined(WATER)
    normal = ripple_normal(pattern_position);
#elif defined(BALL)
    vec3 model_direction = normalize(v_model_position);
    float pixel = length(fwidth(model_direction));
    vec3 tilt = dimple_tilt(model_direction) * clamp(1.4 - 5.0 * pixel, 0.0, 1.0);
    normal = normalize(u_world_from_model_normal * (model_direction + tilt));
    color.rgb = mix(color.rgb, vec3(0.1, 0.13, 0.3), ball_marks(model_direction, pixel));
#endif
    vec3 light = ambient_light(normal) +
                 u_sun_light * (sunlight * max(dot(normal, u_sun_direction), 0.0));
#if defined(BALL)
    light = vec3(0.22, 0.2, 0.17) + 0.8 * light;  // White enough to be found in deep shade.
#endif
    vec3 shaded = color.rgb * light;
#if defined(WATER)
    float grazing = 1.0 - abs(dot(normal, gaze));
    vec3 mirrored = reflect(gaze, normal);
    mirrored.y = 0.12 + abs(mirrored.y);
    shaded = mix(shaded, sky_color(mirrored) * (0.7 + 0.2 * sunlight),
                 0.08 + 0.6 * grazing * grazing * grazing * grazing);
    shaded += 0.6 * sunlight * highlight(normal, gaze, 900.0);
#elif defined(GLOSSY) || defined(BALL)
    shaded += 0.35 * sunlight * highlight(normal, gaze, 90.0);
#endif
    return shaded;
#endif
}

void main() {
    vec4 color = v_color;
#ifdef FLAT
    o_color = vec4(color.rgb * color.a, color.a);
#ifdef TEXTURED
    o_color *= texture(u_picture, v_uv);
#endif
#else
#ifdef TEXTURED
    vec4 texel = texture(u_picture, v_uv);
    color.rgb *= texel.rgb + (1.0 - texel.a);
#endif
    float range = length(v_world_position);
    vec3 normal = normalize(gl_FrontFacing ? v_world_normal : -v_world_normal);
    vec3 shaded = shade(color, normal, v_world_position / range);
    o_color = vec4(mix(shaded, u_haze.rgb, range / (range + u_haze_distance)), 1.0);
#endif
}
