# What all the code needs when it is built for Windows.
add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00)
# A unity file has more sections than an ordinary object may.
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
# Each thread gets the 8 MB of stack that it has on Linux.
add_link_options(LINKER:--stack,8388608)
# Static libraries do not all say that they need these, and the linker reads its list only once.
string(APPEND CMAKE_CXX_STANDARD_LIBRARIES " -lbcrypt -lcrypt32 -lws2_32")

if(CMAKE_CROSSCOMPILING)
    set(CMAKE_CROSSCOMPILING_EMULATOR wine)
endif()
