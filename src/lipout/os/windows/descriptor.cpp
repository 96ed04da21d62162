// Bytes go through the handle of a descriptor, so the C library never changes the ends of lines.

#include <lipout/os/descriptor.hpp>

#include <lipout/core/error.hpp>
#include <lipout/os/interrupt.hpp>
#include <lipout/os/windows/system.hpp>

#include <io.h>

#include <algorithm>
#include <cctype>
#include <cerrno>
#include <cstdio>
#include <system_error>

namespace lipout {
namespace {

constexpr std::size_t most_at_once = std::size_t{16} << 20;  // Network drives refuse much more.

/// A console takes UTF-16, whatever its code page.
int write_to_console(HANDLE console, std::string_view text) {
    const std::wstring wide = to_utf16(text);
    DWORD count = 0;
    for (std::wstring_view rest = wide; !rest.empty(); rest.remove_prefix(count)) {
        if (::WriteConsoleW(console, rest.data(), static_cast<DWORD>(rest.size()), &count,
                            nullptr) == FALSE) {
            return last_errno();
        }
    }
    return 0;
}

int write_all(HANDLE file, std::string_view bytes) {
    for (DWORD count = 0; !bytes.empty(); bytes.remove_prefix(count)) {
        const auto size = static_cast<DWORD>(std::min(bytes.size(), most_at_once));
        if (::WriteFile(file, bytes.data(), size, &count, nullptr) == FALSE) {
            return last_errno();
        }
    }
    return 0;
}

[[noreturn]] void refuse_read(std::string_view name, int error) {
    if (error == ENOENT || error == ENOTDIR || error == EILSEQ) {
        fail(name, "no such file");
    }
    if (error == EISDIR) {
        fail(name, "is a folder, but a file was expected");
    }
    fail(name, "cannot be read: {}", reason_for(error));
}

std::size_t read_from_console(HANDLE console, std::span<char> buffer, std::string_view name) {
    constexpr wchar_t control_z = 0x1A;  // It ends the input.
    std::wstring wide(std::clamp<std::size_t>(buffer.size() / 3, 1, 4096), L'\0');
    DWORD count = 0;
    if (::ReadConsoleW(console, wide.data(), static_cast<DWORD>(wide.size()), &count, nullptr) ==
        FALSE) {
        refuse_read(name, last_errno());
    }
    wide.resize(wide.front() == control_z ? 0 : count);
    std::erase(wide, L'\r');
    return to_utf8(wide).copy(buffer.data(), buffer.size());
}

}  // namespace

Descriptor::~Descriptor() {
    if (is_open()) {
        ::_close(number_);
    }
}

std::string reason_for(int error) {
    if (error == EBUSY) {
        return "another program has it open";
    }
    if (error == EILSEQ) {
        return R"(a name on Windows cannot hold any of < > : " | ? *)";
    }
    std::string text = std::generic_category().message(error);
    text[0] = static_cast<char>(std::tolower(text[0]));
    return text;
}

std::optional<std::size_t> size_of_file(int descriptor) {
    LARGE_INTEGER size{};
    if (::GetFileType(handle_of(descriptor)) != FILE_TYPE_DISK ||
        ::GetFileSizeEx(handle_of(descriptor), &size) == FALSE) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(size.QuadPart);
}

bool is_standard_output(int descriptor) {
    const std::string identity = identity_of(descriptor);
    return !identity.empty() && identity == identity_of(::_fileno(stdout));
}

bool is_terminal(int descriptor) {
    DWORD mode = 0;
    return ::GetConsoleMode(handle_of(descriptor), &mode) != FALSE;
}

Descriptor standard_input() {
    return Descriptor(::_dup(::_fileno(stdin)));
}

Descriptor open_to_read(const std::string& path) {
    const int number = open_file(to_utf16(path), GENERIC_READ, OPEN_EXISTING);
    if (number < 0) {
        refuse_read(path, errno);
    }
    return Descriptor(number);
}

std::size_t read_some(int descriptor, std::span<char> buffer, std::string_view name) {
    HANDLE file = handle_of(descriptor);
    if (is_terminal(descriptor)) {
        return read_from_console(file, buffer, name);
    }
    const auto size = static_cast<DWORD>(std::min(buffer.size(), most_at_once));
    DWORD count = 0;
    if (::ReadFile(file, buffer.data(), size, &count, nullptr) == FALSE) {
        if (const int error = last_errno(); error != EPIPE) {  // That is how a pipe ends.
            refuse_read(name, error);
        }
    }
    return count;
}

int append_whole(int descriptor, std::string_view bytes) {
    HANDLE file = handle_of(descriptor);
    const std::optional<std::size_t> old_size = size_of_file(descriptor);
    if (!old_size) {
        // It may wait for a reader, so Ctrl-C must not.
        return is_terminal(descriptor) ? write_to_console(file, bytes) : write_all(file, bytes);
    }
    const Uninterrupted until_whole;
    ::SetFilePointerEx(file, {}, nullptr, FILE_END);
    const int error = write_all(file, bytes);
    const LARGE_INTEGER old_end{.QuadPart = static_cast<LONGLONG>(*old_size)};
    if (error != 0 && ::SetFilePointerEx(file, old_end, nullptr, FILE_BEGIN) != FALSE) {
        ::SetEndOfFile(file);
    }
    return error;
}

void refuse_write(std::string_view name, int error) {
    fail(name, "cannot be written: {}",
         error == ENOENT ? "its folder does not exist" : reason_for(error));
}

}  // namespace lipout
