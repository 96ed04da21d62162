# One target, with a subfolder for each family of formats.
lipout_add_module(formats PUBLIC lipout::core)

add_subdirectory(text)
add_subdirectory(images)
