lipout_add_module(shell
    COMPONENTS bindings file_browser gamepad_mappings icons input_queue job key labels menu notices
               pen recovery request screen_stack sound stored theme toolbars widget_looks widgets
               work_file
    HEADERS executor.hpp input.hpp reply.hpp screen.hpp
    PUBLIC lipout::text lipout::view)
