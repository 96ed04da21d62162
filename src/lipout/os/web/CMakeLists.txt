# Emscripten keeps POSIX files in memory, and the page stores those that change. It has no sockets.
lipout_add_module(os
    SOURCES ../file_watch.cpp ../files.cpp ../output.cpp ../posix/descriptor.cpp ../posix/files.cpp
            ../posix/folders.cpp ../posix/interrupt.cpp ../posix/output.cpp speaker.cpp
    PUBLIC lipout::core lipout::text embind)
