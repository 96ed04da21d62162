#include <lipout/os/output.hpp>

#include <cerrno>
#include <cstdio>

namespace lipout {

void write_standard_output(std::string_view bytes) {
    const int error = append_whole(::fileno(stdout), bytes);
    if (error == EPIPE) {
        throw OutputClosed();
    }
    if (error != 0) {
        refuse_write("standard output", error);
    }
}

void AppendedFile::append(std::string_view bytes) const {
    if (const int error = append_whole(file_.number(), bytes); error != 0) {
        refuse_write(path_, error);
    }
}

}  // namespace lipout
