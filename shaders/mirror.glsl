// For a fragment shader: see v_over_mirror in transform.glsl.
#ifdef MIRRORED
in float v_over_mirror;
#endif

bool is_under_mirror() {
#ifdef MIRRORED
    return v_over_mirror < 0.0;
#else
    return false;
#endif
}
