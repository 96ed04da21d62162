#include <lipout/os/output.hpp>

#include <lipout/os/windows/system.hpp>

#include <fcntl.h>
#include <io.h>

#include <cerrno>
#include <cstdio>
#include <utility>

namespace lipout {
namespace {

bool is_given(std::FILE* stream) {
    return ::GetFileType(handle_of(::_fileno(stream))) != FILE_TYPE_UNKNOWN;
}

int open_to_append(const std::string& path) {
    check_name_to_write(path);
    return open_file(to_utf16(path), GENERIC_WRITE, OPEN_ALWAYS);
}

}  // namespace

// A program that opens no console starts with only those streams that were redirected. The others
// go to the console of whoever started it, or after a double click to nowhere.
void prepare_standard_streams() {
    ::AttachConsole(ATTACH_PARENT_PROCESS);
    for (std::FILE* const stream : {stdin, stdout, stderr}) {
        if (!is_given(stream) &&
            std::freopen(stream == stdin ? "CONIN$" : "CONOUT$", "r+b", stream) == nullptr) {
            std::freopen("NUL", "r+b", stream);
        }
        ::_setmode(::_fileno(stream), _O_BINARY);
    }
    HANDLE errors = handle_of(::_fileno(stderr));
    if (DWORD mode = 0; ::GetConsoleMode(errors, &mode) != FALSE) {
        ::SetConsoleMode(errors, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
}

AppendedFile::AppendedFile(std::string path)
    : path_(std::move(path)), file_(open_to_append(path_)) {
    if (!file_.is_open()) {
        refuse_write(path_, errno);
    }
}

}  // namespace lipout
