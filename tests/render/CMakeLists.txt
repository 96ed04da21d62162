lipout_add_tests(render
    SOURCES course_image_test.cpp renderer_test.cpp repainter_test.cpp terrain_image_test.cpp
            ${PROJECT_SOURCE_DIR}/src/app/linux/llvmpipe_guard.cpp
    LINK lipout::render lipout::scene lipout::window lipout_glad)
