#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace lipout {

struct ChannelEvent {
    enum class Kind : std::uint8_t {
        opened,
        message,
        closed,  ///< Or it could not be opened; another try may do better.
        denied,  ///< The server has no such round.
    };

    Kind kind = Kind::message;
    std::string text;  ///< The message, or the reason.
};

/// A guest's way to its host: whole messages, in order, until it closes. No call waits.
class Channel {
public:
    virtual ~Channel() = default;

    /// Starts afresh, and drops all that was on its way.
    virtual void open() = 0;
    virtual void send(std::string message) = 0;
    [[nodiscard]] virtual std::vector<ChannelEvent> receive() = 0;
};

}  // namespace lipout
