#pragma once

#include <lipout/course/course.hpp>

namespace lipout {

/// What the architect knows of a site, on a grid that is quick to ask. Lengths are in metres.
class LandSurvey {
public:
    /// `mesh` is the terrain that the site's ground was made from, whose gaps are no land; or null.
    explicit LandSurvey(const Course& site, const Terrain* mesh = nullptr);

    [[nodiscard]] const Box2& extent() const { return extent_; }
    [[nodiscard]] double height(Vec2 point) const { return height_at(field_, point); }

    /// Rise per metre, over a few paces.
    [[nodiscard]] double slope(Vec2 point) const { return slope_.cells()[cell_of(point)]; }

    /// The tilt along x and z, between the points `reach` to either side.
    [[nodiscard]] Vec2 gradient(Vec2 point, double reach) const;

    [[nodiscard]] double from_water(Vec2 point) const { return water_.cells()[cell_of(point)]; }

    /// To the edge of the site, a gap in it, a building or bare rock.
    [[nodiscard]] double from_bounds(Vec2 point) const {
        return extent_.contains(point) ? bounds_.cells()[cell_of(point)] : 0.0;
    }

    /// Square metres that are neither water nor out of bounds.
    [[nodiscard]] double dry_area() const { return dry_area_; }

    /// The slope that half of that land exceeds.
    [[nodiscard]] double median_slope() const { return median_slope_; }

private:
    [[nodiscard]] std::size_t cell_of(Vec2 point) const;
    void mark_gaps(const Terrain& mesh);

    Box2 extent_;
    HeightField field_;
    Grid<float> slope_;
    Grid<float> water_;
    Grid<float> bounds_;
    double dry_area_ = 0.0;
    double median_slope_ = 0.0;
};

}  // namespace lipout
