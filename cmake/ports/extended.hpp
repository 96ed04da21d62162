#pragma once

// GEOS decides whether a point lies in a circle in `long double`, which has 64 bits of mantissa on
// x86 and 113 in WebAssembly. The corners of a round deck lie on one circle, so the rounding
// chooses its triangles. The web version's GEOS is built with this type in that place, to choose
// the same.

#include <cstring>

class Extended {
public:
    explicit Extended(long double exact) {
        constexpr int spare_bits = 113 - 64;
        constexpr __uint128_t last_bit = __uint128_t{1} << spare_bits;
        __uint128_t bits = 0;
        std::memcpy(&bits, &exact, sizeof bits);
        bits += last_bit / 2 - 1 + (bits >> spare_bits & 1);  // To the nearest; a tie to the even.
        bits &= ~(last_bit - 1);
        std::memcpy(&value_, &bits, sizeof bits);
    }

    Extended operator+(Extended other) const { return Extended(value_ + other.value_); }
    Extended operator-(Extended other) const { return Extended(value_ - other.value_); }
    Extended operator*(Extended other) const { return Extended(value_ * other.value_); }
    bool operator>(Extended other) const { return value_ > other.value_; }

private:
    long double value_ = 0;
};
