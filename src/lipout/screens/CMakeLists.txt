lipout_add_module(screens
    SOURCES editor/course_editor.cpp editor/draft.cpp editor/editor_camera.cpp
            editor/editor_files.cpp editor/editor_overlay.cpp editor/editor_screen.cpp
            editor/editor_toolbars.cpp editor/item_dials.cpp editor/plan_view.cpp
            editor/selection.cpp editor/toolbox.cpp hole_mover/hole_mover.cpp range/charts.cpp
            range/field.cpp range/range_screen.cpp range/range_tee.cpp range/shot_book.cpp
            range/shot_files.cpp range/slider_page.cpp replay/replay_screen.cpp round/caddie.cpp
            round/caddie_view.cpp round/help.cpp round/round_picture.cpp round/round_screen.cpp
            round/round_words.cpp round/score_questions.cpp round/scorecard.cpp
            round/window_seat.cpp sandbox/sandbox_picture.cpp sandbox/sandbox_screen.cpp
            sandbox/sandbox_tools.cpp title/course_shelf.cpp title/round_setup.cpp
            title/saved_rounds.cpp title/title_screen.cpp
    HEADERS editor/course_editor.hpp editor/draft.hpp editor/editor_camera.hpp
            editor/editor_files.hpp editor/editor_overlay.hpp editor/editor_screen.hpp
            editor/editor_toolbars.hpp editor/item_dials.hpp editor/plan_view.hpp
            editor/selection.hpp editor/toolbox.hpp hole_mover/hole_mover.hpp range/charts.hpp
            range/field.hpp range/pin_game.hpp range/range_screen.hpp range/range_tee.hpp
            range/shot_book.hpp range/shot_files.hpp range/slider_page.hpp replay/replay_screen.hpp
            round/caddie.hpp round/caddie_view.hpp round/help.hpp round/round_picture.hpp
            round/round_screen.hpp round/round_words.hpp round/score_questions.hpp
            round/scorecard.hpp round/window_seat.hpp sandbox/sandbox_picture.hpp
            sandbox/sandbox_screen.hpp sandbox/sandbox_tools.hpp title/course_shelf.hpp
            title/round_setup.hpp title/saved_rounds.hpp title/title_screen.hpp
    PUBLIC lipout::drawings lipout::presenter lipout::protocol)

set(pictures fish flower lifebuoy rainbow star)
list(TRANSFORM pictures REPLACE ".+" "${PROJECT_SOURCE_DIR}/assets/pictures/\\0.png")
lipout_embed(lipout_screens picture_files ${pictures})
