lipout_add_module(drawings
    COMPONENTS points_file scene_file shape_json svg
    PUBLIC lipout::documents lipout::sandbox)
lipout_embed(lipout_drawings scene_files
    ${PROJECT_SOURCE_DIR}/assets/scenes/nested.json
    ${PROJECT_SOURCE_DIR}/assets/scenes/prefecture.json)
