#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

// The system calls that files, pipes and the standard streams share. Each platform has a folder
// that defines them. A path in a string is UTF-8, which only that folder turns into the system's
// form.

namespace lipout {

/// Owns the number of an open file.
class Descriptor {
public:
    /// `number` is negative if opening failed.
    explicit Descriptor(int number) : number_(number) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor();

    [[nodiscard]] bool is_open() const { return number_ >= 0; }
    [[nodiscard]] int number() const { return number_; }

private:
    int number_;
};

/// The system's words for an `errno`, made to follow a colon.
[[nodiscard]] std::string reason_for(int error);

/// Bytes; none for a pipe or a device.
[[nodiscard]] std::optional<std::size_t> size_of_file(int descriptor);

/// Whether it is open on the ordinary file that standard output goes to.
[[nodiscard]] bool is_standard_output(int descriptor);

[[nodiscard]] bool is_terminal(int descriptor);
[[nodiscard]] Descriptor standard_input();

/// Whatever any thread writes to standard error during `work` is lost.
void with_errors_muted(const std::function<void()>& work);

/// Throws `Error` if the file is missing or may not be read.
[[nodiscard]] Descriptor open_to_read(const std::string& path);

/// Waits for at least one byte, and returns how many came: 0 at the end. Throws `Error`, naming
/// `name`.
[[nodiscard]] std::size_t read_some(int descriptor, std::span<char> buffer, std::string_view name);

/// Returns 0, or the `errno` that stopped it. An ordinary file gets all the bytes or none, even on
/// a full disk or after Ctrl-C, because half a row would read as a wrong number.
[[nodiscard]] int append_whole(int descriptor, std::string_view bytes);

/// Throws the `Error` for a write to `name` that ended with this `errno`.
[[noreturn]] void refuse_write(std::string_view name, int error);

}  // namespace lipout
