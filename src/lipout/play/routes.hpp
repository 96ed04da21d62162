#pragma once

#include <lipout/course/bake.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace lipout {

/// The shortest ways along the floor to a hole's cup: round walls, over bridges and under them.
/// Where no floor leads on, as at a jump or a loop, a way leaps along the line of play. Moving
/// obstacles are taken to be open. Points are centres of balls. `world` must outlive it.
class Routes {
public:
    Routes(const World& world, const BakedHole& hole);

    /// In metres. Nothing for a ball that is cut off from the cup, as one outside the walls is.
    [[nodiscard]] std::optional<double> length_from(Vec3 ball) const;

    /// The furthest point of the way that the ball can see; the cup if it is cut off.
    [[nodiscard]] Vec3 point_ahead(Vec3 ball) const;

    /// The same, but nothing if the ball is cut off, or if its way leaves the floor by that point.
    [[nodiscard]] std::optional<Vec3> floor_point_ahead(Vec3 ball) const;

    /// Whether the way from the ball leaves the floor anywhere, at a jump or a loop.
    [[nodiscard]] bool leaps_from(Vec3 ball) const;

private:
    /// Where a ball stands in one cell of a grid. A cell has a place for each floor.
    struct Place {
        Vec3 position{};
        Vec3 normal = up;
        double length = 0.0;
        int next = -1;       ///< The place after this on the way.
        bool leaps = false;  ///< No floor leads to `next`.
    };

    [[nodiscard]] bool survey(const BakedHole& hole);
    [[nodiscard]] bool flood(const Place& source);
    [[nodiscard]] std::optional<Place> step(int from, glm::ivec2 cell) const;
    [[nodiscard]] glm::ivec2 cell_of(Vec3 point) const;
    [[nodiscard]] bool has_place(glm::ivec2 cell, double height) const;
    [[nodiscard]] std::optional<Place> joined(Vec3 ball) const;
    [[nodiscard]] int furthest_seen(const Place& start) const;

    const World& world_;
    Vec3 cup_;
    double cell_size_ = 0.1;  ///< Metres; doubled until the tee is reached within `most_places`.
    std::vector<Place> places_;
    std::unordered_multimap<std::uint64_t, int> places_by_cell_;
    bool open_ = false;  ///< The floor goes on beyond the places.
};

}  // namespace lipout
