find_package(PkgConfig REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET GLOBAL stb)
find_path(LIPOUT_INTER_FOLDER Inter-SemiBold.otf REQUIRED
    PATHS /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts
    PATH_SUFFIXES opentype/inter inter rsms-inter-fonts OTF
    DOC "The folder that holds Inter-Regular.otf and Inter-SemiBold.otf (Debian: fonts-inter)")

lipout_add_module(view
    SOURCES camera.cpp canvas.cpp feather.cpp paint.cpp text.cpp typeface.cpp
    HEADERS camera.hpp canvas.hpp frame.hpp paint.hpp text.hpp
    PUBLIC lipout::mesh lipout::shapes
    PRIVATE PkgConfig::stb)
lipout_embed(lipout_view font_files
    ${LIPOUT_INTER_FOLDER}/Inter-Regular.otf ${LIPOUT_INTER_FOLDER}/Inter-SemiBold.otf)
