#include <lipout/render/repainter.hpp>

#include <lipout/render/changes.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <iterator>
#include <memory>
#include <span>
#include <utility>

namespace lipout {
namespace {

/// The middle of a pixel and then four points round it, no two in one row or column.
constexpr std::array<Vec2, 5> pass_shifts{
    {{0.0, 0.0}, {0.4, 0.2}, {-0.4, -0.2}, {-0.2, 0.4}, {0.2, -0.4}}};

// Radians, each about a thousand pixels. An eased camera never quite stops.
constexpr double unseen_movement = 1.5e-4;
constexpr double fast_movement = 2.5e-3;  // In one frame.
constexpr double draft_resolution = 0.5;

constexpr std::size_t most_patches = 4;  // Each pays for all the triangles that may reach it.

/// About how many radians the picture shifts by, taking its subject to be four metres off.
double movement_between(const Camera& a, const Camera& b) {
    // Columns are right, up and back. Seen from overhead, a turn moves only the first two, and
    // spins the picture about its middle.
    const Mat3 from = transpose(view_from_world_rotation(a));
    const Mat3 to = transpose(view_from_world_rotation(b));
    const double turn = std::max(distance(from[2], to[2]), 0.5 * distance(from[0], to[0]));
    return turn + std::abs(a.fov - b.fov) + std::abs(a.shift - b.shift) +
           distance(a.eye, b.eye) / 4.0;
}

std::size_t light_fingerprint(const Frame& frame) {
    const Sun& sun = frame.sun;
    const Sky& sky = frame.sky;
    return fingerprint(sun.direction, sun.light, sun.sky_light, sun.ground_light, sky.zenith,
                       sky.horizon, sky.haze, sky.glow, sky.cloud_light, sky.cloud_shade,
                       std::round(sky.haze_distance),
                       std::hash<const Image*>{}(frame.land.picture.get()), frame.clock);
}

std::vector<Vec3> corners_of(const Box3& box) {
    std::vector<Vec3> corners;
    for (int corner = 0; corner < 8 && !box.empty(); ++corner) {
        const glm::bvec3 high{(corner & 1) != 0, (corner & 2) != 0, (corner & 4) != 0};
        corners.push_back(mix(box.low, box.high, high));
    }
    return corners;
}

/// The whole pixels that the hull of the points may touch.
Box2 pixels_of(std::span<const Vec3> points, const Camera& camera, Vec2 viewport) {
    Box3 box;
    Box2 area;
    for (const Vec3 point : points) {
        box.add(point);
        const auto pixel = project(camera, viewport, point);
        area = box_round_both(area, pixel ? Box2{*pixel, *pixel} : Box2{{}, viewport});
    }
    const bool seen = Frustum{camera, viewport}.may_see(box);
    return seen ? shared_part({floor(area.low) - 2.0, ceil(area.high) + 2.0}, {{}, viewport})
                : Box2{};
}

}  // namespace

std::vector<Repainter::Stamp> Repainter::stamps_of(const Frame& frame, Uploads& uploads) {
    std::vector<Stamp> stamps;
    for (const Instance& instance : frame.instances) {
        const Material& material = instance.material;
        const std::size_t pose = fingerprint(glm::mat4{instance.world_from_model});
        const auto stamp = [&](const std::shared_ptr<const Mesh>& mesh, bool casts) {
            if (mesh) {
                stamps.push_back({fingerprint(uploads.fingerprint_of(mesh), pose, casts,
                                              material.finish, material.tint, material.two_sided,
                                              std::hash<const Image*>{}(material.texture.get())),
                                  transformed(uploads.bounds(mesh), instance.world_from_model),
                                  casts, !casts && takes_shadows(material.finish)});
            }
        };
        stamp(instance.mesh, false);
        stamp(instance.caster, true);
    }
    std::ranges::sort(stamps, {}, &Stamp::fingerprint);
    return stamps;
}

std::vector<Vec3> Repainter::reach_of(const Stamp& stamp, Vec3 sun) const {
    if (!stamp.casts || stamp.box.empty()) {
        return corners_of(stamp.box);
    }
    const auto footprint = [](const Box3& box) {
        return Box2{plan(box.low) - 0.1, plan(box.high) + 0.1};
    };
    double floor = stamp.box.low.y;
    for (const Stamp& other : stamps_) {
        if (other.takes_shadows &&
            !shared_part(footprint(other.box), footprint(stamp.box)).empty()) {
            floor = std::min(floor, other.box.low.y);
        }
    }
    constexpr double blur = 0.1;  // Metres, of a shadow's edge.
    const std::vector<Vec3> corners = corners_of({stamp.box.low - blur, stamp.box.high + blur});
    std::vector<Vec3> reach = corners;
    for (const Vec3 corner : corners) {
        reach.push_back(corner - sun * std::max(corner.y - floor, 0.0) / std::max(sun.y, 0.05));
    }
    return reach;
}

void Repainter::repaint(Box2 area) {
    const auto take_in = [&](const Patch& patch) {
        const bool joins =
            patches_.size() >= most_patches || !shared_part(patch.area, area).empty();
        area = joins ? box_round_both(area, patch.area) : area;
        return joins;
    };
    while (std::erase_if(patches_, take_in) > 0) {
    }
    if (area.size().x * area.size().y > 0.9 * whole_.area.size().x * whole_.area.size().y) {
        whole_.passes = 0;
    } else {
        patches_.push_back({area});
    }
}

std::vector<AccumulationPass> Repainter::passes_for(const Frame& frame, Vec2 viewport,
                                                    Uploads& uploads) {
    const std::vector<Stamp> before = std::exchange(stamps_, stamps_of(frame, uploads));
    const std::size_t light_before = std::exchange(light_, light_fingerprint(frame));
    const double movement = camera_ ? movement_between(*camera_, frame.camera) : 0.0;
    if (movement > unseen_movement || light_ != light_before || whole_.area.high != viewport) {
        camera_ = frame.camera;
        whole_ = {{{}, viewport}};
    }
    if (movement > fast_movement) {
        return {{.area = whole_.area, .resolution = draft_resolution}};
    }
    std::vector<Stamp> changed;
    std::ranges::set_symmetric_difference(before, stamps_, std::back_inserter(changed), {},
                                          &Stamp::fingerprint, &Stamp::fingerprint);
    for (auto stamp = changed.begin(); stamp != changed.end() && whole_.passes > 0; ++stamp) {
        const Box2 area = pixels_of(reach_of(*stamp, frame.sun.direction), frame.camera, viewport);
        if (!area.empty()) {
            repaint(area);
        }
    }
    if (whole_.passes == 0) {
        patches_.clear();
    }

    std::vector<AccumulationPass> passes;
    const auto add_pass = [&](Patch& patch) {
        if (patch.passes < pass_shifts.size()) {
            const Vec2 shift = pass_shifts[patch.passes++];
            passes.push_back({patch.area, shift, 1.0 / static_cast<double>(patch.passes)});
        }
    };
    add_pass(whole_);
    std::ranges::for_each(patches_, add_pass);
    std::erase_if(patches_, [](const Patch& patch) { return patch.passes == pass_shifts.size(); });
    return passes;
}

bool Repainter::finished() const {
    return whole_.passes == pass_shifts.size() && patches_.empty();
}

}  // namespace lipout
