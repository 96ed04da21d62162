#include <lipout/core/error.hpp>
#include <lipout/os/descriptor.hpp>
#include <lipout/os/files.hpp>
#include <lipout/os/interrupt.hpp>
#include <lipout/os/output.hpp>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <string>
#include <string_view>

namespace lipout {
namespace {

namespace fs = std::filesystem;

bool is_open_on(int descriptor, const struct stat& file) {
    struct stat status {};
    return ::fstat(descriptor, &status) == 0 && status.st_dev == file.st_dev &&
           status.st_ino == file.st_ino;
}

/// Returns 0 or an `errno`, as the next one does.
int fill_new_file(const fs::path& path, std::string_view bytes, std::optional<mode_t> mode) {
    const Descriptor file(::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    if (!file.is_open()) {
        return errno;
    }
    if (mode) {
        ::fchmod(file.number(), *mode);
    }
    if (const int error = append_whole(file.number(), bytes); error != 0) {
        return error;
    }
    return ::fsync(file.number()) == 0 ? 0 : errno;
}

/// Puts a folder's list of names on the disk: until then a power cut may undo a rename or lose a
/// new entry. Some file systems cannot do it, and a folder that may not be read cannot be opened
/// for it.
int sync_folder(const fs::path& path) {
    const Descriptor folder(::open((path / ".").c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (!folder.is_open() || ::fsync(folder.number()) == 0) {
        return 0;
    }
    return errno == EINVAL || errno == ENOTSUP ? 0 : errno;
}

int replace_file(const fs::path& path, std::string_view bytes, std::optional<mode_t> old_mode) {
    const fs::path target = end_of_links(path);
    const fs::path draft = target.parent_path() / fmt::format(".lipout-{}.part", ::gettid());
    const Uninterrupted until_renamed;
    ::unlink(draft.c_str());  // A process that was killed may have left it.
    int error = fill_new_file(draft, bytes, old_mode);
    if (error == 0 && ::rename(draft.c_str(), target.c_str()) != 0) {
        error = errno;
    }
    if (error != 0) {
        ::unlink(draft.c_str());
        return error;
    }
    return sync_folder(target.parent_path());
}

fs::path user_folder(const char* variable, std::string_view under_home) {
    // The rules say to ignore a relative path.
    if (const char* folder = std::getenv(variable); folder != nullptr && folder[0] == '/') {
        return fs::path(folder) / "lipout";
    }
    return home_folder() / under_home / "lipout";
}

}  // namespace

fs::path end_of_links(const fs::path& path) {
    constexpr int most_links = 40;  // As Linux allows.
    fs::path end = path;
    for (int link = 0; link <= most_links; ++link) {
        std::error_code no_link;
        const fs::path next = fs::read_symlink(end, no_link);
        if (no_link) {
            return end;
        }
        end = end.parent_path() / next;
    }
    refuse_write(path.native(), ELOOP);
}

bool is_standard_output(int descriptor) {
    struct stat status {};
    return ::fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) &&
           is_open_on(STDOUT_FILENO, status);
}

void write_file(const fs::path& path, std::string_view bytes) {
    int error = 0;
    struct stat status {};
    if (::stat(path.c_str(), &status) != 0) {
        error = replace_file(path, bytes, std::nullopt);
    } else if (is_open_on(STDOUT_FILENO, status)) {
        write_standard_output(bytes);
    } else if (is_open_on(STDERR_FILENO, status)) {
        error = append_whole(STDERR_FILENO, bytes);
    } else if (!S_ISREG(status.st_mode)) {
        const Descriptor device(::open(path.c_str(), O_WRONLY | O_CLOEXEC));
        error = device.is_open() ? append_whole(device.number(), bytes) : errno;
    } else if (::access(path.c_str(), W_OK) != 0) {
        error = errno;  // Renaming would replace even a read-only file.
    } else {
        error = replace_file(path, bytes, status.st_mode & 0777);
    }
    if (error != 0) {
        refuse_write(path.native(), error);
    }
}

void change_file(const fs::path& path, std::size_t most_bytes, const FileChange& change) {
    // The file itself is replaced, and could hold no lock. Where locks fail, as on some network
    // drives, the change still goes ahead.
    const Descriptor folder(::open((path.parent_path() / ".").c_str(), O_RDONLY | O_CLOEXEC));
    ::flock(folder.number(), LOCK_EX);
    const auto present =
        modification_time(path) ? std::optional(read_file(path, most_bytes)) : std::nullopt;
    if (const std::optional<std::string> bytes = change(present)) {
        write_file(path, *bytes);
    }
}

void append_lines(const fs::path& path, std::string_view header, std::string_view lines) {
    const Descriptor folder(::open((path.parent_path() / ".").c_str(), O_RDONLY | O_CLOEXEC));
    ::flock(folder.number(), LOCK_EX);
    const Descriptor file(::open(path.c_str(), O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0666));
    if (!file.is_open()) {
        refuse_write(path.native(), errno);
    }
    const off_t size = ::lseek(file.number(), 0, SEEK_END);
    char last = '\n';
    const bool is_cut_off =
        size > 0 && ::pread(file.number(), &last, 1, size - 1) == 1 && last != '\n';
    int error = append_whole(file.number(), std::string(size == 0    ? header
                                                        : is_cut_off ? "\n"
                                                                     : "")
                                                .append(lines));
    if (error == 0 && ::fdatasync(file.number()) != 0) {
        error = errno;
    }
    if (error = error == 0 && size == 0 ? sync_folder(path.parent_path()) : error; error != 0) {
        refuse_write(path.native(), error);
    }
}

void check_place_to_write(const fs::path& path) {
    struct stat status {};
    if (::stat(path.c_str(), &status) != 0) {
        const fs::path folder = end_of_links(path).parent_path() / ".";
        if (::access(folder.c_str(), W_OK) != 0) {
            refuse_write(path.native(), errno);
        }
    } else if (S_ISDIR(status.st_mode)) {
        refuse_write(path.native(), EISDIR);
    }
}

void make_folders(const fs::path& folder) {
    std::error_code error;
    std::vector<fs::path> missing;
    for (fs::path above = folder; above.has_relative_path() && !fs::exists(above, error);
         above = above.parent_path()) {
        missing.push_back(above);
    }
    fs::create_directories(folder, error);
    for (auto made = missing.begin(); !error && made != missing.end(); ++made) {
        error.assign(sync_folder(made->parent_path()), std::generic_category());
    }
    if (error) {
        fail(folder.string(), "cannot make this folder: {}", reason_for(error.value()));
    }
}

fs::path home_folder() {
    const char* home = std::getenv("HOME");
    return home != nullptr ? home : ".";
}

fs::path config_folder() {
    return user_folder("XDG_CONFIG_HOME", ".config");
}

fs::path data_folder() {
    return user_folder("XDG_DATA_HOME", ".local/share");
}

fs::path state_folder() {
    return user_folder("XDG_STATE_HOME", ".local/state");
}

fs::path cache_folder() {
    return user_folder("XDG_CACHE_HOME", ".cache");
}

}  // namespace lipout
