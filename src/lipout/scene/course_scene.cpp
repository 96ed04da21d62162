#include <lipout/scene/course_scene.hpp>

#include <lipout/scene/ball_model.hpp>
#include <lipout/scene/borders.hpp>
#include <lipout/scene/countryside.hpp>
#include <lipout/scene/furniture.hpp>
#include <lipout/scene/ground_cover.hpp>
#include <lipout/scene/ground_material.hpp>
#include <lipout/scene/ground_view.hpp>
#include <lipout/scene/land_map.hpp>
#include <lipout/scene/lighting.hpp>
#include <lipout/scene/markings.hpp>
#include <lipout/scene/modelling.hpp>
#include <lipout/scene/nearest_first.hpp>
#include <lipout/scene/pin.hpp>
#include <lipout/scene/stakes.hpp>
#include <lipout/scene/tufts.hpp>
#include <lipout/scene/viewpoint.hpp>
#include <lipout/scene/woods_view.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <span>
#include <tuple>
#include <utility>

namespace lipout {
namespace {

void append_instances(std::vector<Instance>& instances, std::span<const Instance> more) {
    instances.insert(instances.end(), more.begin(), more.end());
}

std::vector<PlacedTree> trees_of(const BakedCourse& course, const Countryside& countryside) {
    std::vector<PlacedTree> trees = flower_borders(course);
    trees.insert(trees.end(), course.trees.begin(), course.trees.end());
    trees.insert(trees.end(), countryside.trees.begin(), countryside.trees.end());
    return trees;
}

/// The ground's colours go by the climate, and its shadows by the sun.
bool has_same_look(const BakedCourse& a, const BakedCourse& b) {
    return a.course.climate == b.course.climate && sun_over(a) == sun_over(b);
}

/// Whether all that `land_map_of` reads is the same.
bool has_same_land(const BakedCourse& a, const BakedCourse& b) {
    const auto ends = [](const BakedHole& hole) { return std::tie(hole.tee, hole.pins); };
    return a.course.climate == b.course.climate && a.course.kind == b.course.kind &&
           a.course.regions.empty() == b.course.regions.empty() && a.trees == b.trees &&
           std::ranges::equal(a.holes, b.holes, {}, ends, ends) &&
           std::ranges::equal(a.ground, b.ground, {}, &GroundPiece::mesh, &GroundPiece::mesh);
}

/// The higher the eye, the further off the nearest shadows are. Small things need finer ones.
double sharp_radius_for(const BakedCourse& course, Vec3 eye) {
    const auto ground = course.world.ground_below(eye);
    const double height = std::abs(eye.y - (ground ? ground->position.y : course.bounds.low.y));
    const bool small =
        course.course.kind == CourseKind::minigolf || length(course.bounds.size()) < 30.0;
    return (small ? 3.5 : 8.0 + 4.0 * std::min(height, 1.5)) + 0.9 * height;
}

}  // namespace

struct CourseScene::Parts {
    Parts(std::shared_ptr<const BakedCourse> baked, const Parts* previous)
        : course(std::move(baked)),
          ground(*course, previous != nullptr && has_same_look(*course, *previous->course)
                              ? &previous->ground
                              : nullptr),
          land(previous != nullptr && has_same_land(*course, *previous->course)
                   ? previous->land
                   : land_map_of(*course)),
          countryside(previous != nullptr && has_same_surroundings(*course, *previous->course)
                          ? previous->countryside
                          : countryside_of(*course, ground)),
          woods(trees_of(*course, countryside), previous != nullptr ? &previous->woods : nullptr),
          furniture(stakes_and_lines(*course)) {
        if (const MeshPointer bridges = share(footbridges(*course)); !bridges->indices.empty()) {
            furniture.push_back({.mesh = bridges, .caster = bridges});
        }
        for (const BakedHole& hole : course->holes) {
            append_instances(fixtures, tee_markers(*course, hole));
            append_instances(fixtures, tee_sign(*course, hole));
            append_instances(fixtures, cup_instances(course->world, hole.cup));
            if (const std::optional<Instance> halo = cup_halo(*course, hole)) {
                fixtures.push_back(*halo);
            }
        }
        for (const GroundPiece& piece : course->moving) {
            const GroundMaterial paint{*course, piece, true};
            Mesh mesh = *piece.mesh;
            std::ranges::transform(mesh.vertices, mesh.vertices.begin(), paint);
            const MeshPointer shared = share(std::move(mesh));
            movers.push_back(
                {.mesh = shared, .material = paint.material(), .caster = shared, .moving = true});
        }
    }

    std::shared_ptr<const BakedCourse> course;
    GroundView ground;
    LandMap land;
    GroundCover cover;
    Countryside countryside;
    WoodsView woods;
    std::vector<Instance> furniture;  ///< Stakes and bridges.
    std::vector<Instance> fixtures;   ///< Cups, tee markers and signs.
    std::vector<Instance> movers;     ///< In the order of `BakedCourse::moving`, yet to be posed.
};

CourseScene::CourseScene(std::shared_ptr<const BakedCourse> course, const CourseScene* previous)
    : parts_(std::make_shared<const Parts>(
          std::move(course), previous != nullptr ? previous->parts_.get() : nullptr)) {}

const BakedCourse& CourseScene::course() const {
    return *parts_->course;
}

const LandMap& CourseScene::land() const {
    return parts_->land;
}

Frame CourseScene::frame(const Camera& camera, Vec2 viewport, const SceneState& state) const {
    const BakedCourse& baked = course();
    const Viewpoint viewpoint{camera, viewport, state.quality};
    // At low quality the scenery holds still, so that the renderer can keep its picture.
    Frame frame{.camera = camera,
                .land = parts_->land,
                .mirror_level = parts_->ground.water_level(viewpoint),
                .clock = state.quality == Quality::low ? 0.0 : state.clock};
    light_frame(frame, baked);
    frame.sun.sharp_radius = sharp_radius_for(baked, camera.eye);
    frame.sky.haze_distance *= parts_->countryside.scale;
    frame.sky.haze_distance += 8.0 * frame.sun.sharp_radius;  // The air is clearer from above.

    // What can be in a cup comes before the cups, and they before the ground.
    for (const SceneBall& ball : state.balls) {
        add_ball(frame, viewpoint, baked.world, ball);
    }
    add_flags(frame, viewpoint, baked, state);
    for (Instance fixture : parts_->fixtures) {
        constexpr double coarsest_pixel = 0.3;  // Metres; a tee marker is smaller.
        if (viewpoint.pixel_at(Vec3{fixture.world_from_model[3]}) > coarsest_pixel) {
            fixture.mesh = nullptr;  // Its caster stays, or every shadow would be drawn again.
        }
        frame.instances.push_back(std::move(fixture));
    }
    for (std::size_t i = 0; i < parts_->movers.size(); ++i) {
        frame.instances.push_back(parts_->movers[i]);
        frame.instances.back().world_from_model = pose_of_moving(baked, i, state.clock);
    }
    if (!baked.course.terrain) {
        add_tufts(frame, viewpoint, baked, state.balls);
        if (baked.course.kind == CourseKind::golf) {
            parts_->cover.add_to(frame, viewpoint, baked, state.balls);
        }
    }
    append_instances(frame.instances, parts_->furniture);
    NearestFirst scenery{camera.eye};
    parts_->woods.add_to(scenery, viewpoint, state);
    parts_->ground.add_to(scenery, viewpoint);
    scenery.move_to(frame);
    append_instances(frame.instances, parts_->countryside.land);

    draw_tracer(frame.overlay, viewpoint, state.tracer);
    for (const SceneBall& ball : state.balls) {
        draw_ring_if_hidden(frame.overlay, viewpoint, baked.world, ball.position);
    }
    if (state.beacon && state.hole >= 0 && state.hole < static_cast<int>(baked.holes.size())) {
        draw_beacon(frame.overlay, viewpoint, baked.holes[state.hole].cup);
    }
    return frame;
}

}  // namespace lipout
