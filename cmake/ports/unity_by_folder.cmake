# Included in GEOS's project. Its 450 small files spend most of their time on the same headers, so
# each folder is compiled as one. A whole unity build fails, for folders reuse the names of classes.
function(lipout_unite_folders target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
        string(MAKE_C_IDENTIFIER "${folder}" group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP "${group}")
    endforeach()
endfunction()
cmake_language(DEFER CALL lipout_unite_folders geos)
