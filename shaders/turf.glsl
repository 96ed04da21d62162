// Mown grass and sand (TURF), and the rough with its waste ground (WILD). The alpha of a vertex
// says how coarse the grass is.
uniform sampler2D u_land;
uniform vec4 u_waste[2];

// Fine blades in x, clumps in y, and other blades in z: each from -0.5 to 0.5.
vec3 turf_grain(vec2 place, float bend, float coarseness) {
#ifdef WILD
    // From far overhead its repeat would show.
    vec3 grain = (texture(u_grain, place / 6.0).rgr - 0.5) * clamp(1.4 + v_world_position.y / 90.0, 0.0, 1.0);
#else
    vec3 grain = texture(u_grain, place * (coarseness < 0.2 ? 1.0 : 0.4)).rgr - 0.5;
    grain.y *= 0.3;
#endif
#ifndef LOW_COST
    // Two more look-ups, turned, bent and at other scales, leave no repeat to be seen.
    vec2 turned = vec2(place.x + place.y, place.x - place.y);
    grain.z = texture(u_grain, turned / 3.0).r - 0.5;
    grain.x = 0.7 * (grain.x + grain.z);
    grain.y = 0.6 * grain.y + 0.8 * (texture(u_grain, turned / 64.0 + 0.35 * bend).g - 0.5);
#endif
    return grain;
}

#ifdef TURF
// +1 and -1 by turns, changing at whole numbers; fades to 0 where too fine for the pixels.
vec2 mowing_bands(vec2 uv) {
    vec2 wave = abs(fract(0.5 * uv - 0.25) - 0.5) * 2.0 - 0.5;
    vec2 pixel = fwidth(uv);
    return clamp(wave / (0.03 + 0.7 * pixel), -1.0, 1.0) * clamp(1.5 - 2.0 * pixel, 0.0, 1.0);
}

// A stripe is grass that the mower bent one way, so it shows most from along it.
float stripe_strength(vec3 world_gaze) {
#ifdef LOW_COST
    return 1.0;
#else
    vec2 along = dFdx(v_world_position.xz) * dFdy(v_uv.x) - dFdy(v_world_position.xz) * dFdx(v_uv.x);
    return 0.45 + 0.8 * abs(dot(world_gaze.xz, along)) / (length(along) + 1e-12);
#endif
}
#endif

// Its linear light.
vec3 turf_light(vec4 color, vec3 world_normal, vec3 world_gaze, vec2 place, float sunlight) {
    vec3 land = textureLod(u_land, v_land.xy, 0.0).rgb;
    // The grain is laid from above, so it would run in streaks down a wall.
    vec3 grain = turf_grain(place, land.g, color.a) * abs(world_normal.y);
    float dry = land.g - 0.5 + 0.45 * grain.y;
#ifdef WILD
    float wild = clamp(5.0 * (land.b + v_uv.y + 0.9 * grain.y) - 2.0, 0.0, 1.0) * (1.0 - v_uv.x);
    vec3 waste = mix(u_waste[0].rgb, u_waste[1].rgb, clamp(0.45 + 1.5 * dry + 2.4 * grain.y + 0.8 * grain.x, 0.0, 1.0));
    waste *= 1.0 - 0.2 * smoothstep(0.0, 0.25, -grain.y - 0.3 * grain.x);  // The shade between its clumps.
    vec3 albedo = mix(color.rgb, waste, wild * world_normal.y * world_normal.y);
    float tone = 1.0 + 0.5 * color.a * grain.x + 0.25 * grain.y;
#else
    vec3 albedo = color.rgb;
    float tone = 1.0 + (0.1 + 0.6 * color.a) * grain.x +
                 (0.45 + 1.4 * color.a) * stripe_strength(world_gaze) * dot(mowing_bands(v_uv), vec2(0.034, 0.013));
#endif
    // Only what is green dries out.
    float living = clamp(0.3 + 9.0 * (albedo.g - albedo.r), 0.25, 1.0);
    albedo *= tone + living * (0.3 + 0.6 * color.a) * dry * vec3(0.62, 0.32, 0.14);

#ifndef LOW_COST
    world_normal = normalize(world_normal + 0.9 * color.a * vec3(grain.x, 0.0, grain.z));
#endif
    // Seen at a slant, the tips of the blades catch the light.
    float slant = 1.0 - abs(dot(world_gaze, world_normal));
    slant *= slant;
    float sheen = 0.22 * slant * slant * slant * (1.2 + dot(world_gaze, u_sun_direction));
    float facing = max(dot(world_normal, u_sun_direction), 0.0);
    albedo *= albedo;
    // Pale sand lights its own shade.
    vec3 ambient = land.r * ambient_light(world_normal) * (1.0 + 0.4 * albedo.r * albedo);
    return albedo * (ambient + u_sun_light * (sunlight * facing * (0.85 + sheen)));
}
