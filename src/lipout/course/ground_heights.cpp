#include <lipout/course/ground_heights.hpp>

#include <lipout/core/portable_math.hpp>
#include <lipout/core/rng.hpp>
#include <lipout/core/units.hpp>
#include <lipout/shapes/polygon.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace lipout {

namespace {

/// The Catmull-Rom weights of four samples in a row, a share `t` of the way between the middle two.
std::array<double, 4> cubic_weights(double t) {
    return {((-0.5 * t + 1.0) * t - 0.5) * t, (1.5 * t - 2.5) * t * t + 1.0,
            ((-1.5 * t + 2.0) * t + 0.5) * t, (0.5 * t - 0.5) * t * t};
}

/// The sine of so many whole turns to 0.0004, by a least-squares polynomial. It is several times
/// quicker than the library's, and has the same bits everywhere.
double wave_at(double turns) {
    const double x =
        turns - static_cast<double>(static_cast<std::int64_t>(turns + std::copysign(0.5, turns)));
    const double square = x * x;
    return x * (0.25 - square) * (25.1160 + square * (-63.9530 + square * 56.1653));
}

double cubic_height(const HeightField& field, Vec2 point) {
    const Vec2 last{field.heights.columns(), field.heights.rows()};
    const Vec2 place = glm::clamp((point - field.corner) / field.cell_size, Vec2{-1.0}, last);
    const glm::ivec2 cell{glm::floor(place)};
    const std::array across = cubic_weights(place.x - cell.x);
    const std::array down = cubic_weights(place.y - cell.y);
    double height = 0.0;
    for (int row = 0; row < 4; ++row) {
        for (int column = 0; column < 4; ++column) {
            height += across[column] * down[row] *
                      field.heights.clamped(cell.x + column - 1, cell.y + row - 1);
        }
    }
    return height;
}

}  // namespace

double fade_out(double share) {
    return 1.0 - glm::smoothstep(0.0, 1.0, share);
}

GroundHeights::GroundHeights(const Ground& ground, std::uint32_t seed) : samples_(ground.samples) {
    // Ever shorter and lower waves, each a golden angle from the last so that no pattern shows.
    constexpr int swell_count = 7;
    constexpr double golden_angle = 137.508 * unit::degree;
    Rng rng(seed);
    const double first_heading = rng.uniform(0.0, 2.0 * pi);
    for (int i = 0; i < swell_count && ground.undulation.height != 0.0; ++i) {
        const double scale = portable::pow(0.78, i);
        const double wavelength = 1.5 * scale * ground.undulation.wavelength;
        swells_.push_back({plan(heading_vector(first_heading + i * golden_angle)) / wavelength,
                           rng.uniform(),
                           0.45 * ground.undulation.height * portable::pow(scale, 1.4)});
    }
    for (const Landform& form : ground.landforms) {
        if (!form.spine.empty() && form.radius > 0.0) {
            features_.emplace_back(Feature{form, EdgeTree(edges_of(form.spine, false))});
        }
    }
}

GroundHeights GroundHeights::within(const Box2& box) const {
    GroundHeights local;
    local.samples_ = samples_;
    local.swells_ = swells_;
    for (const Shared<Feature>& feature : features_) {
        if (overlap(grown(feature->spine.bounds(), feature->form.radius), box)) {
            local.features_.push_back(feature);
        }
    }
    return local;
}

double GroundHeights::Feature::apply(Vec2 point, double height) const {
    const double distance = spine.distance(point, form.radius);
    if (distance >= form.radius) {
        return height;
    }
    const double flank = std::max(form.radius - form.plateau, 0.01);
    const double share = form.strength * fade_out(1.0 - (form.radius - distance) / flank);
    if (form.kind == Landform::Kind::raise) {
        return height + share * form.height;
    }
    return glm::mix(height, form.height + dot(form.slope, point - form.spine.front()), share);
}

double GroundHeights::height(Vec2 point) const {
    double height = samples_ ? cubic_height(*samples_, point) : 0.0;
    for (const Swell& swell : swells_) {
        height += swell.height * wave_at(dot(swell.wave_number, point) + swell.phase);
    }
    for (const Shared<Feature>& feature : features_) {
        if (!feature->form.contour) {
            height = feature->apply(point, height);
        }
    }
    return height;
}

double GroundHeights::contoured(Vec2 point, double height) const {
    for (const Shared<Feature>& feature : features_) {
        if (feature->form.contour) {
            height = feature->apply(point, height);
        }
    }
    return height;
}

std::vector<Vec2> GroundHeights::landmarks() const {
    std::vector<Vec2> points;
    for (const Shared<Feature>& feature : features_) {
        const std::vector<Vec2>& spine = feature->form.spine;
        const double spacing = std::max(feature->form.radius, 0.5);
        const auto steps = static_cast<int>(polyline_length(spine) / spacing);
        for (int step = 0; step <= steps; ++step) {
            points.push_back(point_along(spine, step * spacing));
        }
    }
    return points;
}

}  // namespace lipout
