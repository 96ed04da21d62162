# Included in GEOS's project, whose 450 small files spend most of their time on these headers.
cmake_language(DEFER CALL target_precompile_headers geos PRIVATE
    <algorithm> <array> <cmath> <deque> <functional> <iostream> <map> <memory> <set> <sstream>
    <string> <unordered_map> <vector>)
