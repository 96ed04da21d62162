#include <lipout/os/input_file.hpp>

#include <lipout/core/error.hpp>

#include <algorithm>
#include <cstddef>

namespace lipout {

InputFile::InputFile(const std::string& path)
    : name_(path == "-" ? "standard input" : path),
      file_(path == "-" ? standard_input() : open_to_read(path)),
      size_(size_of_file(file_.number()).value_or(0)) {
    if (is_standard_output(file_.number())) {
        fail(name_, "is also the output, but the results need a file of their own");
    }
}

std::string_view InputFile::read() {
    constexpr std::size_t piece_size = std::size_t{64} << 10;
    buffer_.resize(piece_size);
    const std::size_t count = read_some(file_.number(), buffer_, name_);
    bytes_read_ += count;
    return {buffer_.data(), count};
}

std::optional<double> InputFile::share_read() const {
    if (size_ == 0) {
        return std::nullopt;
    }
    return std::min(1.0, static_cast<double>(bytes_read_) / static_cast<double>(size_));
}

}  // namespace lipout
