# Small enough to build for the thread sanitizer in every CI run.
lipout_add_tests(threads SOURCES threads_test.cpp LINK lipout_grounds)
