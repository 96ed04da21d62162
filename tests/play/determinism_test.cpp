#include <lipout/play/computer.hpp>

#include "real_courses.hpp"

#include <gtest/gtest.h>

#include <bit>
#include <cstdint>

namespace lipout {
namespace {

/// FNV-1a, a word at a time, of how each stroke of a computer's round began and ended. It depends
/// on the baked ground, the clubs, the seeded wind and errors, the caddie's search and the ball.
std::uint64_t hash_of_round(const CourseAndBag& place, int threads) {
    const Round round =
        autoplay(start_round(place.course, {.holes = {0, 2, 3, 5}, .seed = 7}), place.course,
                 place.bag, {.skill = Skill::bogey, .threads = threads});
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const HolePlay& hole : round.holes) {
        EXPECT_TRUE(hole.is_over());
        for (const Stroke& stroke : hole.strokes) {
            const Vec3 end = stroke.outcome.finish;
            for (const double value : {stroke.launch.speed, stroke.launch.heading,
                                       stroke.launch.spin_rate, end.x, end.y, end.z}) {
                hash = std::rotl(hash ^ std::bit_cast<std::uint64_t>(value), 29) * 0x100000001b3;
            }
        }
    }
    return hash;
}

// Every build must give these. Only a deliberate change to the ball, the clubs, the caddie or the
// course may change them.
TEST(Determinism, ComputersRoundHasOneHashOnAnyThreadsAndCompiler) {
    for (const int threads : {1, 3}) {
        EXPECT_EQ(hash_of_round(the_links(), threads), 11378901453416170914U)
            << threads << " threads";
        EXPECT_EQ(hash_of_round(the_gardens(), threads), 7665094327056753189U)
            << threads << " threads";
    }
}

}  // namespace
}  // namespace lipout
