#pragma once

#include <lipout/net/channel.hpp>
#include <lipout/net/link.hpp>

#include <memory>
#include <string>
#include <vector>

namespace lipout {

/// A WebSocket to a hosted round, on the caller's thread. For an https link, the server needs a
/// certificate that the system trusts.
class WebChannel : public Channel {
public:
    explicit WebChannel(RoundLink link);
    WebChannel(const WebChannel&) = delete;
    WebChannel& operator=(const WebChannel&) = delete;
    ~WebChannel() override;

    void open() override;
    void send(std::string message) override;
    [[nodiscard]] std::vector<ChannelEvent> receive() override;

    /// Until something happens, or for so many seconds.
    void wait(double seconds);

    /// Closes, and waits up to so many seconds for what was sent to arrive.
    void finish(double seconds);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace lipout
