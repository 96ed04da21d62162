lipout_add_module(game
    COMPONENTS game
    PUBLIC lipout::screens)
