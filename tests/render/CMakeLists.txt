lipout_add_tests(render
    SOURCES contrast_test.cpp course_image_test.cpp dialects_test.cpp renderer_test.cpp
            repainter_test.cpp terrain_image_test.cpp
            ${PROJECT_SOURCE_DIR}/src/app/linux/llvmpipe_guard.cpp
    LINK lipout::presenter lipout::render lipout::window lipout_glad)
target_compile_definitions(render_tests PRIVATE LIPOUT_GLAD_PYTHON="${LIPOUT_GLAD_PYTHON}")
