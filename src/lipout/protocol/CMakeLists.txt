lipout_add_module(protocol
    COMPONENTS command_lines event_lines
    PUBLIC lipout::formats)
