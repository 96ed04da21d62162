// Comes before each of Lipout's sources for the browser. They take the iterators of std::array and
// std::string_view for pointers, as libstdc++ has them, but Emscripten's libc++ wraps the pointers.
#pragma once

#include <version>

#undef _LIBCPP_ABI_USE_WRAP_ITER_IN_STD_ARRAY
#undef _LIBCPP_ABI_USE_WRAP_ITER_IN_STD_STRING_VIEW
