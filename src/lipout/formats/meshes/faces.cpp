#include <lipout/formats/meshes/faces.hpp>

#include <algorithm>

namespace lipout {

// Ear clipping (Meisters 1975): a simple polygon always has a corner that can be cut off.
std::span<const std::uint32_t> FaceCutter::cut(std::span<const std::uint32_t> face,
                                               std::span<const Vec3> positions) {
    if (face.size() == 3) {
        triangles_ = {0, 1, 2};
        return triangles_;
    }
    flatten(face, positions);
    triangles_.clear();

    // A face that crosses itself runs out of ears. From then on any corner will do.
    bool has_ears = true;
    std::size_t tries_left = 64 * face.size();
    std::size_t misses = 0;
    std::uint32_t corner = 1;
    for (std::size_t left = face.size(); left >= 3;) {
        const Corner here = ring_[corner];
        if (left > 3 && has_ears && !is_ear(corner)) {
            has_ears = ++misses < left && --tries_left > 0;
        } else {
            triangles_.insert(triangles_.end(), {here.before, corner, here.after});
            ring_[here.before].after = here.after;
            ring_[here.after].before = here.before;
            std::erase_if(dents_, [&](std::uint32_t dent) {
                return dent == corner ||
                       ((dent == here.before || dent == here.after) && turn_at(dent) > 0.0);
            });
            misses = 0;
            --left;
        }
        corner = here.after;
    }
    return triangles_;
}

/// Lays the face in the coordinate plane that is nearest its own, running anticlockwise.
void FaceCutter::flatten(std::span<const std::uint32_t> face, std::span<const Vec3> positions) {
    const auto count = static_cast<std::uint32_t>(face.size());
    const Vec3 first = positions[face[0]];
    Vec3 normal{};
    for (std::uint32_t i = 2; i < count; ++i) {
        normal += cross(positions[face[i - 1]] - first, positions[face[i]] - first);
    }
    const Vec3 size = glm::abs(normal);
    const int axis = size.x > std::max(size.y, size.z) ? 0 : size.y > size.z ? 1 : 2;

    ring_.clear();
    for (std::uint32_t i = 0; i < count; ++i) {
        const Vec3 point = positions[face[i]] - first;
        const Vec2 flat{point[(axis + 1) % 3], point[(axis + 2) % 3]};
        ring_.push_back({.point = normal[axis] < 0.0 ? Vec2(flat.y, flat.x) : flat,
                         .before = (i + count - 1) % count,
                         .after = (i + 1) % count});
    }
    dents_.clear();
    for (std::uint32_t i = 0; i < count; ++i) {
        if (turn_at(i) <= 0.0) {
            dents_.push_back(i);
        }
    }
}

double FaceCutter::turn_at(std::uint32_t corner) const {
    const Corner& here = ring_[corner];
    return cross_2d(here.point - ring_[here.before].point, ring_[here.after].point - here.point);
}

bool FaceCutter::is_ear(std::uint32_t corner) const {
    const Vec2 a = ring_[ring_[corner].before].point;
    const Vec2 b = ring_[corner].point;
    const Vec2 c = ring_[ring_[corner].after].point;
    if (a == b || b == c) {
        return true;  // A repeated corner; cutting it off changes nothing.
    }
    const auto is_inside = [&](std::uint32_t dent) {
        // A face with a hole passes twice through the ends of the cut that leads to it.
        const Vec2 point = ring_[dent].point;
        return point != a && point != b && point != c && cross_2d(b - a, point - a) >= 0.0 &&
               cross_2d(c - b, point - b) >= 0.0 && cross_2d(a - c, point - c) >= 0.0;
    };
    return turn_at(corner) > 0.0 && std::none_of(dents_.begin(), dents_.end(), is_inside);
}

}  // namespace lipout
