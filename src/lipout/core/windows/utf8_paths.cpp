// Before GCC 12.3, a std::filesystem::path on Windows gives its narrow string in UTF-8, but takes
// one in the encoding of the C locale, which msvcrt cannot set to UTF-8. The linker sends that
// conversion, `codecvt<wchar_t, char>::do_in`, here instead.

#include <codecvt>

extern "C" std::codecvt_base::result LIPOUT_WRAPPED_DO_IN(const void* /*facet*/,
                                                          std::mbstate_t& state, const char* from,
                                                          const char* from_end,
                                                          const char*& from_next, wchar_t* to,
                                                          wchar_t* to_end, wchar_t*& to_next) {
    return std::codecvt_utf8_utf16<wchar_t>().in(state, from, from_end, from_next, to, to_end,
                                                 to_next);
}
