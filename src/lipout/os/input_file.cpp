#include <lipout/os/input_file.hpp>

#include <lipout/core/error.hpp>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <system_error>

namespace lipout {

InputFile::InputFile(const std::string& path)
    : name_(path == "-" ? "standard input" : path),
      descriptor_(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
    if (descriptor_ < 0) {
        fail(name_, "cannot be read: {}", std::generic_category().message(errno));
    }
    struct stat status {};
    if (fstat(descriptor_, &status) == 0 && S_ISREG(status.st_mode)) {
        size_ = status.st_size;
    }
}

InputFile::~InputFile() {
    close(descriptor_);
}

std::string_view InputFile::read() {
    constexpr std::size_t piece_size = std::size_t{64} << 10;
    buffer_.resize(piece_size);
    ssize_t count = 0;
    do {
        count = ::read(descriptor_, buffer_.data(), buffer_.size());
    } while (count < 0 && errno == EINTR);
    if (count < 0) {
        fail(name_, "cannot be read: {}", std::generic_category().message(errno));
    }
    bytes_read_ += count;
    return {buffer_.data(), static_cast<std::size_t>(count)};
}

std::optional<double> InputFile::share_read() const {
    if (size_ == 0) {
        return std::nullopt;
    }
    return std::min(1.0, static_cast<double>(bytes_read_) / static_cast<double>(size_));
}

}  // namespace lipout
