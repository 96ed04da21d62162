# Public headers fix these paths (docs/library.md), but the files need no more than `text` does.
lipout_extend_module(text
    SOURCES encoding.cpp fields.cpp file_version.cpp json.cpp json_fields.cpp plain_text.cpp
            records.cpp unit_names.cpp
    HEADERS encoding.hpp fields.hpp file_version.hpp json.hpp json_fields.hpp plain_text.hpp
            records.hpp unit_names.hpp
    PUBLIC nlohmann_json::nlohmann_json
    PRIVATE PkgConfig::icu)
