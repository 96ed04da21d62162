// Light is applied to colours as they are stored, which keeps them clean and costs no conversion.
uniform vec3 u_sun_light;
uniform vec3 u_sky_light;
uniform vec3 u_ground_light;
uniform float u_haze_distance;

vec3 ambient_light(vec3 world_normal) {
    return mix(u_ground_light, u_sky_light, 0.5 + 0.5 * world_normal.y);
}

// Light scatters through leaves, so it reaches a little way round a crown.
vec3 foliage_light(vec3 world_normal, float dapple) {
    float lit = smoothstep(-0.25, 0.8, dot(world_normal, u_sun_direction) + 0.9 * dapple);
    return ambient_light(world_normal) * (1.0 + 0.25 * dapple) + u_sun_light * lit;
}

vec3 matte_light(vec3 world_normal, float sunlight) {
    return ambient_light(world_normal) +
           u_sun_light * (sunlight * max(dot(world_normal, u_sun_direction), 0.0));
}

vec3 hazed(vec3 color, float range) {
    return mix(color, u_haze.rgb, range / (range + u_haze_distance));
}
