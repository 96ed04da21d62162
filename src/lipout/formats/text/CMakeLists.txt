lipout_extend_module(formats
    SOURCES delimited.cpp encoding.cpp fields.cpp hex_color.cpp json.cpp json_fields.cpp lines.cpp
            numbers.cpp records.cpp strings.cpp unit_names.cpp
    HEADERS delimited.hpp encoding.hpp fields.hpp hex_color.hpp json.hpp json_fields.hpp lines.hpp
            numbers.hpp records.hpp strings.hpp unit_names.hpp
    PUBLIC nlohmann_json::nlohmann_json)
