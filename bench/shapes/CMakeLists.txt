lipout_add_bench(shapes SOURCES main.cpp LINK lipout::shapes)
