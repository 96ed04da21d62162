#pragma once

#include <lipout/os/descriptor.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace lipout {

/// A file or a pipe that is read a piece at a time.
class InputFile {
public:
    /// "-" is standard input. Throws `Error`, also for the file that standard output goes to, which
    /// would grow as fast as it was read.
    explicit InputFile(const std::string& path);

    /// The path, or "standard input".
    [[nodiscard]] const std::string& name() const { return name_; }

    /// The bytes that are ready, which stay valid until the next call. It waits only if there are
    /// none, and is empty at the end. Throws `Error`.
    [[nodiscard]] std::string_view read();

    /// From 0 to 1; unknown for a pipe.
    [[nodiscard]] std::optional<double> share_read() const;

private:
    std::string name_;
    Descriptor file_;
    std::string buffer_;
    std::uintmax_t size_ = 0;
    std::uintmax_t bytes_read_ = 0;
};

}  // namespace lipout
