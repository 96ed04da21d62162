lipout_add_module(game
    SOURCES bindings.cpp event_log.cpp game.cpp input_queue.cpp key.cpp mode_table.cpp settings.cpp
            news.cpp request.cpp sound.cpp venue.cpp
    HEADERS background.hpp bindings.hpp context.hpp event_log.hpp game.hpp input.hpp input_queue.hpp
            key.hpp mode.hpp mode_table.hpp news.hpp request.hpp settings.hpp sound.hpp venue.hpp
    PUBLIC lipout::formats lipout::play lipout::scene)

add_subdirectory(caddie)
add_subdirectory(editor)
add_subdirectory(hud)
add_subdirectory(menus)
add_subdirectory(range)
add_subdirectory(round)
add_subdirectory(sandbox)
add_subdirectory(shot)
add_subdirectory(ui)
add_subdirectory(workbench)

set(pictures fish flower lifebuoy rainbow star)
list(TRANSFORM pictures REPLACE ".+" "${PROJECT_SOURCE_DIR}/assets/pictures/\\0.png")
lipout_embed(lipout_game picture_files ${pictures})
