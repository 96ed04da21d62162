# The ball's hash, as a project of its own, so that it is cross-built with only the ball's libraries.
cmake_minimum_required(VERSION 3.25)
project(ball_hash LANGUAGES C CXX)

add_subdirectory(../../.. lipout)
add_subdirectory(../../grounds grounds)
find_package(GTest REQUIRED)
find_package(hwy REQUIRED)
add_executable(ball_hash ../../physics/determinism_test.cpp)
target_link_libraries(ball_hash PRIVATE lipout_grounds hwy::hwy GTest::gtest_main)
