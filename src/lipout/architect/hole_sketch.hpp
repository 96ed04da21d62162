#pragma once

#include <lipout/architect/hole_route.hpp>
#include <lipout/architect/style.hpp>
#include <lipout/core/rng.hpp>

#include <optional>
#include <span>
#include <vector>

namespace lipout {

/// How far the two golfers that a hole is built for hit a driver on level ground, in metres.
struct DriveLengths {
    double scratch_carry = 215.0;
    double scratch = 237.0;
    double bogey = 188.0;
};

/// What a hole is built in. It must outlive the sketches.
struct HoleSetting {
    const LandSurvey& land;
    std::span<const HoleRoute> routes;
    std::size_t index = 0;  ///< In `routes`.
    const DesignStyle& style;
    DriveLengths drives;

    [[nodiscard]] const HoleRoute& route() const { return routes[index]; }
};

/// What one hole adds to a course.
struct HoleWorks {
    Hole hole;
    std::vector<Region> regions;
    std::vector<Path> paths;
    std::vector<Landform> landforms;
    std::vector<Tree> trees;
};

/// An oval on a sketch, whose first radius lies along the hole until it is turned.
struct Oval {
    Vec2 centre{};
    Vec2 radii{};
    double degrees = 0.0;    ///< From along the hole towards its inside.
    double curvature = 0.0;  ///< As for `bent`.
};

/// The drawing board of one hole. A place on it is (metres along the line of play, metres aside).
/// Positive is towards the inside of the dogleg, so that one drawing serves both hands.
///
/// A feature keeps to the hole's own side of the land between it and its neighbours. One that finds
/// no room, or water that finds no level ground, is left out, and its function returns false.
class HoleSketch {
public:
    HoleSketch(const HoleSetting& setting, bool may_have_water, Rng rng);

    [[nodiscard]] const HoleSetting& setting() const { return *setting_; }
    [[nodiscard]] double length() const { return setting_->route().length(); }
    [[nodiscard]] double dogleg_degrees() const;  ///< Never negative.

    /// Allowing for the rise or fall of this hole.
    [[nodiscard]] const DriveLengths& drives() const { return drives_; }

    /// Within `share` of `value`, at random.
    [[nodiscard]] double about(double value, double share = 0.15);
    [[nodiscard]] bool toss() { return rng_.below(2) == 0; }

    /// The point of the plan.
    [[nodiscard]] Vec2 at(Vec2 place) const;
    [[nodiscard]] bool is_free(Vec2 point, double margin) const;

    /// In the climate's manner: one with lobes, or a row of pots.
    bool bunker(Oval oval);
    bool pot(Vec2 centre, double radius);

    /// Sand that is hardly sunk, and gives way to whatever it meets.
    bool waste(const Oval& oval);
    bool pond(const Oval& oval);

    /// Across the hole, and turned by some `degrees` so that it lies further on at the inside.
    bool stream(double along, double degrees);
    bool tree(Vec2 place, double height);

    /// A hollow if `height` is negative. A `contour` shapes a green too.
    void mound(std::vector<Vec2> spine, double radius, double height, bool contour = false,
               double plateau = 0.0);

    /// Moves the fairway's edge on one `side` outwards by `metres` round a place `along` it.
    void widen(double side, double along, double reach, double metres);
    void break_fairway(double from, double to);

    /// Comes before what is drawn round it. `oval.centre` is from the end of the line of play.
    void green(Oval oval, std::optional<double> lift = {});

    /// A bunker of about this size beside the green, at `degrees` round it: 0 is behind, 90 inside
    /// and 180 in front.
    bool guard(double degrees, Vec2 radii);

    /// The place that lies `gap` metres off the green in that direction.
    [[nodiscard]] Vec2 off_green(double degrees, double gap) const;

    struct Widening {
        double side = 1.0;
        double along = 0.0;
        double reach = 0.0;
        double metres = 0.0;
    };

    [[nodiscard]] std::span<const Widening> widenings() const { return widenings_; }
    [[nodiscard]] std::span<const Vec2> fairway_breaks() const { return breaks_; }
    [[nodiscard]] const HoleWorks& works() const { return works_; }
    [[nodiscard]] bool has_water() const { return has_water_; }

private:
    [[nodiscard]] std::vector<Vec2> on_plan(std::vector<Vec2> outline, const Oval& oval) const;
    [[nodiscard]] bool is_open(Vec2 point, double margin) const;
    [[nodiscard]] std::optional<Area> fitted(const Oval& oval, std::vector<Vec2> outline,
                                             double margin) const;
    bool add_sand(std::vector<Vec2> outline, double lift);

    const HoleSetting* setting_;
    Rng rng_;
    double hand_;  ///< 1 if the inside is to the right, and -1 if to the left.
    DriveLengths drives_;
    bool may_have_water_;
    bool has_water_ = false;
    std::vector<Vec2> green_;  ///< Its edge, as places.
    std::vector<std::vector<Vec2>>
        taken_;  ///< The edges of the green and the hazards, on the plan.
    std::vector<Widening> widenings_;
    std::vector<Vec2> breaks_;
    HoleWorks works_;
};

}  // namespace lipout
