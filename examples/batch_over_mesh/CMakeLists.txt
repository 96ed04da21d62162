cmake_minimum_required(VERSION 3.25)
project(batch_over_mesh LANGUAGES CXX)

set(LIPOUT_URL "" CACHE STRING "Lipout's git repository; if empty, an installed Lipout is used")
if(LIPOUT_URL)
    include(FetchContent)
    FetchContent_Declare(lipout GIT_REPOSITORY "${LIPOUT_URL}" GIT_TAG main)
    FetchContent_MakeAvailable(lipout)
else()
    find_package(lipout 0.1 REQUIRED COMPONENTS formats os)
endif()

add_executable(batch_over_mesh main.cpp)
target_link_libraries(batch_over_mesh PRIVATE lipout::formats lipout::os)
