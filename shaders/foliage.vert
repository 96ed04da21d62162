#include "sky.glsl"
#include "light.glsl"
#include "transform.glsl"
#include "bough.glsl"

out vec4 v_color;  // Alpha is the sun that comes through the leaves from behind.
out vec4 v_haze;   // Its colour and its share.
out vec3 v_sun;    // How it faces the sun: z, plus xy times the tilt of a leaf.
out vec2 v_uv;

void main() {
    vec3 world_position = (u_world_from_model * vec4(a_model_position, 1.0)).xyz;
    mat3 turn = mat3(u_world_from_model);
    float size = length(turn[0]);
    vec3 world_normal = normalize(mat3(turn[0] / size, normalize(turn[1]), turn[2] / size) * a_model_normal);
    vec3 world_gaze = normalize(world_position - world_eye());
    float sunward = max(dot(world_gaze, u_sun_direction), 0.0);
    v_color = vec4(a_color.rgb * u_tint.rgb, sunward * sunward);
    v_haze = vec4(haze_color(world_gaze), haze_at(length(world_position)));
    v_sun = vec3(0.0, 0.0, dot(world_normal, u_sun_direction));
    v_uv = a_uv;

    float radius = size * bough_radius(a_model_normal, a_color);
    if (radius > 0.0) {
        vec3 facing = -world_gaze;
        vec3 across = normalize(cross(transpose(u_view_from_world)[1].xyz, facing));
        mat3 world_from_bough = mat3(across, cross(facing, across), facing);
        vec3 corner = bough_corner(a_uv);
        vec3 sun = u_sun_direction * world_from_bough;
        v_sun = vec3(0.75 * sun.xy, 0.5 * v_sun.z + 0.28 * sun.z + 0.12);

        // Whole turns in 960 m and in 1,000 s, after which the pattern and the clock start again.
        float turns = dot(world_position + u_eye_in_pattern, vec3(20.0, 137.0, 26.0) / 960.0);
        float phase = 2.0 * PI * (turns + 0.2 * u_clock);
        corner.x += 0.02 * sin(phase);
        radius *= a_color.a > 0.0 ? smoothstep(-0.55, -0.25, dot(world_normal, facing)) : 1.0;
        world_position += radius * (world_from_bough * corner);
    }
    v_sun.z -= 0.8 * (1.0 - between_clouds(world_position));
    gl_Position = clip_position(vec4(world_position, 1.0));
}
