// For what needs no more than a colour at each vertex: FLAT, DISTANT and whatever is MIRRORED.
#include "sky.glsl"
#include "light.glsl"
#include "transform.glsl"

centroid out vec4 v_color;  // Multiplied by its alpha.
out vec2 v_uv;

void main() {
    vec4 world_position = u_world_from_model * vec4(a_model_position, 1.0);
    vec4 color = a_color * u_tint;
#ifdef FLAT
    v_color = vec4(color.rgb * color.a, color.a);
#else
    vec3 world_normal = normalize(u_world_from_model_normal * a_model_normal);
    // As much of the sun as turf takes, so that no seam shows where far land meets it.
    vec3 light = color.rgb * color.rgb * matte_light(world_normal, 0.87 * between_clouds(world_position.xyz));
    float range = length(world_position.xyz);
    v_color = vec4(hazed(shown(light), world_position.xyz / range, range), 1.0);
#endif
    v_uv = a_uv;
    gl_Position = clip_position(world_position);
}
