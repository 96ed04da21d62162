lipout_add_module(view
    COMPONENTS camera canvas chart font paint text
    SOURCES feather.cpp typeface.cpp
    HEADERS frame.hpp
    PUBLIC lipout::mesh lipout::shapes
    PRIVATE lipout::text PkgConfig::stb)
lipout_embed(lipout_view font_files
    ${LIPOUT_INTER_FOLDER}/Inter-Regular.otf ${LIPOUT_INTER_FOLDER}/Inter-SemiBold.otf)
