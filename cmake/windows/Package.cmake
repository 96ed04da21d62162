# `cpack` makes a portable zip and an installer, each of one flat folder that needs nothing else.
install(TARGETS lipout lipout_console RUNTIME DESTINATION .)
if(LIPOUT_GDAL)
    install(FILES ${PROJECT_BINARY_DIR}/proj.db DESTINATION .)
endif()
install(FILES README.md CHANGELOG.md DESTINATION .)
install(DIRECTORY docs DESTINATION .)
# A host serves the web version to its guests.
install(DIRECTORY build-web/site/ DESTINATION web OPTIONAL)
lipout_install_licences(licences docs/licences.md docs/windows.md)

set(CPACK_GENERATOR ZIP NSIS)
set(CPACK_PACKAGE_FILE_NAME lipout-${PROJECT_VERSION}-windows)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_LIST_DIR}/EachPackage.cmake)
# CPack's own script for NSIS needs an administrator, so it takes the one of this folder.
set(CPACK_MODULE_PATH ${CMAKE_CURRENT_LIST_DIR})
set(CPACK_LIPOUT_ICON ${PROJECT_BINARY_DIR}/lipout.ico)
set(CPACK_STRIP_FILES ON)
set(CPACK_SOURCE_GENERATOR "")
include(CPack)
