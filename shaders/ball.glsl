uniform mat3 u_world_from_model_normal;
in vec3 v_model_position;

// The normal's tilt inside a dimple. Dimples lie in rings of latitude.
vec3 dimple_tilt(vec3 model_direction) {
    const float SPACING = PI / 15.0;
    float polar = round(acos(clamp(model_direction.y, -1.0, 1.0)) / SPACING) * SPACING;
    float turn = 2.0 * PI / max(round(2.0 * PI * sin(polar) / SPACING), 1.0);
    float azimuth = round(atan(model_direction.z, model_direction.x) / turn) * turn;
    vec3 centre = vec3(sin(polar) * cos(azimuth), cos(polar), sin(polar) * sin(azimuth));
    vec3 inwards = (centre - model_direction) / (0.5 * SPACING);
    return 0.45 * inwards * (1.0 - smoothstep(0.8, 1.0, length(inwards)));
}

// A stripe across one side and a spot on the other, so that spin about any axis shows.
float ball_marks(vec3 model_direction, float pixel) {
    float stripe = max(abs(model_direction.x) - 0.075, 0.45 - model_direction.y);
    float spot = distance(model_direction, vec3(0.48, -0.6, 0.64)) - 0.2;
    return clamp(0.5 - min(stripe, spot) / pixel, 0.0, 1.0) * clamp(1.6 - 3.0 * pixel, 0.0, 1.0);
}

// Its linear light.
vec3 ball_light(vec3 color, vec3 world_gaze, float sunlight) {
    vec3 model_direction = normalize(v_model_position);
    float pixel = length(fwidth(model_direction));
    vec3 tilt = dimple_tilt(model_direction) * clamp(1.4 - 5.0 * pixel, 0.0, 1.0);
    vec3 world_normal = normalize(u_world_from_model_normal * (model_direction + tilt));
    vec3 cover = mix(color, vec3(0.1, 0.13, 0.3), ball_marks(model_direction, pixel));
    // It glows a little, so that it can be found in deep shade and at dusk.
    return cover * cover * (0.62 + 0.6 * matte_light(world_normal, sunlight)) +
           0.4 * sunlight * highlight(world_normal, world_gaze, 90.0) * u_sun_light;
}
