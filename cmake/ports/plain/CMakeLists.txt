# Builds and installs a library that has no CMake of its own, with a file for pkg-config.
cmake_minimum_required(VERSION 3.25)
project(plain LANGUAGES C CXX)

set(NAME "" CACHE STRING "Of the library, and of its file for pkg-config")
set(SOURCES "" CACHE STRING "Patterns of its sources")
set(INCLUDES "" CACHE STRING "Folders that its sources include from")
set(DEFINITIONS "" CACHE STRING "For its sources alone")
set(CFLAGS "" CACHE STRING "For its sources, and for whatever uses it")

file(GLOB sources ${SOURCES})
add_library(${NAME} STATIC ${sources})
target_include_directories(${NAME} PRIVATE ${INCLUDES})
target_compile_definitions(${NAME} PRIVATE ${DEFINITIONS})
target_compile_options(${NAME} PRIVATE ${CFLAGS})
install(TARGETS ${NAME})

list(JOIN CFLAGS " " flags)
file(WRITE ${PROJECT_BINARY_DIR}/${NAME}.pc "Name: ${NAME}
Description: ${NAME}
Version: 0
Libs: -L${CMAKE_INSTALL_PREFIX}/lib -l${NAME}
Cflags: -I${CMAKE_INSTALL_PREFIX}/include ${flags}
")
install(FILES ${PROJECT_BINARY_DIR}/${NAME}.pc DESTINATION lib/pkgconfig)
