lipout_extend_module(formats
    SOURCES conversation.cpp message.cpp splitter.cpp
    HEADERS conversation.hpp message.hpp splitter.hpp)
