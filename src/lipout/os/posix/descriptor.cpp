#include <lipout/os/descriptor.hpp>

#include <lipout/core/error.hpp>
#include <lipout/os/interrupt.hpp>

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cctype>
#include <cerrno>
#include <system_error>

namespace lipout {
namespace {

/// Whether the call that has just failed should be made again. A stream that its other owner made
/// non-blocking is waited for here.
bool may_retry(int descriptor, short event) {
    if (errno != EAGAIN) {
        return errno == EINTR;
    }
    pollfd wanted{.fd = descriptor, .events = event};
    ::poll(&wanted, 1, -1);
    return true;
}

int write_all(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        if (const ssize_t count = ::write(descriptor, bytes.data(), bytes.size()); count >= 0) {
            bytes.remove_prefix(static_cast<std::size_t>(count));
        } else if (!may_retry(descriptor, POLLOUT)) {
            return errno;
        }
    }
    return 0;
}

[[noreturn]] void refuse_read(std::string_view name, int error) {
    if (error == ENOENT || error == ENOTDIR) {
        fail(name, "no such file");
    }
    if (error == EISDIR) {
        fail(name, "is a folder, but a file was expected");
    }
    fail(name, "cannot be read: {}", reason_for(error));
}

}  // namespace

Descriptor::~Descriptor() {
    if (is_open()) {
        ::close(number_);
    }
}

std::string reason_for(int error) {
    std::string text = std::generic_category().message(error);
    text[0] = static_cast<char>(std::tolower(text[0]));
    return text;
}

std::optional<std::size_t> size_of_file(int descriptor) {
    struct stat status {};
    if (::fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode)) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(status.st_size);
}

bool is_terminal(int descriptor) {
    return ::isatty(descriptor) != 0;
}

Descriptor standard_input() {
    return Descriptor(::dup(STDIN_FILENO));
}

void with_errors_muted(const std::function<void()>& work) {
    const Descriptor errors(::dup(STDERR_FILENO));
    ::dup2(Descriptor(::open("/dev/null", O_WRONLY)).number(), STDERR_FILENO);
    work();
    ::dup2(errors.number(), STDERR_FILENO);
}

Descriptor open_to_read(const std::string& path) {
    const int number = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (number < 0) {
        refuse_read(path, errno);
    }
    return Descriptor(number);
}

std::size_t read_some(int descriptor, std::span<char> buffer, std::string_view name) {
    do {
        if (const ssize_t count = ::read(descriptor, buffer.data(), buffer.size()); count >= 0) {
            return static_cast<std::size_t>(count);
        }
    } while (may_retry(descriptor, POLLIN));
    refuse_read(name, errno);
}

int append_whole(int descriptor, std::string_view bytes) {
    const std::optional<std::size_t> old_size = size_of_file(descriptor);
    if (!old_size) {
        return write_all(descriptor, bytes);  // It may wait for a reader, so Ctrl-C must not.
    }
    const Uninterrupted until_whole;
    const int error = write_all(descriptor, bytes);
    if (error != 0 && ::ftruncate(descriptor, static_cast<off_t>(*old_size)) == 0) {
        ::lseek(descriptor, 0, SEEK_END);
    }
    return error;
}

void refuse_write(std::string_view name, int error) {
    fail(name, "cannot be written: {}",
         error == ENOENT ? "its folder does not exist" : reason_for(error));
}

}  // namespace lipout
