lipout_extend_module(game
    SOURCES caddie.cpp caddie_view.cpp counsel.cpp
    HEADERS caddie.hpp caddie_view.hpp counsel.hpp)
