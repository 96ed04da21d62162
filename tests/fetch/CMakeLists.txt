lipout_add_tests(fetch
    SOURCES faults_test.cpp fetch_test.cpp place_test.cpp
    LINK lipout::fetch PkgConfig::webp)
