#include <support/monitor_client.hpp>
#include <support/web_client.hpp>

#include <fmt/format.h>

#include <cstddef>
#include <utility>

namespace lipout {

WebAnswer web_request(int port, std::string_view method, std::string_view path,
                      std::string_view body) {
    const MonitorClient client(port);
    client.send(fmt::format("{} {} HTTP/1.1\r\nHost: 127.0.0.1:{}\r\nContent-Length: {}\r\n\r\n{}",
                            method, path, port, body.size(), body));
    std::string all;
    for (std::string bytes = client.read(); !bytes.empty(); bytes = client.read()) {
        all += bytes;
        const std::size_t end = all.find("\r\n\r\n");
        const std::string_view key = "Content-Length:";
        if (end != std::string::npos &&
            all.size() >= end + 4 + std::stoul(all.substr(all.find(key) + key.size()))) {
            return {std::stoi(all.substr(all.find(' '))), all.substr(0, end), all.substr(end + 4)};
        }
    }
    return {};
}

WebLink::WebLink(std::string link)
    : url(std::move(link)),
      port(std::stoi(url.substr(url.rfind(':') + 1))),
      path(url.substr(url.find('/', url.rfind(':')))) {}

}  // namespace lipout
