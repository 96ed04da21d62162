lipout_add_module(text
    COMPONENTS address base64 dates delimited hex_color lines numbers paths strings
    PUBLIC lipout::core)
target_include_directories(lipout_text SYSTEM PRIVATE ${LIPOUT_FAST_FLOAT_INCLUDE_DIR})
