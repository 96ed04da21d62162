#include <lipout/presenter/slope_grid.hpp>

#include <lipout/presenter/preview.hpp>
#include <lipout/scene/markings.hpp>
#include <lipout/scene/modelling.hpp>
#include <lipout/scene/palette.hpp>
#include <lipout/shell/theme.hpp>

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <memory>
#include <utility>
#include <vector>

namespace lipout {
namespace {

/// Points of the green on a lattice from `corner`, by steps `across` and `ahead`.
Grid<std::optional<Vec3>> lattice_on_green(const World& world, Vec3 corner, Vec3 across, Vec3 ahead,
                                           int columns, int rows) {
    Grid<std::optional<Vec3>> points{columns, rows};
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const std::optional<GroundPoint> ground = world.ground_near(
                corner + ahead * static_cast<double>(row) + across * static_cast<double>(column));
            if (ground &&
                (ground->surface == SurfaceId::green || ground->surface == SurfaceId::fringe)) {
                points(column, row) = ground->position;
            }
        }
    }
    return points;
}

/// Relative to the `cup`. It fades out at the edges of the lattice and of the green.
Mesh wash_mesh(const Grid<std::optional<Vec3>>& points, Vec3 cup, double relief) {
    constexpr double lift = 0.012;  // Metres: the green bulges between the points.
    const auto is_on = [&](int column, int row) {
        return points.contains(column, row) && points(column, row);
    };
    Mesh mesh;
    for (int row = 0; row < points.rows(); ++row) {
        for (int column = 0; column < points.columns(); ++column) {
            const Vec3 point = points(column, row).value_or(cup) - cup;
            const int from_edge =
                std::min({column, row, points.columns() - 1 - column, points.rows() - 1 - row});
            const bool is_inside = is_on(column - 1, row) && is_on(column + 1, row) &&
                                   is_on(column, row - 1) && is_on(column, row + 1);
            const double opacity = is_inside ? std::min(from_edge / 4.0, 1.0) : 0.0;
            mesh.vertices.push_back({.position = point + lift * up,
                                     .color = faded(height_wash(point.y / relief), opacity)});
            if (is_on(column, row) && is_on(column - 1, row) && is_on(column, row - 1) &&
                is_on(column - 1, row - 1)) {
                const std::size_t last = mesh.vertices.size() - 1;
                const std::size_t before = last - points.columns();
                add_quad(mesh, last, last - 1, before - 1, before);
            }
        }
    }
    return mesh;
}

}  // namespace

SlopeGrid::SlopeGrid(const World& world, Vec3 ball, Vec3 cup) {
    const double metres = length(plan(cup - ball));
    const int cells = std::clamp(static_cast<int>(std::lround(metres / 0.6)), 2, 12);
    const Vec3 ahead = (cup - ball) / static_cast<double>(cells);
    const Vec3 across = cross(ahead, up);
    knots_ = lattice_on_green(world, ball - 3.0 * across, across, ahead, 7, cells + 3);

    // The wash is as deep as a slope of 3% makes it over the putt, so a flat green has none.
    relief_ = 0.03 * std::clamp(metres, 2.0, 10.0);
    const double step = std::max(length(across) / 3.0, 0.16);
    const Vec3 way = heading_vector(heading_of(plan(ahead)));
    const Vec3 aside = step * cross(way, up);
    const auto fine = lattice_on_green(world, ball - 13.0 * aside - 4.0 * step * way, aside,
                                       step * way, 27, static_cast<int>(metres / step) + 15);
    wash_ = {.mesh = share(wash_mesh(fine, cup, relief_)),
             .world_from_model = glm::translate(Mat4{1.0}, cup),
             .material = {.finish = Finish::flat}};
}

void SlopeGrid::draw(Frame& frame, Vec2 viewport, double clock,
                     const std::optional<Skeleton>& golfer) const {
    constexpr double threads_a_second_at_full_slope = 18.0;  // One in 2.8 s at 2%.
    const double scale = ui_scale(viewport);
    const auto seen = [&](Vec3 point) {
        return golfer && blocks_sight(*golfer, frame.camera.eye, point, 0.02)
                   ? std::nullopt
                   : project(frame.camera, viewport, point);
    };
    const auto thread = [&](const std::optional<Vec3>& one, const std::optional<Vec3>& other) {
        if (!one || !other || plan(*one) == plan(*other)) {
            return;
        }
        const Vec3 high = one->y > other->y ? *one : *other;
        const Vec3 low = one->y > other->y ? *other : *one;
        const double slope = (high.y - low.y) / length(plan(high - low));
        const auto from = seen(high);
        const auto to = seen(low);
        if (from && to && seen(mix(high, low, 0.33)) && seen(mix(high, low, 0.67))) {
            frame.overlay.stroke({.points = {*from, *to}, .width = 1.0 * scale},
                                 faded(theme::text, 0.2));
        }
        const double share = glm::fract(0.5 + clock * slope * threads_a_second_at_full_slope);
        if (const auto bead = seen(mix(high, low, share))) {
            frame.overlay.fill_disc(*bead, std::min(1.3 + 50.0 * slope, 3.0) * scale,
                                    faded(theme::text, std::min(0.9, 140.0 * slope)));
        }
    };
    frame.instances.push_back(wash_);
    for (int row = 0; row < knots_.rows(); ++row) {
        for (int column = 0; column < knots_.columns(); ++column) {
            thread(knots_(column, row), knots_.clamped(column + 1, row));
            thread(knots_(column, row), knots_.clamped(column, row + 1));
        }
    }
}

void draw_cup_marker(Frame& frame, Vec2 viewport, Vec3 cup) {
    const std::optional<Vec2> pixel = project(frame.camera, viewport, cup);
    if (!pixel) {
        return;
    }
    draw_world_line(frame.overlay, frame.camera, viewport, level_ring(cup, 1.2 * cup_radius, 24),
                    1.4, theme::text);
    const double scale = ui_scale(viewport);
    for (const auto& [size, color] : {std::pair{8.0, theme::text}, std::pair{5.5, rgb(0xff3b30)}}) {
        const Vec2 middle = *pixel - Vec2{0.0, 24.0 * scale};
        frame.overlay.fill_convex(std::array{middle + size * scale * Vec2{0.0, 1.3},
                                             middle + size * scale * Vec2{-1.0, -0.65},
                                             middle + size * scale * Vec2{1.0, -0.65}},
                                  color);
    }
}

}  // namespace lipout
