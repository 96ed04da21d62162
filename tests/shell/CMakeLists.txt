lipout_add_tests(shell
    SOURCES gamepad_mappings_test.cpp input_queue_test.cpp reply_test.cpp sound_test.cpp work_file_test.cpp
    LINK lipout::shell)
