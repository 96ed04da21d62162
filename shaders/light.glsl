// Light is applied to colours as they are stored, which keeps them clean and costs no conversion.
uniform vec3 u_sun_light;
uniform vec3 u_sky_light;
uniform vec3 u_ground_light;
uniform float u_haze_distance;

vec3 ambient_light(vec3 world_normal) {
    return mix(u_ground_light, u_sky_light, 0.5 + 0.5 * world_normal.y);
}

vec3 matte_light(vec3 world_normal, float sunlight) {
    return ambient_light(world_normal) +
           u_sun_light * (sunlight * max(dot(world_normal, u_sun_direction), 0.0));
}

// The share of a colour that haze replaces.
float haze_at(float range) {
    float thickness = 1.0 + 0.414 * range / u_haze_distance;
    return 1.0 - 1.0 / (thickness * thickness);
}

vec3 hazed(vec3 color, float range) {
    return mix(color, u_haze.rgb, haze_at(range));
}
