# What `cmake --install` lays out. The program holds its own shaders, fonts and courses, and the
# CMake package refers to its files by relative paths, so the tree can be moved.
include(CMakePackageConfigHelpers)

install(TARGETS lipout)
install(TARGETS lipout_web_plugin DESTINATION ${LIPOUT_PLUGIN_FOLDER})
if(LIPOUT_GDAL)
    install(TARGETS lipout_geo_plugin DESTINATION ${LIPOUT_PLUGIN_FOLDER})
endif()
install(FILES assets/lipout.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES assets/lipout.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
# A host serves the web version to its guests.
install(DIRECTORY build-web/site/ DESTINATION ${CMAKE_INSTALL_DATADIR}/lipout/web OPTIONAL)
install(FILES README.md CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs examples DESTINATION ${CMAKE_INSTALL_DOCDIR})

# Installs as <name> what `lipout <arguments>` prints.
function(lipout_install_printed name destination arguments)
    set(file ${PROJECT_BINARY_DIR}/printed/${name})
    file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/printed)
    install(CODE "execute_process(COMMAND \"$<TARGET_FILE:lipout>\" ${arguments}
        OUTPUT_FILE \"${file}\" COMMAND_ERROR_IS_FATAL ANY)")
    install(FILES ${file} DESTINATION ${destination})
endfunction()

lipout_install_printed(lipout.1 ${CMAKE_INSTALL_MANDIR}/man1 "manual")
lipout_install_printed(lipout ${CMAKE_INSTALL_DATADIR}/bash-completion/completions "completion bash")
lipout_install_printed(_lipout ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions "completion zsh")
lipout_install_printed(lipout.fish ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d
    "completion fish")

install(FILES docs/licences.md DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
lipout_install_licences(${CMAKE_INSTALL_DOCDIR}/licences docs/licences.md)

# The library, in two parts, so that the ball's can be used without the libraries of the rest.
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/lipout)
foreach(module IN LISTS LIPOUT_HEADLESS_MODULES ITEMS documents)
    set(part others)
    if(module IN_LIST LIPOUT_BALL_MODULES)
        set(part ball)
    endif()
    install(TARGETS lipout_${module} EXPORT lipout-${part} FILE_SET HEADERS)
endforeach()
install(EXPORT lipout-ball NAMESPACE lipout:: DESTINATION ${package_folder})
install(EXPORT lipout-others NAMESPACE lipout:: DESTINATION ${package_folder})
write_basic_package_version_file(lipout-config-version.cmake COMPATIBILITY AnyNewerVersion)
configure_file(cmake/lipout-config.cmake.in lipout-config.cmake @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/lipout-config.cmake cmake/Libraries.cmake
    ${PROJECT_BINARY_DIR}/lipout-config-version.cmake DESTINATION ${package_folder})
