lipout_extend_module(documents
    COMPONENTS builtin course_file
    SOURCES course_reader.cpp course_writer.cpp
    PUBLIC lipout::course)
