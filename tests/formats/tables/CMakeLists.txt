lipout_add_tests(tables SOURCES shot_row_test.cpp shot_table_test.cpp LINK lipout::formats)
