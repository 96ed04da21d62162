// Two layers of cloud, from a panorama: see render/cloud_panorama.hpp.
uniform sampler2D u_clouds;
uniform vec2 u_cloud_drift;  // The cosine and the sine of the turn that they have made.

vec3 with_clouds(vec3 sky, vec3 world_direction) {
    vec2 way = mat2(u_cloud_drift, -u_cloud_drift.y, u_cloud_drift.x) * world_direction.xz;
    float aside = 0.25 * way.x / (abs(way.x) + abs(way.y) + 1e-6);
    float rise = sqrt(clamp(world_direction.y / 0.75, 0.0, 0.98));
    vec3 cloud = textureLod(u_clouds, vec2(way.y < 0.0 ? 0.25 + aside : 0.75 - aside, 0.004 + rise), 0.0).rgb;

    float sunward = max(dot(world_direction, u_sun_direction), 0.0);
    vec3 lit = mix(u_cloud_light.rgb, u_glow.rgb, u_glow.a * sunward);
    sky = mix(sky, lit, cloud.b * u_cloud_shade.a);
    return mix(sky, mix(u_cloud_shade.rgb, lit, cloud.r), cloud.g * u_cloud_light.a);
}
