#pragma once

#include <memory>
#include <optional>
#include <string>

namespace lipout {

/// Standard input, for a command that must not wait for it. A thread reads a few lines ahead, and
/// cuts each just past `longest_command`.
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
