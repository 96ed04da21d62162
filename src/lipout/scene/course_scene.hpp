#pragma once

#include <lipout/view/frame.hpp>

#include <memory>
#include <optional>
#include <vector>

namespace lipout {

struct BakedCourse;

struct SceneBall {
    Vec3 position{};  ///< Of the centre.
    Quat orientation{1.0, 0.0, 0.0, 0.0};
    Color color{};
};

/// What changes from one frame of a course to the next.
struct SceneState {
    int hole = 0;        ///< Index of the hole in play.
    double clock = 0.0;  ///< Seconds on the world's clock: flags, water and moving parts.
    Vec3 wind{};         ///< Metres per second that the air moves at.
    std::vector<SceneBall> balls;
    std::vector<Vec3> tracer;  ///< The way that the ball has come; drawn into the overlay.
    bool flagstick_in = true;
    bool beacon = true;  ///< Marks the pin in the overlay when it is too far to be seen well.
    Quality quality = Quality::medium;
    std::optional<Vec3> golfer;  ///< Where one stands; a bush there is left out.
};

/// A course as it is seen. Making one takes a while and touches no GL, so a loader thread may do
/// it; copies are cheap and share all they hold.
class CourseScene {
public:
    /// What has not changed since the `previous` scene is taken over from it.
    explicit CourseScene(std::shared_ptr<const BakedCourse> course,
                         const CourseScene* previous = nullptr);

    [[nodiscard]] const BakedCourse& course() const;
    [[nodiscard]] const LandMap& land() const;

    /// The picture from a camera, for a `viewport` in pixels. Add the HUD to its overlay.
    [[nodiscard]] Frame frame(const Camera& camera, Vec2 viewport, const SceneState& state) const;

private:
    struct Parts;
    std::shared_ptr<const Parts> parts_;
};

}  // namespace lipout
