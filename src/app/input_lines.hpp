#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

namespace lipout {

/// Gives `take` each line of standard input, cut just past `longest_command`, until it returns
/// false. Throws `Error`.
void read_input_lines(const std::function<bool(std::string)>& take);

/// The same lines, for a command that must not wait for them. A thread reads a few ahead.
class InputLines {
public:
    InputLines();

    /// None if no whole line has come.
    [[nodiscard]] std::optional<std::string> next();

    /// Whether the last has been taken.
    [[nodiscard]] bool has_ended() const;

private:
    struct Queue;
    std::shared_ptr<Queue> queue_;  ///< The thread has it too, for no read can be called off.
};

}  // namespace lipout
