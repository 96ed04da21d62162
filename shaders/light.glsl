// Light is linear. A stored colour is taken as the square root of a linear one, which is within a
// few steps of sRGB and costs next to nothing.
uniform vec3 u_sun_light;
uniform vec3 u_sky_light;
uniform vec3 u_ground_light;
uniform float u_haze_distance;
uniform vec3 u_eye_in_pattern;  // Patterns repeat after 960 m, so each scale must divide that.
uniform float u_clock;          // It starts again after 1,000 s.

const float PI = 3.14159265;

vec3 ambient_light(vec3 world_normal) {
    return mix(u_ground_light, u_sky_light, 0.5 + 0.5 * world_normal.y);
}

vec3 matte_light(vec3 world_normal, float sunlight) {
    return ambient_light(world_normal) +
           u_sun_light * (sunlight * max(dot(world_normal, u_sun_direction), 0.0));
}

// From linear light to the screen, with the shoulder of the Khronos PBR Neutral tone curve.
vec3 shown(vec3 light) {
    const float KNEE = 0.76;
    float peak = max(max(light.r, light.g), max(light.b, KNEE));
    float rolled = 1.0 - (1.0 - KNEE) * (1.0 - KNEE) / (peak + 1.0 - 2.0 * KNEE);
    light *= rolled / peak;
#ifndef LOW_COST
    light = mix(vec3(rolled), light, 1.0 / (0.15 * (peak - rolled) + 1.0));
#endif
    return sqrt(max(light, 0.0));
}

// The share of the sun that the clouds let through. None shades the ground near the eye.
float between_clouds(vec3 world_position) {
    vec2 turns = (world_position.xz + u_eye_in_pattern.xz) / 960.0 + vec2(0.004, 0.001) * u_clock;
    vec3 waves = sin(2.0 * PI * (turns * mat3x2(2.0, 1.0, -1.0, 3.0, 5.0, -2.0)));
    return 1.0 - 0.6 * u_cloud_light.a * smoothstep(0.5, 1.2, dot(waves, vec3(1.0, 0.8, 0.45))) *
                     smoothstep(70.0, 170.0, length(world_position.xz));
}

// The share of a colour that haze replaces.
float haze_at(float range) {
    float thickness = 1.0 + 0.414 * range / u_haze_distance;
    return 1.0 - 1.0 / (thickness * thickness);
}

vec3 hazed(vec3 color, vec3 world_gaze, float range) {
    return mix(color, haze_color(world_gaze), haze_at(range));
}
