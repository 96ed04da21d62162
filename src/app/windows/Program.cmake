# What the program has on Windows alone. Every library is linked in, so there are no plug-ins.
target_sources(lipout_sockets PRIVATE windows/trust.cpp)
# It must see the headers of Windows before those of OpenSSL, which undo some of their macros.
set_source_files_properties(windows/trust.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# With nothing inlined, the names of Beast's sections are more than an object file can hold.
target_compile_options(lipout_sockets PRIVATE -O1)
target_link_libraries(lipout_sockets PRIVATE crypt32 mswsock ws2_32)
target_compile_definitions(lipout_curl PRIVATE LIPOUT_CURL_HAS_NO_ROOTS)
target_link_libraries(lipout_curl PRIVATE lipout_sockets OpenSSL::SSL)
target_link_libraries(lipout_host PRIVATE lipout_curl $<TARGET_OBJECTS:lipout_curl>)

find_program(LIPOUT_RSVG_CONVERT rsvg-convert REQUIRED)
find_program(LIPOUT_ICOTOOL icotool REQUIRED)
set(svg ${PROJECT_SOURCE_DIR}/assets/lipout.svg)
set(LIPOUT_ICON ${PROJECT_BINARY_DIR}/lipout.ico)
foreach(size 16 24 32 48 64 256)
    list(APPEND draw_icons COMMAND ${LIPOUT_RSVG_CONVERT} -w ${size} -o icon-${size}.png ${svg})
    list(APPEND icons --raw icon-${size}.png)
endforeach()
add_custom_command(OUTPUT ${LIPOUT_ICON} ${draw_icons}
    COMMAND ${LIPOUT_ICOTOOL} --create --output ${LIPOUT_ICON} ${icons}
    DEPENDS ${svg} COMMENT "Drawing the icon" VERBATIM)
configure_file(windows/lipout.rc.in lipout.rc @ONLY)
add_library(lipout_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/lipout.rc)
set_property(SOURCE ${CMAKE_CURRENT_BINARY_DIR}/lipout.rc PROPERTY
    OBJECT_DEPENDS ${LIPOUT_ICON} ${CMAKE_CURRENT_LIST_DIR}/lipout.manifest)

target_sources(lipout PRIVATE windows/main.cpp)
set_source_files_properties(windows/main.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS LIPOUT_GDAL=$<BOOL:${LIPOUT_GDAL}>)
set_target_properties(lipout PROPERTIES WIN32_EXECUTABLE ON)
target_link_options(lipout PRIVATE -municode)
target_link_libraries(lipout PRIVATE lipout_resources)
if(LIPOUT_GDAL)
    target_link_libraries(lipout PRIVATE PkgConfig::gdal)
    add_custom_command(TARGET lipout POST_BUILD COMMAND ${CMAKE_COMMAND} -E copy_if_different
        ${LIPOUT_PORT_PREFIX}/share/proj/proj.db ${PROJECT_BINARY_DIR} VERBATIM)
endif()

add_executable(lipout_console windows/console_launcher.cpp)
target_compile_features(lipout_console PRIVATE cxx_std_20)
target_link_libraries(lipout_console PRIVATE lipout_warnings)
set_target_properties(lipout_console PROPERTIES
    OUTPUT_NAME lipout SUFFIX .com RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
    ARCHIVE_OUTPUT_NAME lipout_console)
add_dependencies(lipout lipout_console)
