# The browser's program, and the folder `site` that holds it with its page.
add_executable(lipout
    browser_services.cpp device_font.cpp main.cpp round_check.cpp turn_executor.cpp
    ../command.cpp ../console.cpp ../course_rating.cpp ../disk_source.cpp ../net/round_files.cpp
    ../open_course.cpp ../play/course_loader.cpp ../play/course_rater.cpp ../play/game_loop.cpp
    ../play/request_handler.cpp ../secrets.cpp ../stored_profiles.cpp)
target_link_libraries(lipout PRIVATE
    lipout::architect lipout::fetch lipout::game lipout::os lipout::render lipout::window
    lipout_warnings)
set_target_properties(lipout PROPERTIES OUTPUT_NAME engine)

# The objects keep their own level. Linking at a higher one runs wasm-opt, of which conda-forge's is
# too old for its Emscripten, and from -O3 it renames the import and the export that turns.js needs.
target_link_options(lipout PRIVATE -O1 --no-entry
    -sENVIRONMENT=worker -sEXPORT_ES6 -sDYNAMIC_EXECUTION=0
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
    -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=128MB -sSTACK_SIZE=8MB
    -sFS_DEBUG  # For FS.trackingDelegate, which tells of each file that changes.
    -sINCOMING_MODULE_JS_API=instantiateWasm,print,printErr
    -sEXPORTED_RUNTIME_METHODS=FS,GL,stackRestore,stackSave)

set(site ${PROJECT_BINARY_DIR}/site)
file(GLOB page_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/web/*.css
    ${PROJECT_SOURCE_DIR}/assets/web/*.html ${PROJECT_SOURCE_DIR}/assets/web/*.js)
add_custom_command(
    OUTPUT ${site}/index.html
    COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DENGINE=${CMAKE_CURRENT_BINARY_DIR}
            -DSITE=${site} -DTOOLCHAIN=${EMSCRIPTEN_ROOT_PATH}
            -P ${PROJECT_SOURCE_DIR}/cmake/WriteSite.cmake
    DEPENDS lipout ${page_files} ${PROJECT_SOURCE_DIR}/cmake/WriteSite.cmake
            ${PROJECT_SOURCE_DIR}/docs/licences.md
    COMMENT "Writing the site"
    VERBATIM)
add_custom_target(site ALL DEPENDS ${site}/index.html)
install(DIRECTORY ${site}/ DESTINATION .)

set(CPACK_GENERATOR ZIP)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_PACKAGE_FILE_NAME lipout-${PROJECT_VERSION}-web)
include(CPack)
