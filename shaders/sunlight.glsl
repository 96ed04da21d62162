// Cast shadows, from three maps of growing reach.
in vec3 v_map_position[3];  // A map spans -0.5 to 0.5.
uniform float u_shadow_texel;
uniform sampler2DArrayShadow u_shadow_maps;

float reach_of(vec3 map) {
    return max(max(abs(map.x), abs(map.y)), abs(map.z));
}

// The share of the sun that reaches the fragment, 0 to 1.
float sunlight_here() {
    vec4 map = vec4(v_map_position[2], 2.0);
    float beyond = clamp((reach_of(map.xyz) - 0.42) / 0.07, 0.0, 1.0);
    map = reach_of(v_map_position[1]) < 0.49 ? vec4(v_map_position[1], 1.0) : map;
    map = reach_of(v_map_position[0]) < 0.49 ? vec4(v_map_position[0], 0.0) : map;

    vec4 lookup = vec4(map.xy + 0.5, map.w, map.z + 0.5);
    float lit = 0.0;
    for (int i = 0; i < SHADOW_TAPS * SHADOW_TAPS; ++i) {
        vec2 tap = vec2(i % SHADOW_TAPS, i / SHADOW_TAPS) - 0.5 * float(SHADOW_TAPS - 1);
        lit += texture(u_shadow_maps, lookup + vec4(1.9 * tap * u_shadow_texel, 0.0, 0.0));
    }
    return max(lit / float(SHADOW_TAPS * SHADOW_TAPS), beyond);
}
