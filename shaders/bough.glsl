// A vertex of foliage with an alpha under a half is a corner of a bough: a low cone of leaves that turns to
// face whoever looks. All its corners lie at its centre, with its radius as the normal's length.
// Each quarter of the picture of leaves holds one disc, so the uv tells the corners apart.
// An alpha above 0 marks an outer bough, which the rest hide from behind.

// In radii: across, up and towards the viewer.
vec3 bough_corner(vec2 uv) {
    vec2 corner = (4.0 * mod(uv, 0.5) - 1.0) * vec2(1.0, -1.0);
    return vec3(1.25 * corner, 0.9 * abs(1.0 - length(corner)));
}

// In the model's units; 0 for foliage that keeps its shape.
float bough_radius(vec3 model_normal, vec4 color) {
    return length(model_normal) * step(color.a, 0.5);
}
