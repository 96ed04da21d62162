if(EMSCRIPTEN)
    set(driver web/driver.cpp)
    add_library(lipout_glad INTERFACE)
    target_include_directories(lipout_glad SYSTEM INTERFACE web)
else()
    set(driver desktop/driver.cpp)
    # Debian's python3-glad is installed for the system's Python, whichever one comes first in PATH.
    find_program(LIPOUT_GLAD_PYTHON python3 HINTS /usr/bin REQUIRED DOC "A Python that has glad 2")
    set(glad ${CMAKE_CURRENT_BINARY_DIR}/glad)
    add_custom_command(
        OUTPUT ${glad}/src/gl.c ${glad}/include/glad/gl.h
        COMMAND ${LIPOUT_GLAD_PYTHON} -m glad --quiet --reproducible --api gl:core=3.3
                --extensions GL_ARB_clip_control --out-path ${glad} c
        COMMENT "Generating the GL loader"
        VERBATIM)
    add_library(lipout_glad STATIC ${glad}/src/gl.c)
    target_include_directories(lipout_glad SYSTEM PUBLIC ${glad}/include)
endif()

lipout_add_module(render
    COMPONENTS renderer
    SOURCES cloud_panorama.cpp grain.cpp mirror.cpp model.cpp overlay_pass.cpp program.cpp
            repainter.cpp scene_pass.cpp shader_source.cpp shadow_pass.cpp target.cpp texture.cpp
            ${driver}
    PUBLIC lipout::view
    PRIVATE lipout_glad)

set(shaders accumulate.frag accumulate.vert ball.glsl bough.glsl clouds.glsl foliage.frag
    foliage.vert light.glsl mirror.glsl overlay.frag overlay.vert plain.frag plain.vert shadow.frag
    shadow.vert sky.frag sky.glsl sky.vert sunlight.glsl surface.frag surface.vert transform.glsl
    turf.glsl water.glsl)
list(TRANSFORM shaders PREPEND ${PROJECT_SOURCE_DIR}/shaders/)
lipout_embed(lipout_render shader_files ${shaders})
