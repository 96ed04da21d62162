# The toolchain for Windows: Debian's MinGW, and the libraries that scripts/port-libraries built.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
# So that a program needs no DLL but those of Windows.
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
# The one library that Debian builds for MinGW.
set(ZLIB_INCLUDE_DIR /usr/x86_64-w64-mingw32/include CACHE PATH "")
set(ZLIB_LIBRARY /usr/x86_64-w64-mingw32/lib/libz.a CACHE FILEPATH "")

set(LIPOUT_PORT windows)
include(${CMAKE_CURRENT_LIST_DIR}/prefix.cmake)
