#include <lipout/os/windows/system.hpp>

#include <lipout/core/error.hpp>
#include <lipout/text/paths.hpp>
#include <lipout/text/strings.hpp>

#include <fmt/core.h>
#include <io.h>

#include <cerrno>
#include <cstdint>
#include <system_error>

namespace lipout {

std::wstring to_utf16(std::string_view text) {
    std::wstring wide(text.size(), L'\0');
    const int size = static_cast<int>(text.size());
    wide.resize(::MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
    return wide;
}

std::string to_utf8(std::wstring_view text) {
    std::string narrow(3 * text.size(), '\0');
    const int size = static_cast<int>(text.size());
    narrow.resize(::WideCharToMultiByte(CP_UTF8, 0, text.data(), size, narrow.data(), 3 * size,
                                        nullptr, nullptr));
    return narrow;
}

int last_errno() {
    switch (const DWORD error = ::GetLastError()) {
        case ERROR_FILE_NOT_FOUND:
        case ERROR_PATH_NOT_FOUND:
        case ERROR_INVALID_DRIVE:
        case ERROR_BAD_NETPATH:
        case ERROR_BAD_NET_NAME:
            return ENOENT;
        case ERROR_INVALID_NAME:
        case ERROR_BAD_PATHNAME:
            return EILSEQ;
        case ERROR_SHARING_VIOLATION:
        case ERROR_LOCK_VIOLATION:
            return EBUSY;
        case ERROR_BROKEN_PIPE:
        case ERROR_NO_DATA:
        case ERROR_PIPE_NOT_CONNECTED:
            return EPIPE;
        case ERROR_DISK_FULL:
        case ERROR_HANDLE_DISK_FULL:
            return ENOSPC;
        case ERROR_FILENAME_EXCED_RANGE:
            return ENAMETOOLONG;
        default:
            const std::error_condition like =
                std::system_category().default_error_condition(static_cast<int>(error));
            return like.category() == std::generic_category() && like ? like.value() : EIO;
    }
}

void check_name_to_write(const std::string& path) {
    const std::string name = file_name_of(with_slashes(path));
    const bool has_drive = name.size() == path.size() && name.find(':') == 1;
    if (const std::string_view objection = windows_objection(name.substr(has_drive ? 2 : 0));
        !objection.empty() && !is_among(name, "nul")) {
        fail(path, "cannot be written: {}", objection);
    }
}

int open_file(const std::wstring& path, DWORD access, DWORD creation, DWORD flags) {
    constexpr DWORD shared = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    HANDLE file = ::CreateFileW(path.c_str(), access, shared, nullptr, creation, flags, nullptr);
    if (file == INVALID_HANDLE_VALUE) {
        const int error = last_errno();
        const DWORD kind = ::GetFileAttributesW(path.c_str());
        const bool is_folder =
            kind != INVALID_FILE_ATTRIBUTES && (kind & FILE_ATTRIBUTE_DIRECTORY) != 0;
        errno = is_folder ? EISDIR : error;
        return -1;
    }
    const int number = ::_open_osfhandle(reinterpret_cast<std::intptr_t>(file), 0);
    if (number < 0) {
        ::CloseHandle(file);
    }
    return number;
}

HANDLE handle_of(int descriptor) {
    return descriptor < 0 ? INVALID_HANDLE_VALUE
                          // NOLINTNEXTLINE(performance-no-int-to-ptr)
                          : reinterpret_cast<HANDLE>(::_get_osfhandle(descriptor));
}

std::string identity_of(int descriptor) {
    BY_HANDLE_FILE_INFORMATION file{};
    if (::GetFileType(handle_of(descriptor)) != FILE_TYPE_DISK ||
        ::GetFileInformationByHandle(handle_of(descriptor), &file) == FALSE) {
        return "";
    }
    return fmt::format("{:x}-{:x}-{:x}", file.dwVolumeSerialNumber, file.nFileIndexHigh,
                       file.nFileIndexLow);
}

}  // namespace lipout
