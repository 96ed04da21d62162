lipout_add_module(career
    COMPONENTS challenge challenge_file challenge_solver daily fixture leaderboard season tour
    PUBLIC lipout::documents lipout::play)

lipout_embed(lipout_career challenge_files ${PROJECT_SOURCE_DIR}/assets/challenges.json)
