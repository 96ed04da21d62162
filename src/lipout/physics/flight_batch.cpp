// Highway compiles this file once for each instruction set, and picks one when it first runs.

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "lipout/physics/flight_batch.cpp"
#include <hwy/foreach_target.h>  // Before highway.h.

#include <hwy/highway.h>
#include <lipout/physics/flight_batch.hpp>

HWY_BEFORE_NAMESPACE();
namespace lipout::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using DoubleTag = hn::CappedTag<double, FlightBatch::size / 2>;
using Doubles = hn::Vec<DoubleTag>;
constexpr DoubleTag doubles;
constexpr std::size_t double_lanes = hn::MaxLanes(doubles);

/// A `Real` (see lanes.hpp) of two vectors: one works while the other waits for a division.
///
/// It holds plain numbers, since the templates of flight.hpp do not know the instruction set and,
/// unless they are inlined, GCC does not align their temporaries for it.
class Lanes {
public:
    Lanes() : Lanes(0.0) {}
    Lanes(double value) : Lanes(hn::Set(doubles, value), hn::Set(doubles, value)) {}
    Lanes(Doubles first, Doubles second) {
        hn::StoreU(first, doubles, numbers_.data());
        hn::StoreU(second, doubles, numbers_.data() + double_lanes);
    }

    [[nodiscard]] Doubles first() const { return hn::LoadU(doubles, numbers_.data()); }
    [[nodiscard]] Doubles second() const {
        return hn::LoadU(doubles, numbers_.data() + double_lanes);
    }

private:
    std::array<double, 2 * double_lanes> numbers_;
};

inline Lanes operator+(const Lanes& a, const Lanes& b) {
    return {a.first() + b.first(), a.second() + b.second()};
}

inline Lanes operator-(const Lanes& a, const Lanes& b) {
    return {a.first() - b.first(), a.second() - b.second()};
}

inline Lanes operator*(const Lanes& a, const Lanes& b) {
    return {a.first() * b.first(), a.second() * b.second()};
}

inline Lanes operator/(const Lanes& a, const Lanes& b) {
    return {a.first() / b.first(), a.second() / b.second()};
}

inline Lanes square_root(const Lanes& a) {
    return {hn::Sqrt(a.first()), hn::Sqrt(a.second())};
}

inline Lanes lesser(const Lanes& a, const Lanes& b) {
    return {hn::IfThenElse(a.first() < b.first(), a.first(), b.first()),
            hn::IfThenElse(a.second() < b.second(), a.second(), b.second())};
}

inline Lanes greater(const Lanes& a, const Lanes& b) {
    return {hn::IfThenElse(a.first() > b.first(), a.first(), b.first()),
            hn::IfThenElse(a.second() > b.second(), a.second(), b.second())};
}

/// Copies between a column and the lanes that start at `offset` in it.
struct LaneCopier {
    std::size_t offset;

    void operator()(Lanes& to, const FlightBatch::Column& from) const {
        to = {hn::Load(doubles, &from[offset]), hn::Load(doubles, &from[offset + double_lanes])};
    }
    void operator()(FlightBatch::Column& to, const Lanes& from) const {
        hn::Store(from.first(), doubles, &to[offset]);
        hn::Store(from.second(), doubles, &to[offset + double_lanes]);
    }
};

HWY_FLATTEN void fly_columns(const Aerodynamics& air, Flight<FlightBatch::Column>& columns,
                             double step) {
    for (std::size_t offset = 0; offset < FlightBatch::size; offset += 2 * double_lanes) {
        Flight<Lanes> flight;
        FlightBatch::for_each_field(flight, columns, LaneCopier{offset});
        FlightBatch::for_each_field(columns, fly(air, flight, step), LaneCopier{offset});
    }
}

}  // namespace lipout::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lipout {

HWY_EXPORT(fly_columns);

void FlightBatch::fly(const Aerodynamics& air, double step) {
    HWY_DYNAMIC_DISPATCH(fly_columns)(air, columns_, step);
}

}  // namespace lipout
#endif
