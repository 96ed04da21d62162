#include <lipout/os/files.hpp>

#include <lipout/core/error.hpp>
#include <lipout/os/interrupt.hpp>

#include <fcntl.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <system_error>

namespace lipout {
namespace {

namespace fs = std::filesystem;

class Descriptor {
public:
    explicit Descriptor(int number) : number_(number) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() {
        if (is_open()) {
            ::close(number_);
        }
    }

    [[nodiscard]] bool is_open() const { return number_ >= 0; }
    [[nodiscard]] int number() const { return number_; }

private:
    int number_;
};

/// The system's reason, worded to follow a colon.
std::string reason_for(int error) {
    std::string text = std::generic_category().message(error);
    text[0] = static_cast<char>(std::tolower(text[0]));
    return text;
}

[[noreturn]] void refuse_size(std::string_view name, std::size_t most_bytes) {
    if (most_bytes < megabyte) {
        fail(name, "is larger than the limit of {} bytes", most_bytes);
    }
    fail(name, "is larger than the limit of {} MB", most_bytes / megabyte);
}

std::string read_to_end(int descriptor, std::string_view name, std::size_t most_bytes) {
    struct stat status {};
    ::fstat(descriptor, &status);
    if (S_ISDIR(status.st_mode)) {
        fail(name, "is a folder, but a file was expected");
    }
    const auto known_size = static_cast<std::size_t>(S_ISREG(status.st_mode) ? status.st_size : 0);
    if (known_size > most_bytes) {
        refuse_size(name, most_bytes);
    }
    // A pipe has no size and a file may grow, so only a read of nothing marks the end.
    constexpr std::size_t spare = 4096;
    std::string bytes(known_size + spare, '\0');
    std::size_t filled = 0;
    while (filled <= most_bytes) {
        if (filled == bytes.size()) {
            bytes.resize(filled + std::min(filled, most_bytes - filled + 1));
        }
        const ssize_t count = ::read(descriptor, bytes.data() + filled, bytes.size() - filled);
        if (count == 0) {
            bytes.resize(filled);
            return bytes;
        }
        if (count < 0 && errno != EINTR) {
            fail(name, "cannot be read: {}", reason_for(errno));
        }
        filled += static_cast<std::size_t>(std::max<ssize_t>(count, 0));
    }
    refuse_size(name, most_bytes);
}

/// False, with `errno` set, if not all of it could be written.
bool write_whole(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = ::write(descriptor, bytes.data(), bytes.size());
        if (count < 0 && errno != EINTR) {
            return false;
        }
        bytes.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
    }
    return true;
}

[[noreturn]] void refuse_write(const fs::path& path, int error) {
    if (error == ENOENT) {
        fail(path.string(), "cannot be written: its folder does not exist");
    }
    fail(path.string(), "cannot be written: {}", reason_for(error));
}

/// Standard output or error, if the file is the one that it is redirected to.
std::optional<int> standard_stream_to(const struct stat& file) {
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
        struct stat open {};
        if (::fstat(stream, &open) == 0 && open.st_dev == file.st_dev &&
            open.st_ino == file.st_ino) {
            return stream;
        }
    }
    return std::nullopt;
}

void replace_file(const fs::path& path, std::string_view bytes, std::optional<mode_t> old_mode) {
    std::error_code no_link;
    const fs::path target =
        fs::is_symlink(path, no_link) ? fs::weakly_canonical(path, no_link) : path;
    const fs::path draft = target.parent_path() / fmt::format(".lipout-{}.part", ::gettid());
    const Uninterrupted until_renamed;
    ::unlink(draft.c_str());  // A process that was killed may have left it.
    const Descriptor file(::open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    if (file.is_open() && old_mode) {
        ::fchmod(file.number(), *old_mode);
    }
    if (!file.is_open() || !write_whole(file.number(), bytes) || ::fsync(file.number()) != 0 ||
        ::rename(draft.c_str(), target.c_str()) != 0) {
        const int error = errno;
        ::unlink(draft.c_str());
        refuse_write(path, error);
    }
}

/// The entry of `folder` with this name, or else one that differs from it only in case.
std::optional<fs::path> entry_named(const fs::path& folder, const fs::path& name) {
    std::error_code error;
    if (fs::exists(folder / name, error)) {
        return folder / name;
    }
    for (fs::directory_iterator entry(folder.empty() ? "." : folder, error), end;
         !error && entry != end; entry.increment(error)) {
        if (::strcasecmp(entry->path().filename().c_str(), name.c_str()) == 0) {
            return folder / entry->path().filename();
        }
    }
    return std::nullopt;
}

fs::path user_folder(const char* variable, std::string_view under_home) {
    // The rules say to ignore a relative path.
    if (const char* folder = std::getenv(variable); folder != nullptr && folder[0] == '/') {
        return fs::path(folder) / "lipout";
    }
    const char* home = std::getenv("HOME");
    return fs::path(home != nullptr ? home : ".") / under_home / "lipout";
}

}  // namespace

std::string read_file(const fs::path& path, std::size_t most_bytes) {
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (!file.is_open()) {
        const int error = errno;
        if (error == ENOENT || error == ENOTDIR) {
            fail(path.string(), "no such file");
        }
        fail(path.string(), "cannot be read: {}", reason_for(error));
    }
    return read_to_end(file.number(), path.string(), most_bytes);
}

std::string read_standard_input(std::size_t most_bytes) {
    return read_to_end(STDIN_FILENO, "standard input", most_bytes);
}

void write_file(const fs::path& path, std::string_view bytes) {
    struct stat status {};
    if (::stat(path.c_str(), &status) != 0) {
        replace_file(path, bytes, std::nullopt);
    } else if (const std::optional<int> stream = standard_stream_to(status)) {
        if (!write_whole(*stream, bytes)) {
            refuse_write(path, errno);
        }
    } else if (!S_ISREG(status.st_mode)) {
        const Descriptor device(::open(path.c_str(), O_WRONLY | O_CLOEXEC));
        if (!device.is_open() || !write_whole(device.number(), bytes)) {
            refuse_write(path, errno);
        }
    } else if (::access(path.c_str(), W_OK) != 0) {
        refuse_write(path, errno);  // Renaming would replace even a read-only file.
    } else {
        replace_file(path, bytes, status.st_mode & ACCESSPERMS);
    }
}

void make_folders(const fs::path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) {
        fail(folder.string(), "cannot make this folder: {}", reason_for(error.value()));
    }
}

std::vector<FolderEntry> list_folder(const fs::path& folder) {
    std::vector<FolderEntry> entries;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        std::error_code vanished;
        if (entry->path().filename().string().starts_with('.')) {
            continue;
        }
        if (entry->is_directory(vanished)) {
            entries.push_back({.path = entry->path(), .is_folder = true});
        } else if (const std::uintmax_t bytes = entry->file_size(vanished); !vanished) {
            entries.push_back({.path = entry->path(), .bytes = bytes});
        }
    }
    if (error) {
        fail(folder.string(), "cannot list this folder: {}", reason_for(error.value()));
    }
    std::sort(entries.begin(), entries.end(), [](const FolderEntry& a, const FolderEntry& b) {
        if (a.is_folder != b.is_folder) {
            return a.is_folder;
        }
        const int order = ::strcasecmp(a.path.c_str(), b.path.c_str());
        return order != 0 ? order < 0 : a.path < b.path;
    });
    return entries;
}

std::optional<fs::path> find_file(const fs::path& folder, std::string_view name) {
    std::string relative(name);
    std::replace(relative.begin(), relative.end(), '\\', '/');
    std::optional<fs::path> found = folder;
    for (const fs::path& step : fs::path(relative)) {
        found = entry_named(*found, step);
        if (!found) {
            return std::nullopt;
        }
    }
    std::error_code error;
    return fs::is_regular_file(*found, error) ? found : std::nullopt;
}

std::optional<fs::file_time_type> modification_time(const fs::path& path) {
    std::error_code error;
    const fs::file_time_type time = fs::last_write_time(path, error);
    return error ? std::nullopt : std::optional(time);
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

}  // namespace lipout
