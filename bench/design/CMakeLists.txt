lipout_add_bench(design SOURCES main.cpp LINK lipout::architect)
