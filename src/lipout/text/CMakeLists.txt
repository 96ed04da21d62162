lipout_add_module(text
    COMPONENTS address base64 dates delimited hex_color lines numbers strings
    PUBLIC lipout::core)
