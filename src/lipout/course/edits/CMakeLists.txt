lipout_extend_module(course
    COMPONENTS edits history item sculpting)
