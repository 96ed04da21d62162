# A subfolder for each family of formats. Courses and images are a target of their own, so that
# reading a course or a save links none of the libraries that other people's files need.
lipout_add_module(documents PUBLIC lipout::text)
lipout_add_module(formats
    COMPONENTS terrain_file
    HEADERS binary.hpp
    PUBLIC lipout::course lipout::documents lipout::geo)

add_subdirectory(courses)
add_subdirectory(images)
add_subdirectory(meshes)
add_subdirectory(monitor)
add_subdirectory(rasters)
add_subdirectory(tables)
add_subdirectory(text)

set(courses dunes glen island lagoon links meadow mesa minigolf range tarn)
list(TRANSFORM courses REPLACE ".+" "${PROJECT_SOURCE_DIR}/assets/courses/\\0.lipout")
lipout_embed(lipout_documents course_files ${courses})
