#pragma once

#include <lipout/course/bake.hpp>
#include <lipout/course/landscape.hpp>

#include <cstdint>
#include <vector>

namespace lipout {

/// Squares of `Wood::spacing` in the boxes of all the woods of a course together.
inline constexpr std::size_t most_wood_cells = 2'000'000;

/// Whether a wood may grow on it.
[[nodiscard]] constexpr bool is_wild(SurfaceId surface) {
    return surface == SurfaceId::rough || surface == SurfaceId::out_of_bounds;
}

/// The trees that fill a course's woods.
class Planting {
public:
    /// Woods keep out of the boxes of the edges of `built_on`. Takes over from `previous`, which
    /// may be null, each wood that is the same among the same neighbours.
    Planting(const Course& course, const Landscape& landscape, const Box2& extent,
             const EdgeTree& built_on, const Planting* previous);

    [[nodiscard]] std::vector<Tree> trees() const;

private:
    /// All that the trees of one wood depend on.
    struct Plot {
        Wood wood;
        Box2 box;  ///< Within the ground.
        std::uint32_t seed = 0;
        double corridor = 0.0;
        Shared<Footprint> footprint;
        std::vector<Shared<Footprint>> earlier_woods;
        Landscape landscape;
        EdgeTree lines_of_play;
        EdgeTree built_on;

        [[nodiscard]] bool has_room_for(const Tree& tree, const Landscape& near) const;
        [[nodiscard]] std::vector<Tree> grow() const;
        bool operator==(const Plot&) const = default;
    };

    std::vector<Plot> plots_;
    std::vector<std::vector<Tree>> grown_;  ///< In each plot.
};

}  // namespace lipout
