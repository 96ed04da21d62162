lipout_extend_module(formats
    SOURCES comparison.cpp headings.cpp readings.cpp remarks.cpp shot_fields.cpp shot_row.cpp
            shot_table.cpp spin.cpp table_layout.cpp table_shot.cpp unit_guess.cpp weather.cpp
    HEADERS comparison.hpp headings.hpp readings.hpp remarks.hpp shot_fields.hpp shot_row.hpp
            shot_table.hpp spin.hpp table_layout.hpp table_shot.hpp unit_guess.hpp weather.hpp
    PUBLIC lipout::physics)
