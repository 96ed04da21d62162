#include <lipout/game/request.hpp>

#include <lipout/core/error.hpp>

#include <utility>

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

Requests or_notice(const std::function<Requests()>& work) {
    try {
        return work();
    } catch (const Error& problem) {
        return {Notice{problem.what(), true}};
    }
}

}  // namespace lipout
