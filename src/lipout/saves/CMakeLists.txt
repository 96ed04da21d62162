lipout_add_module(saves
    COMPONENTS bests_file practice_file round_file
    HEADERS stored_file.hpp
    PUBLIC lipout::documents lipout::play)
