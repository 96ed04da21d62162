#include "sheet.hpp"

#include <algorithm>

namespace lipout {
namespace {

bool overlap(const Box3& a, const Box3& b) {
    return all(lessThanEqual(a.low, b.high)) && all(lessThanEqual(b.low, a.high));
}

/// Whether a point of the triangle's plane is inside it or on an edge.
bool covers(const Corners& corners, Vec3 normal, Vec3 point) {
    for (std::size_t i = 0; i < 3; ++i) {
        if (dot(cross(corners[i] - point, corners[(i + 1) % 3] - point), normal) < -1e-12) {
            return false;
        }
    }
    return true;
}

}  // namespace

Sheet::Sheet(const std::vector<Corners>& triangles) {
    for (const Corners& corners : triangles) {
        const Vec3 area = cross(corners[1] - corners[0], corners[2] - corners[0]);
        if (length(area) > 1e-18) {
            Face face{.normal = normalize(area), .corners = corners};
            for (const Vec3 corner : corners) {
                face.box.add(corner);
                bounds_.add(corner);
            }
            faces_.push_back(face);
        }
    }
    const Vec2 extent = max(plan(bounds_.size()), 0.01);
    cells_per_metre_ = std::sqrt(static_cast<double>(faces_.size() + 1) / (extent.x * extent.y));
    size_ = glm::ivec2{extent * cells_per_metre_} + 1;
    cells_.resize(static_cast<std::size_t>(size_.x) * size_.y);
    for (std::uint32_t index = 0; index < faces_.size(); ++index) {
        const Box3& box = faces_[index].box;
        for (int row = cell_of(box.low).y; row <= cell_of(box.high).y; ++row) {
            for (int column = cell_of(box.low).x; column <= cell_of(box.high).x; ++column) {
                Cell& cell = cells_[row * size_.x + column];
                cell.top = std::max(cell.top, box.high.y);
                cell.faces.push_back(index);
            }
        }
    }
}

glm::ivec2 Sheet::cell_of(Vec3 point) const {
    return clamp(plan(point - bounds_.low) * cells_per_metre_, Vec2{}, Vec2{size_ - 1});
}

template <typename Visit>
void Sheet::for_each_in(const Box3& box, Visit visit) const {
    if (!overlap(box, bounds_)) {
        return;
    }
    const glm::ivec2 low = cell_of(box.low);
    const glm::ivec2 high = cell_of(box.high);
    for (int row = low.y; row <= high.y; ++row) {
        for (int column = low.x; column <= high.x; ++column) {
            const Cell& cell = cells_[row * size_.x + column];
            for (std::size_t i = 0; cell.top >= box.low.y && i < cell.faces.size(); ++i) {
                if (const Face& face = faces_[cell.faces[i]]; overlap(box, face.box)) {
                    visit(face);
                }
            }
        }
    }
}

std::optional<Vec3> Sheet::crossing(Vec3 from, Vec3 to) const {
    std::optional<Vec3> found;
    for_each_in({min(from, to), max(from, to)}, [&](const Face& face) {
        const double before = dot(from - face.corners[0], face.normal);
        const double after = dot(to - face.corners[0], face.normal);
        if ((before < 0.0) != (after < 0.0)) {
            const Vec3 point = mix(from, to, before / (before - after));
            found = covers(face.corners, face.normal, point) ? point : found;
        }
    });
    return found;
}

std::optional<Vec3> Sheet::nearest(Vec3 centre, double reach) const {
    std::optional<Vec3> found;
    const auto offer = [&](Vec3 point) {
        if (dot(point - centre, point - centre) < reach * reach) {
            reach = distance(point, centre);
            found = point;
        }
    };
    for_each_in({centre - reach, centre + reach}, [&](const Face& face) {
        const double height = dot(centre - face.corners[0], face.normal);
        if (std::abs(height) >= reach) {
            return;
        }
        if (const Vec3 foot = centre - face.normal * height;
            covers(face.corners, face.normal, foot)) {
            offer(foot);
        }
        for (std::size_t i = 0; i < 3; ++i) {
            const Vec3 start = face.corners[i];
            const Vec3 edge = face.corners[(i + 1) % 3] - start;
            offer(start + edge * std::clamp(dot(centre - start, edge) / dot(edge, edge), 0.0, 1.0));
        }
    });
    return found;
}

}  // namespace lipout
