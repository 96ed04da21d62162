lipout_add_bench(range SOURCES main.cpp LINK lipout_host)
