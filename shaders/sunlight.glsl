// Cast shadows, from three maps of growing reach.
uniform mat3 u_light_from_world;
uniform vec4 u_map_from_light[3];  // An offset in xyz and a scale in w. A map spans -0.5 to 0.5.
uniform float u_shadow_texel;
uniform sampler2DArrayShadow u_shadow_maps;

const float DEPTH_IN_RADII = 4.0;

vec3 map_position(vec3 light_position, int layer) {
    return light_position * u_map_from_light[layer].w + u_map_from_light[layer].xyz;
}

float reach_of(vec3 map) {
    return max(max(abs(map.x), abs(map.y)), abs(map.z) / DEPTH_IN_RADII);
}

// The share of the sun that reaches a point, 0 to 1.
float sunlight_at(vec3 world_position) {
    vec3 light_position = u_light_from_world * world_position;
    vec3 near = map_position(light_position, 0);
    vec3 middle = map_position(light_position, 1);
    vec4 map = vec4(map_position(light_position, 2), 2.0);
    float beyond = clamp((reach_of(map.xyz) - 0.42) / 0.07, 0.0, 1.0);
    map = reach_of(middle) < 0.49 ? vec4(middle, 1.0) : map;
    map = reach_of(near) < 0.49 ? vec4(near, 0.0) : map;

    vec4 lookup = vec4(map.xy + 0.5, map.w, map.z / DEPTH_IN_RADII + 0.5);
    float lit = 0.0;
    for (int i = 0; i < SHADOW_TAPS * SHADOW_TAPS; ++i) {
        vec2 tap = vec2(i % SHADOW_TAPS, i / SHADOW_TAPS) - 0.5 * float(SHADOW_TAPS - 1);
        lit += texture(u_shadow_maps, lookup + vec4(tap * u_shadow_texel, 0.0, 0.0));
    }
    return max(lit / float(SHADOW_TAPS * SHADOW_TAPS), beyond);
}
