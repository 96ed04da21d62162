#include <app/look_options.hpp>

#include <lipout/core/error.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/text/numbers.hpp>

#include <fmt/format.h>

#include <cmath>
#include <cstddef>
#include <string>
#include <utility>

namespace lipout {
namespace {

double hour_of(std::string_view text) {
    const std::size_t colon = text.find(':');
    const std::optional<long long> hours = parse_integer(text.substr(0, colon));
    const std::optional<long long> minutes = parse_integer(text.substr(colon + 1));
    if (colon + 3 != text.size() || !hours || !minutes || *hours < 0 || *hours > 23 ||
        *minutes < 0 || *minutes > 59) {
        throw UsageError(
            fmt::format("--time is \"{}\", but needs HH:MM, as in 06:30 or 18:45", excerpt(text)));
    }
    return static_cast<double>(60 * *hours + *minutes) / 60.0;
}

}  // namespace

std::vector<Option> daylight_options() {
    std::vector<Option> options{
        {"--time", "HH:MM", "By the sun, from dawn to dusk (default: 15:45)"},
        {"--sky", "clear|overcast", "The weather's look (default: clear)"}};
    return in_group("Conditions", std::move(options));
}

Daylight read_daylight(const Arguments& arguments, const Course& course) {
    Daylight daylight{.overcast = arguments.choice("--sky", {"clear", "overcast"}) == 1};
    if (const std::optional<std::string> text = arguments.text("--time")) {
        daylight.hour = hour_of(*text);
        const double dawn = std::floor(60.0 * dawn_at(latitude_of(course))) / 60.0;
        if (std::abs(daylight.hour - 12.0) > 12.0 - dawn + 1e-9) {
            fail("--time", "the sun is down at {}; at this course's latitude, expected {} to {}",
                 clock_text(daylight.hour), clock_text(dawn), clock_text(24.0 - dawn));
        }
    }
    return daylight;
}

Option climate_option(std::string_view help) {
    static const std::string names = fmt::format("{}", fmt::join(climate_names, "|"));
    return {"--climate", names, help};
}

std::optional<Climate> read_climate(const Arguments& arguments) {
    return arguments.enumerator<Climate>("--climate", climate_names);
}

}  // namespace lipout
