lipout_add_tests(tables
    SOURCES exports_test.cpp headings_test.cpp shot_row_test.cpp shot_table_test.cpp
    LINK lipout::formats)
