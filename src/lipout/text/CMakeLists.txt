lipout_add_module(text
    COMPONENTS base64 delimited hex_color lines numbers strings
    PUBLIC lipout::core)
