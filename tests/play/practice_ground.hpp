#pragma once

#include <lipout/course/bake.hpp>
#include <lipout/play/bag.hpp>
#include <lipout/play/round.hpp>

#include <functional>
#include <vector>

namespace lipout {

/// A grid of square cells with one hole on it, for tests that need to know the ground exactly.
struct PracticeGround {
    Box2 extent{{-100.0, -500.0}, {100.0, 20.0}};
    double cell = 10.0;
    std::vector<Vec2> line{{0.0, 0.0}, {0.0, -360.0}};  ///< From the tee to the cup.
    std::function<double(Vec2)> height = [](Vec2) { return 0.0; };
    /// Of the cell with this centre. By default fairway, with a green within 20 m of the cup.
    std::function<SurfaceId(Vec2)> surface;
    int holes = 1;  ///< Copies of the same one.
};

[[nodiscard]] BakedCourse lay_out(const PracticeGround& ground = {});

/// A hole with a strip of `surface` right across it, from 100 to 150 m out.
[[nodiscard]] BakedCourse with_strip(SurfaceId surface);

/// The cup of the usual `PracticeGround`.
inline constexpr Vec2 practice_cup{0.0, -360.0};

/// The tour's clubs on the usual turf, measured once.
[[nodiscard]] const Bag& usual_bag();

/// The round after a real stroke, hit truly.
[[nodiscard]] Round after_swing(const Round& round, const BakedCourse& course, const Swing& swing);

/// The round after a made-up stroke of the player whose turn it is.
[[nodiscard]] Round after_hitting_to(const Round& round, const BakedCourse& course, Vec2 finish,
                                     Ending ending = Ending::rest);

/// On the next tee, after each player has made up their score on the usual `PracticeGround`.
[[nodiscard]] Round with_scores(Round round, const BakedCourse& course,
                                const std::vector<int>& scores);

}  // namespace lipout
