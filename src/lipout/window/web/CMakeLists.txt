lipout_add_module(window SOURCES window.cpp PUBLIC lipout::shell PRIVATE lipout::os)
