lipout_add_module(screens
    COMPONENTS career/career_hub career/challenge_contest career/challenges_screen
               career/daily_screen career/season_screen editor/course_editor editor/draft
               editor/editor_camera editor/editor_files editor/editor_overlay editor/editor_screen
               editor/editor_toolbars editor/item_dials editor/lengths editor/plan_view editor/ruler
               editor/selection editor/tee_sets_page editor/toolbox green/green_screen
               hole_mover/ball_placer hole_mover/ground_picker hole_mover/hole_mover
               lobby/course_fetcher lobby/lobby_screen round/other_players round/other_shots
               new_course/add_course new_course/design_pages new_course/map_files_page
               new_course/shelving
               range/ball_fitting range/charts range/field range/range_drill range/range_picture
               range/range_screen range/range_tee range/session_pages range/shot_book
               range/shot_files range/slider_page replay/replay_screen round/caddie
               round/caddie_view round/card_table round/changed_course round/contest_board
               round/contest_seat round/help round/monitor_shots round/pause_menu
               round/round_buttons
               round/round_moments round/round_picture round/round_remote round/round_screen
               round/round_words round/score_questions round/scorecard round/window_seat
               sandbox/sandbox_picture sandbox/sandbox_screen sandbox/sandbox_tools setup/bag_page
               setup/conditions_page setup/golf_items setup/local_rules setup/player_page
               setup/profile_pages setup/round_setup setup/setup_draft stats/practice_tables
               stats/stats_panel stats/stats_plots stats/stats_tables title/course_shelf
               title/saved_rounds title/title_screen
    HEADERS range/pin_game.hpp
    PUBLIC lipout::architect lipout::drawings lipout::presenter lipout::protocol)

set(pictures fish flower lifebuoy rainbow star)
list(TRANSFORM pictures REPLACE ".+" "${PROJECT_SOURCE_DIR}/assets/pictures/\\0.png")
lipout_embed(lipout_screens picture_files ${pictures})
