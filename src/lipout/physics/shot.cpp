#include <lipout/physics/shot.hpp>

#include <lipout/core/error.hpp>

#include <algorithm>
#include <array>

namespace lipout {

std::string_view name_of(Ending ending) {
    constexpr std::array<std::string_view, 5> names{"rest", "holed", "water", "out", "timeout"};
    return names[static_cast<std::size_t>(ending)];
}

Ball between(const Ball& before, const Ball& after, double time) {
    const double span = after.time - before.time;
    const double s = (time - before.time) / span;
    const Vec3 mean = (after.position - before.position) / span;
    const Vec3 square = 3.0 * mean - 2.0 * before.velocity - after.velocity;
    const Vec3 cube = before.velocity + after.velocity - 2.0 * mean;
    return {.position = before.position + (before.velocity + (square + cube * s) * s) * (s * span),
            .velocity = before.velocity + (2.0 * square + cube * (3.0 * s)) * s,
            .spin = before.spin + (after.spin - before.spin) * s,
            .time = time,
            .phase = before.phase};
}

Ball ball_at(const Shot& shot, double time) {
    LIPOUT_ASSERT(!shot.path.empty());
    const auto after = std::ranges::upper_bound(shot.path, time, {}, &Ball::time);
    if (after == shot.path.begin()) {
        return shot.path.front();
    }
    return after == shot.path.end() ? shot.path.back() : between(*(after - 1), *after, time);
}

}  // namespace lipout
