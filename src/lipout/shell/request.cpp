#include <lipout/shell/request.hpp>

#include <lipout/formats/text/json.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>

namespace lipout {

Request::Request(const Request& other) = default;
Request::Request(Request&& other) noexcept = default;
Request& Request::operator=(const Request& other) = default;
Request& Request::operator=(Request&& other) noexcept = default;
Request::~Request() = default;

LogLine log_event(std::string_view event, std::string_view key, std::string_view text) {
    return {dump_json({{"event", event}, {key, text}})};
}

void append(Requests& requests, Requests more) {
    std::ranges::move(more, std::back_inserter(requests));
}

Requests operator+(Requests first, Requests second) {
    append(first, std::move(second));
    return first;
}

Requests or_notice(const std::function<Requests()>& work) {
    try {
        return work();
    } catch (const Error& problem) {
        return {Notice{problem.what(), true}};
    }
}

}  // namespace lipout
