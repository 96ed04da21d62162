#include <lipout/os/descriptor.hpp>
#include <lipout/os/files.hpp>
#include <lipout/os/interrupt.hpp>
#include <lipout/os/output.hpp>
#include <lipout/os/windows/system.hpp>

#include <fmt/core.h>

#include <cerrno>
#include <string>
#include <string_view>

namespace lipout {
namespace {

namespace fs = std::filesystem;

/// Open only to be asked about. It may be a folder.
Descriptor open_to_ask(const fs::path& path) {
    return Descriptor(open_file(path, 0, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS));
}

/// While it lives, any other for the same folder waits, in this process or another. A folder takes
/// no lock on Windows, so a mutex has its identity for a name. Without one the work goes ahead.
class FolderLock {
public:
    explicit FolderLock(const fs::path& folder) {
        const std::string name =
            "Global\\lipout-" + identity_of(open_to_ask(folder / ".").number());
        mutex_.reset(::CreateMutexW(nullptr, FALSE, to_utf16(name).c_str()));
        ::WaitForSingleObject(mutex_.get(), INFINITE);
    }
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock() { ::ReleaseMutex(mutex_.get()); }

private:
    OwnedHandle mutex_;
};

/// Returns 0 or an `errno`, as the next three do.
int append_and_sync(const Descriptor& file, std::string_view bytes) {
    if (const int error = append_whole(file.number(), bytes); error != 0) {
        return error;
    }
    return ::FlushFileBuffers(handle_of(file.number())) != FALSE ? 0 : last_errno();
}

int fill_new_file(const fs::path& path, std::string_view bytes) {
    const Descriptor file(open_file(path, GENERIC_WRITE, CREATE_NEW));
    return file.is_open() ? append_and_sync(file, bytes) : errno;
}

/// Windows replaces no file that is open, and virus scanners open each new one for a moment.
int rename_patiently(const fs::path& from, const fs::path& to) {
    constexpr DWORD longest_pause = 512;  // Milliseconds; about a second in all.
    for (DWORD pause = 1; pause <= longest_pause; pause *= 2) {
        if (::MoveFileExW(from.c_str(), to.c_str(),
                          MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != FALSE) {
            return 0;
        }
        if (const int error = last_errno(); error != EACCES && error != EBUSY) {
            return error;
        }
        ::Sleep(pause);
    }
    return EBUSY;
}

int replace_file(const fs::path& path, std::string_view bytes) {
    const fs::path target = end_of_links(path);
    const fs::path draft =
        target.parent_path() / fmt::format(".lipout-{}.part", ::GetCurrentThreadId());
    const Uninterrupted until_renamed;
    ::DeleteFileW(draft.c_str());  // A process that was killed may have left it.
    int error = fill_new_file(draft, bytes);
    if (error == 0) {
        error = rename_patiently(draft, target);
    }
    if (error != 0) {
        ::DeleteFileW(draft.c_str());
    }
    return error;
}

/// Writes to a device, a pipe or standard output, and returns 0 or an `errno`. None for a file that
/// may be replaced or made.
std::optional<int> write_in_place(const fs::path& path, std::string_view bytes) {
    const Descriptor file(open_file(path, GENERIC_WRITE, OPEN_EXISTING));
    const int error = file.is_open() ? 0 : errno;
    if (file.is_open() && !size_of_file(file.number())) {
        return append_whole(file.number(), bytes);
    }
    if (is_standard_output(open_to_ask(path).number())) {
        write_standard_output(bytes);
        return 0;
    }
    return error == 0 || error == ENOENT || error == EBUSY ? std::nullopt : std::optional(error);
}

}  // namespace

fs::path end_of_links(const fs::path& path) {
    const DWORD kind = ::GetFileAttributesW(path.c_str());
    if (kind == INVALID_FILE_ATTRIBUTES || (kind & FILE_ATTRIBUTE_REPARSE_POINT) == 0) {
        return path;
    }
    std::wstring end(UNICODE_STRING_MAX_CHARS, L'\0');
    end.resize(::GetFinalPathNameByHandleW(handle_of(open_to_ask(path).number()), end.data(),
                                           static_cast<DWORD>(end.size()), 0));
    return end.empty() ? path : fs::path(end);
}

void write_file(const fs::path& path, std::string_view bytes) {
    check_name_to_write(path.string());
    const std::optional<int> in_place = write_in_place(path, bytes);
    if (const int error = in_place ? *in_place : replace_file(path, bytes); error != 0) {
        refuse_write(path.string(), error);
    }
}

void change_file(const fs::path& path, std::size_t most_bytes, const FileChange& change) {
    const FolderLock lock(path.parent_path());
    const auto present =
        modification_time(path) ? std::optional(read_file(path, most_bytes)) : std::nullopt;
    if (const std::optional<std::string> bytes = change(present)) {
        write_file(path, *bytes);
    }
}

void append_lines(const fs::path& path, std::string_view header, std::string_view lines) {
    const FolderLock lock(path.parent_path());
    const Descriptor file(open_file(path, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS));
    if (!file.is_open()) {
        const int error = errno;
        refuse_write(path.string(), error);
    }
    std::string start(header);
    if (size_of_file(file.number()).value_or(0) > 0) {
        ::SetFilePointerEx(handle_of(file.number()), {.QuadPart = -1}, nullptr, FILE_END);
        char last = '\n';
        const bool is_cut_off =
            read_some(file.number(), {&last, 1}, path.string()) == 1 && last != '\n';
        start = is_cut_off ? "\n" : "";
    }
    if (const int error = append_and_sync(file, start.append(lines)); error != 0) {
        refuse_write(path.string(), error);
    }
}

void check_place_to_write(const fs::path& path) {
    check_name_to_write(path.string());
    if (const DWORD kind = ::GetFileAttributesW(path.c_str()); kind != INVALID_FILE_ATTRIBUTES) {
        if ((kind & FILE_ATTRIBUTE_DIRECTORY) != 0) {
            refuse_write(path.string(), EISDIR);
        }
    } else if (last_errno() == EILSEQ) {
        refuse_write(path.string(), EILSEQ);
    } else if (::GetLastError() != ERROR_FILE_NOT_FOUND && last_errno() == ENOENT) {
        refuse_write(path.string(), ENOENT);
    }
}

}  // namespace lipout
