// Hits a tour player's drive over level fairway, and prints how far it went.
#include <lipout/physics/simulate.hpp>

#include <cstdio>

int main() {
    using namespace lipout;
    const Launch drive{.speed = 171.0 * unit::mph,
                       .elevation = 10.4 * unit::degree,
                       .spin_rate = 2545.0 * unit::rpm};

    const Shot shot = simulate(World{SurfaceId::fairway}, Air{}, strike(ball_radius * up, drive));

    std::printf("carry %.1f yd, total %.1f yd\n", length(plan(shot.outcome.landing)) / unit::yard,
                length(plan(shot.outcome.finish)) / unit::yard);
}
