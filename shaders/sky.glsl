// The colour of the sky, for the sky itself and for what mirrors it.
uniform vec3 u_sun_direction;  // In the world, towards the sun.
uniform vec4 u_zenith;
uniform vec4 u_horizon;
uniform vec4 u_haze;

vec3 sky_color(vec3 world_direction) {
    float low = 1.0 - max(world_direction.y, 0.0);
    float low_4 = low * low * low * low;
    float low_8 = low_4 * low_4;
    vec3 color = mix(u_zenith.rgb, u_haze.rgb * vec3(1.0, 1.09, 1.08), low_4 * low);
    color = mix(color, u_horizon.rgb, low_8 * low_4);

    float from_sun = 1.0 - dot(world_direction, u_sun_direction);
    color += vec3(1.0, 0.86, 0.55) * (0.0012 / (from_sun + 0.0008) + 0.03 / (from_sun + 0.25));
    return mix(u_haze.rgb, color, clamp(1.0 + 40.0 * world_direction.y, 0.0, 1.0));
}
