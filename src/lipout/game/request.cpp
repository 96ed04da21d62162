#include <lipout/game/request.hpp>

namespace lipout {

Request::Request(const Request& other) = default;
Request::Request(Request&& other) noexcept = default;
Request& Request::operator=(const Request& other) = default;
Request& Request::operator=(Request&& other) noexcept = default;
Request::~Request() = default;

void append(Requests& requests, Requests more) {
    for (Request& request : more) {
        requests.push_back(std::move(request));
    }
}

}  // namespace lipout
