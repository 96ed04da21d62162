// The colour of the sky, for the sky itself and for what mirrors it or fades into it. These colours
// are as they are shown, and not linear.
uniform vec3 u_sun_direction;  // In the world, towards the sun.
uniform vec4 u_zenith;
uniform vec4 u_horizon;
uniform vec4 u_haze;
uniform vec4 u_glow;
uniform vec4 u_cloud_light;
uniform vec4 u_cloud_shade;

// Haze scatters light forwards, so it takes the sun's colour on the sun's side.
vec3 haze_color(vec3 world_direction) {
    float sunward = 0.5 + 0.5 * dot(world_direction, u_sun_direction);
    sunward *= sunward;
    return mix(u_haze.rgb, u_glow.rgb, u_glow.a * sunward * sunward);
}

vec3 sky_color(vec3 world_direction) {
    float low = 1.0 - max(world_direction.y, 0.0);
    float low_4 = low * low * low * low;
    vec3 color = mix(u_zenith.rgb, u_horizon.rgb, low_4);
    color = mix(color, haze_color(world_direction), low_4 * low_4 * low);

    float from_sun = 1.0 - dot(world_direction, u_sun_direction);
    float above = clamp(60.0 * world_direction.y, 0.0, 1.0);
    return color + above * u_glow.a * u_glow.rgb * (0.0007 / (from_sun + 0.0003) + 0.02 / (from_sun + 0.15));
}
