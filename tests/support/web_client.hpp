#pragma once

#include <string>
#include <string_view>

namespace lipout {

struct WebAnswer {
    int status = 0;  ///< 0 if the server hung up.
    std::string header;
    std::string body;
};

/// One HTTP request to a server of the test's own on 127.0.0.1.
WebAnswer web_request(int port, std::string_view method, std::string_view path,
                      std::string_view body = "");

/// The parts of a link such as http://127.0.0.1:4000/secret/.
struct WebLink {
    explicit WebLink(std::string link);

    std::string url;
    int port = 0;
    std::string path;
};

}  // namespace lipout
