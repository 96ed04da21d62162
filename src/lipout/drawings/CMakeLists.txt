lipout_add_module(drawings
    SOURCES points_file.cpp scene_file.cpp shape_json.cpp svg.cpp
    HEADERS points_file.hpp scene_file.hpp shape_json.hpp svg.hpp
    PUBLIC lipout::documents lipout::sandbox)
lipout_embed(lipout_drawings scene_files
    ${PROJECT_SOURCE_DIR}/assets/scenes/nested.json
    ${PROJECT_SOURCE_DIR}/assets/scenes/prefecture.json)
