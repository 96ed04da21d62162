#pragma once

#include <lipout/course/bake.hpp>
#include <lipout/presenter/playback.hpp>
#include <lipout/shell/input.hpp>
#include <lipout/view/camera.hpp>

#include <cstdint>
#include <optional>
#include <string>

namespace lipout {

enum class CameraView : std::uint8_t { chase, behind, landing, green, above, free };

/// What there is to look at.
struct CameraSubject {
    int hole = 0;
    Vec3 ball{};                         ///< Where the stroke is played from.
    double heading = 0.0;                ///< Of the aim.
    double reach = 100.0;                ///< Metres that the stroke is meant to go.
    Vec3 landing{};                      ///< Where it is meant to come down.
    const Playback* playback = nullptr;  ///< The ball on its way, if it has been hit.
    std::optional<Vec3> golfer;          ///< Where one stands.
    bool wants_golfer = false;           ///< The chase and the landing views cut to them.
};

/// A camera that eases towards the chosen view, and stays above the ground.
class ShotCamera {
public:
    /// One tick, in which `seconds` pass for the ball. The right button, or I, J, K and L, orbit.
    void update(const BakedCourse& course, const CameraSubject& subject, const Input& input,
                double seconds = tick_seconds);

    /// One tick of the flight from the green back to the tee; `share` runs from 0 to 1.
    void fly_by(const BakedCourse& course, const CameraSubject& subject, double share);

    /// The next update jumps to its view, with no easing.
    void cut() { settled_ = false; }

    void set_view(CameraView view);
    std::string next_view();  ///< Returns its name.
    [[nodiscard]] CameraView view() const { return view_; }
    [[nodiscard]] std::string view_name() const;

    /// `share` runs from 0, before the last update, to 1, after it.
    [[nodiscard]] Camera camera(double share = 1.0) const {
        return blend(previous_, present_, share);
    }

private:
    void orbit(const CameraSubject& subject, const Input& input);
    [[nodiscard]] Camera wanted(const BakedCourse& course, const CameraSubject& subject,
                                Vec2 viewport) const;

    CameraView view_ = CameraView::chase;
    Camera previous_;
    Camera present_;
    bool settled_ = false;
    bool is_on_golfer_ = false;
    double orbit_turn_ = 0.0;  ///< From the aim, radians.
    double orbit_pitch_ = 0.45;
    double orbit_distance_ = 0.0;  ///< Metres; 0 until the free view is first used.
};

}  // namespace lipout
