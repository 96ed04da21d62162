lipout_add_module(saves
    COMPONENTS bests_file practice_file profiles_file rating_file round_file
    HEADERS setup_fields.hpp stored_file.hpp
    PUBLIC lipout::career lipout::documents lipout::play)

set(ratings dunes glen island lagoon links meadow mesa tarn)
list(TRANSFORM ratings REPLACE ".+" "${PROJECT_SOURCE_DIR}/assets/ratings/\\0.json")
lipout_embed(lipout_saves rating_files ${ratings})
