lipout_add_module(shell
    SOURCES bindings.cpp file_browser.cpp icons.cpp input_queue.cpp key.cpp labels.cpp menu.cpp
            notices.cpp pen.cpp recovery.cpp request.cpp screen_stack.cpp sound.cpp stored.cpp
            toolbars.cpp widget_looks.cpp widgets.cpp work_file.cpp
    HEADERS bindings.hpp executor.hpp file_browser.hpp icons.hpp input.hpp input_queue.hpp key.hpp
            labels.hpp menu.hpp notices.hpp pen.hpp recovery.hpp reply.hpp request.hpp screen.hpp
            screen_stack.hpp sound.hpp stored.hpp theme.hpp toolbars.hpp widget_looks.hpp
            widgets.hpp work_file.hpp
    PUBLIC lipout::text lipout::view)
