lipout_add_bench(frame SOURCES main.cpp LINK lipout::documents lipout::render lipout::scene lipout::window)
