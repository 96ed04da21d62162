lipout_extend_module(formats
    SOURCES shot_fields.cpp shot_row.cpp shot_table.cpp table_layout.cpp
    HEADERS shot_fields.hpp shot_row.hpp shot_table.hpp table_layout.hpp
    PUBLIC lipout::physics)
