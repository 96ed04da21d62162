#include "sky.glsl"
#include "light.glsl"
#include "transform.glsl"

uniform mat3 u_light_from_world;
uniform vec4 u_map_from_light[3];  // For each shadow map, an offset in xyz and a scale in w.
uniform vec4 u_land_from_world;    // A scale in xy and an offset in zw.

const float DEPTH_IN_RADII = 4.0;  // Of a shadow map.

// With multisampling, `centroid` keeps a thin triangle from being shaded outside its edges.
out vec3 v_world_position;
centroid out vec3 v_world_normal;
centroid out vec4 v_color;
out vec2 v_uv;
out vec3 v_land;
out vec3 v_map_position[3];
#ifdef BALL
out vec3 v_model_position;
#endif

void main() {
    vec4 world_position = u_world_from_model * vec4(a_model_position, 1.0);
    v_world_position = world_position.xyz;
    v_world_normal = u_world_from_model_normal * a_model_normal;
    v_color = a_color * u_tint;
    v_uv = a_uv;
    v_land = vec3(world_position.xz * u_land_from_world.xy + u_land_from_world.zw,
                  between_clouds(world_position.xyz));
    vec3 light_position = u_light_from_world * world_position.xyz;
    for (int i = 0; i < 3; ++i) {
        v_map_position[i] = light_position * u_map_from_light[i].w + u_map_from_light[i].xyz;
        v_map_position[i].z /= DEPTH_IN_RADII;
    }
#ifdef BALL
    v_model_position = a_model_position;
#endif
    gl_Position = clip_position(world_position);
}
