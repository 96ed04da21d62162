#pragma once

#include <lipout/physics/air.hpp>

#include <optional>

namespace lipout {

/// What a file or a user says of the air, in SI. Any part may be absent.
struct Weather {
    std::optional<double> temperature;
    std::optional<double> altitude;
    std::optional<double> humidity;
    std::optional<double> density;  ///< It overrules what the other three imply.

    /// This, with `other` for what it leaves open. The density of `other` counts only if this is
    /// empty, since it would overrule the rest.
    [[nodiscard]] Weather over(const Weather& other) const;

    bool operator==(const Weather&) const = default;
};

/// `air` with the density and viscosity of that weather; what is absent is as in `Atmosphere`.
[[nodiscard]] Air with_weather(const Air& air, const Weather& weather);

}  // namespace lipout
