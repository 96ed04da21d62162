lipout_extend_module(formats
    SOURCES club_names.cpp comparison.cpp headings.cpp practice_table.cpp readings.cpp remarks.cpp
            sample.cpp shot_fields.cpp shot_row.cpp shot_table.cpp side_guess.cpp spin.cpp
            table_layout.cpp table_shot.cpp unit_guess.cpp vocabulary.cpp weather.cpp workbook.cpp
    HEADERS comparison.hpp headings.hpp practice_table.hpp readings.hpp remarks.hpp shot_fields.hpp
            shot_row.hpp shot_table.hpp spin.hpp table_layout.hpp table_shot.hpp unit_guess.hpp
            weather.hpp
    PUBLIC lipout::play)
