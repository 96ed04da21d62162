# `cpack` makes a .deb and a tarball of what Install.cmake lays out.
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_VENDOR Lipout)
set(CPACK_PACKAGE_CONTACT "The Lipout project")
set(CPACK_PACKAGE_DESCRIPTION
    "Play golf and mini-golf on built-in courses, on real ones from map data, or on
any mesh or height map, with a keyboard, a mouse, a gamepad or a launch
monitor. The same ball physics runs with no window, from the command line or
as a C++ library.")
set(CPACK_STRIP_FILES ON)
set(CPACK_SOURCE_GENERATOR "")

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ca-certificates, fonts-wqy-microhei | fonts-noto-cjk")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libfmt-dev, libglm-dev, libhwy-dev")

# dpkg-shlibdeps finds GDAL and libcurl through the plug-ins, but not what is opened at run time.
if(LIPOUT_GRAPHICS)
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libgl1-mesa-dri")
endif()

include(CPack)
