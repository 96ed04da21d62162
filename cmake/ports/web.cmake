# The toolchain for the browser: Emscripten, and the libraries that scripts/port-libraries built.
set(LIPOUT_PORT web)
include(${CMAKE_CURRENT_LIST_DIR}/prefix.cmake)
include(${LIPOUT_PORTS_FOLDER}/toolchain/cmake/Modules/Platform/Emscripten.cmake)

# Every object of a program must agree on how exceptions are thrown.
set(CMAKE_C_FLAGS_INIT "-fwasm-exceptions -msimd128")
set(CMAKE_CXX_FLAGS_INIT "-fwasm-exceptions -msimd128")
