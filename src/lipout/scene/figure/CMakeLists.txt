lipout_extend_module(scene
    COMPONENTS address figure_mesh pose skeleton)
