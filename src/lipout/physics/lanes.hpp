#pragma once

#include <lipout/core/vec.hpp>

#include <cmath>

// Flight is written once, over a type `Real`: a `double`, or SIMD lanes that hold one ball each.
// A `Real` can be made from a `double`, and has + - * / and the three functions below. All of them
// round alike everywhere, so a flight has the same bits on any processor and in any batch.

namespace lipout {

[[nodiscard]] inline double square_root(double value) {
    return std::sqrt(value);
}

[[nodiscard]] inline double lesser(double a, double b) {
    return a < b ? a : b;
}

[[nodiscard]] inline double greater(double a, double b) {
    return a > b ? a : b;
}

/// A vector of `Real`s; GLM takes only built-in types.
template <typename Real>
struct Triple {
    Real x, y, z;

    friend Triple operator+(const Triple& a, const Triple& b) {
        return {a.x + b.x, a.y + b.y, a.z + b.z};
    }
    friend Triple operator-(const Triple& a, const Triple& b) {
        return {a.x - b.x, a.y - b.y, a.z - b.z};
    }
    friend Triple operator*(const Triple& a, const Real& k) { return {a.x * k, a.y * k, a.z * k}; }
    friend Real dot(const Triple& a, const Triple& b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
    friend Triple cross(const Triple& a, const Triple& b) {
        return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
    }
};

template <typename Real = double>
[[nodiscard]] Triple<Real> triple_of(Vec3 vector) {
    return {vector.x, vector.y, vector.z};
}

[[nodiscard]] inline Vec3 vector_of(const Triple<double>& triple) {
    return {triple.x, triple.y, triple.z};
}

}  // namespace lipout
