#pragma once

#include <optional>

namespace lipout {

/// What a launch monitor reports of spin, in SI. Any part may be absent.
struct SpinReadings {
    std::optional<double> total;
    std::optional<double> axis;  ///< Positive curves right.
    std::optional<double> back;
    std::optional<double> side;  ///< Positive curves right, unless `axis` says otherwise.
};

struct Spin {
    double rate = 0.0;
    std::optional<double> tilt;    ///< Empty if no reading gives one.
    bool total_overruled = false;  ///< The total contradicted its parts.
};

/// The spin that the readings describe; nothing if they give no rate. Parts win over a total that
/// they contradict. The axis wins over the sidespin, whose sign differs between vendors.
[[nodiscard]] std::optional<Spin> spin_from(const SpinReadings& readings);

}  // namespace lipout
