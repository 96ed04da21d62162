#include <lipout/text/dates.hpp>

#include <lipout/text/numbers.hpp>

#include <chrono>
#include <cstddef>

namespace lipout {

std::optional<int> day_number(std::string_view date) {
    if (date.size() != std::string_view("2026-05-31").size() || date[4] != '-' || date[7] != '-') {
        return std::nullopt;
    }
    const auto part = [date](std::size_t start, std::size_t size) {
        return static_cast<int>(parse_integer(date.substr(start, size)).value_or(0));
    };
    const auto day = std::chrono::year(part(0, 4)) / part(5, 2) / part(8, 2);
    if (!day.ok()) {
        return std::nullopt;
    }
    return static_cast<int>(std::chrono::sys_days(day).time_since_epoch().count());
}

}  // namespace lipout
