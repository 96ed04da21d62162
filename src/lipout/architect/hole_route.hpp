#pragma once

#include <lipout/architect/land_survey.hpp>

#include <optional>
#include <vector>

namespace lipout {

/// Where a hole runs, before anything is built on it. Lengths are in metres.
class HoleRoute {
public:
    /// The back tee, the turns and the middle of the green.
    explicit HoleRoute(std::vector<Vec2> line);

    [[nodiscard]] const std::vector<Vec2>& line() const { return line_; }
    [[nodiscard]] Vec2 tee() const { return line_.front(); }
    [[nodiscard]] Vec2 green() const { return line_.back(); }
    [[nodiscard]] double length() const { return length_; }
    [[nodiscard]] int par() const { return par_for_length(length_); }

    /// Radians that it turns where the drive finishes; positive to the right.
    [[nodiscard]] double dogleg() const;

    /// How far to either side it needs the land to itself, so far `along` it. The corridor fans out
    /// from the tee, as shots do.
    [[nodiscard]] double half_width(double along) const;

    /// How far a point lies outside the corridor; negative within.
    [[nodiscard]] double outside_by(Vec2 point) const;

    [[nodiscard]] bool overlaps(const HoleRoute& other) const;

    /// Whether someone who walks straight between two points comes in the way of its shots.
    [[nodiscard]] bool is_crossed_by(Vec2 from, Vec2 to) const;

    [[nodiscard]] const Box2& bounds() const { return bounds_; }  ///< Of the corridor.

private:
    struct Disc {
        Vec2 centre{};
        double radius = 0.0;
    };

    std::vector<Vec2> line_;
    double length_;
    std::vector<Disc> corridor_;
    Box2 bounds_;
};

/// How badly a line of play suits the land: by its slopes, its blind and uphill shots, and how near
/// the bounds are. A view from the tee and water beside it count for it. About 0 is good and 5 is
/// poor; nothing if no hole can be built there.
[[nodiscard]] std::optional<double> cost_on_land(const HoleRoute& route, const LandSurvey& land);

}  // namespace lipout
