#pragma once

#include <lipout/physics/flight.hpp>

#include <array>
#include <cstddef>

namespace lipout {

/// Several flights that step together in SIMD lanes, each with the bits that `fly` gives it alone.
class FlightBatch {
public:
    static constexpr std::size_t size = 16;
    using Column = std::array<double, size>;

    void set(std::size_t lane, const Flight<double>& flight) {
        for_each_field(columns_, flight, [&](Column& to, double from) { to[lane] = from; });
    }

    [[nodiscard]] Flight<double> get(std::size_t lane) const {
        Flight<double> flight;
        for_each_field(flight, columns_, [&](double& to, const Column& from) { to = from[lane]; });
        return flight;
    }

    /// Moves every flight `step` seconds on, on the widest lanes that the processor has.
    void fly(const Aerodynamics& air, double step);

    /// Calls `copy` with each number of `to` and the same number of `from`.
    template <typename To, typename From, typename Copy>
    static void for_each_field(Flight<To>& to, const Flight<From>& from, Copy copy) {
        const auto copy_triple = [&](Triple<To>& a, const Triple<From>& b) {
            copy(a.x, b.x);
            copy(a.y, b.y);
            copy(a.z, b.z);
        };
        copy_triple(to.position, from.position);
        copy_triple(to.velocity, from.velocity);
        copy_triple(to.axis, from.axis);
        copy(to.spin_rate, from.spin_rate);
        copy(to.time, from.time);
        copy(to.start_height, from.start_height);
    }

private:
    alignas(64) Flight<Column> columns_{};
};

}  // namespace lipout
