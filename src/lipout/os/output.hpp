#pragma once

#include <lipout/os/descriptor.hpp>

#include <stdexcept>
#include <string>
#include <string_view>

// Output that grows a piece at a time. A file gets each piece whole or not at all.

namespace lipout {

/// Whoever read standard output has gone, as `head` does. The program ends quietly.
class OutputClosed : public std::runtime_error {
public:
    OutputClosed() : std::runtime_error("standard output: nobody reads it any more") {}
};

/// Call this first. A closed pipe or a file past its size limit is then a failed write and not a
/// signal, and no file can take the number of a standard stream that the caller closed.
void prepare_standard_streams();

/// With no buffer. Throws `OutputClosed`, or `Error` on a full disk.
void write_standard_output(std::string_view bytes);

/// A file that is added to, and made if there is none.
class AppendedFile {
public:
    /// Throws `Error`.
    explicit AppendedFile(std::string path);

    /// With no buffer. Throws `Error`.
    void append(std::string_view bytes) const;

private:
    std::string path_;
    Descriptor file_;
};

}  // namespace lipout
