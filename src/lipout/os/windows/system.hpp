#pragma once

#include <windows.h>

#include <memory>
#include <string>
#include <string_view>

// What the callers of Windows share. Text is UTF-8 everywhere else, and UTF-16 only for a call.

namespace lipout {

/// What is not valid becomes U+FFFD, either way.
[[nodiscard]] std::wstring to_utf16(std::string_view text);
[[nodiscard]] std::string to_utf8(std::wstring_view text);

struct HandleCloser {
    void operator()(HANDLE handle) const { ::CloseHandle(handle); }
};
using OwnedHandle = std::unique_ptr<void, HandleCloser>;

/// The `errno` nearest to what `GetLastError` gives.
[[nodiscard]] int last_errno();

/// The number for a `Descriptor`, or -1 with `errno` set. The last three are `CreateFile`'s. As on
/// POSIX, others may meanwhile write the file or remove it.
[[nodiscard]] int open_file(const std::wstring& path, DWORD access, DWORD creation,
                            DWORD flags = FILE_ATTRIBUTE_NORMAL);

/// It stays the descriptor's.
[[nodiscard]] HANDLE handle_of(int descriptor);

/// The same for every name of an open file or folder. Empty for a pipe or a device.
[[nodiscard]] std::string identity_of(int descriptor);

/// Throws `Error` for a name that Windows would take for a device, as "aux.csv", or for a hidden
/// stream of another file, as "Home: red.lipout". NUL itself is allowed.
void check_name_to_write(const std::string& path);

}  // namespace lipout
