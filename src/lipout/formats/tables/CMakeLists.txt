lipout_extend_module(formats
    COMPONENTS calibration club_columns comparison headings practice_table readings remarks
               shot_fields shot_row shot_table spin table_layout table_shot unit_guess weather
               wrong_unit
    SOURCES club_names.cpp sample.cpp side_guess.cpp vocabulary.cpp workbook.cpp
    PUBLIC lipout::play)
