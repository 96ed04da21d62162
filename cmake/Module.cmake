add_library(lipout_warnings INTERFACE)
target_compile_options(lipout_warnings INTERFACE
    -Wall -Wextra -Wconversion
    # Designated initialisers leave members at their defaults on purpose.
    -Wno-missing-field-initializers
    # Clang counts these under -Wconversion and GCC does not; an index may be an int.
    -Wno-sign-conversion
    # GCC takes the sources of a unity build for headers, whose types must not be file-local.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>
    $<$<BOOL:${LIPOUT_WERROR}>:-Werror>)

# lipout_add_module(<name> [COMPONENTS <stem>...] [SOURCES <file>...] [HEADERS <file>...]
#                   [PUBLIC <lib>...] [PRIVATE <lib>...])
#
# Makes the target lipout::<name> from the current folder. HEADERS are its interface, and are
# installed. A component is a source and such a header, <stem>.cpp and <stem>.hpp.
function(lipout_add_module name)
    add_library(lipout_${name} STATIC)
    add_library(lipout::${name} ALIAS lipout_${name})
    set_target_properties(lipout_${name} PROPERTIES EXPORT_NAME ${name})
    target_link_libraries(lipout_${name} PRIVATE $<BUILD_INTERFACE:lipout_warnings>)
    lipout_extend_module(${name} ${ARGN})
endfunction()

# Adds the files of a subfolder to a module; the arguments are those of lipout_add_module.
function(lipout_extend_module name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "COMPONENTS;SOURCES;HEADERS;PUBLIC;PRIVATE")
    foreach(stem IN LISTS arg_COMPONENTS)
        list(APPEND arg_SOURCES ${stem}.cpp)
        list(APPEND arg_HEADERS ${stem}.hpp)
    endforeach()
    list(SORT arg_SOURCES)  # The order in a unity file.
    target_sources(lipout_${name}
        PRIVATE ${arg_SOURCES}
        PUBLIC FILE_SET HEADERS BASE_DIRS ${PROJECT_SOURCE_DIR}/src FILES ${arg_HEADERS})
    target_link_libraries(lipout_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()
