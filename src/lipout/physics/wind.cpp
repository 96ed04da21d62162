#include <lipout/physics/wind.hpp>

#include <lipout/core/rng.hpp>

namespace lipout {

Wind::Wind(const Air& air)
    : mean_(air.wind), profile_(air.profile), gusty_(air.gusts.strength > 0.0) {
    if (!gusty_) {
        return;
    }
    // Chosen by feel: slow swells are the strongest, and the wind veers less than it surges. The
    // squares of the `along` parts add up to 2, so that the speed has a deviation of 1.
    struct Shape {
        double seconds, along, across;
    };
    constexpr std::array<Shape, 4> shapes{
        {{37.0, 1.0, 0.45}, {17.0, 0.8, -0.55}, {8.0, 0.5, 0.45}, {3.7, 0.33, -0.3}}};

    Rng rng(air.gusts.seed);
    const Vec3 right = cross(mean_, up);
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        swells_[i] = {
            .amplitude = (mean_ * shapes[i].along + right * shapes[i].across) * air.gusts.strength,
            .frequency = rng.uniform(0.8, 1.2) / shapes[i].seconds,
            .phase = rng.uniform()};
    }
}

}  // namespace lipout
