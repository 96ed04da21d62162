#include <app/console.hpp>
#include <app/program.hpp>
#include <lipout/os/plugin.hpp>
#include <lipout/os/windows/system.hpp>

#if LIPOUT_GDAL
#include <ogr_srs_api.h>
#endif

#include <array>
#include <span>

// The drivers of a laptop with two GPUs look for these, and then give the faster.
extern "C" {
__declspec(dllexport) DWORD NvOptimusEnablement = 1;
__declspec(dllexport) DWORD AmdPowerXpressRequestHighPerformance = 1;

// MinGW's start-up code then expands *.tif, as a shell of Windows does not.
int _dowildcard = 1;
}

namespace lipout {
namespace {

const bool has_error_stream = ::GetFileType(::GetStdHandle(STD_ERROR_HANDLE)) != FILE_TYPE_UNKNOWN;

/// After a double click nobody would read standard error.
void tell_failure(std::string_view message) {
    report(message);
    if (DWORD any = 0; !has_error_stream && ::GetConsoleProcessList(&any, 1) == 0) {
        ::MessageBoxW(nullptr, to_utf16(message).c_str(), L"Lipout",
                      MB_ICONERROR | MB_SETFOREGROUND);
    }
}

/// The one beside the program, whichever another program has named in PROJ_LIB or PROJ_DATA.
void use_own_proj_database() {
#if LIPOUT_GDAL
    const std::string folder = program_folder().string();
    OSRSetPROJSearchPaths(std::array<const char*, 2>{folder.c_str()}.data());
#endif
}

}  // namespace
}  // namespace lipout

extern "C" int wmain(int argc, wchar_t** argv) {
    ::SetErrorMode(SEM_FAILCRITICALERRORS);  // An empty card reader is an error, not a dialogue.
    lipout::use_own_proj_database();
    std::vector<std::string> words;
    for (const wchar_t* word : std::span(argv, argc).subspan(1)) {
        words.push_back(word == std::wstring_view(L"/?") ? "--help" : lipout::to_utf8(word));
    }
    return lipout::run_program(std::move(words), lipout::tell_failure);
}
