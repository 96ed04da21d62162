#pragma once

#include <lipout/context/loaded_course.hpp>
#include <lipout/presenter/hud.hpp>
#include <lipout/presenter/preview.hpp>
#include <lipout/presenter/shot_camera.hpp>
#include <lipout/presenter/shot_setup.hpp>
#include <lipout/presenter/slope_grid.hpp>

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>

namespace lipout {

// One stroke as it is seen and heard, for the round, the range and replays:
//     presenter.step_up(...);  presenter.take_swing(input, true);  presenter.hit(stroke, shot);
//     presenter.advance(1.0);  if (presenter.has_stopped()) presenter.land();

/// Times the real speed, for a ball that the player hurries.
inline constexpr double hurried_pace = 5.0;

/// Seconds after the strike in which a held key is still the swing's own, and hurries nothing.
inline constexpr double follow_through_seconds = 0.35;

/// Whoever stands over the ball.
struct Stance {
    std::shared_ptr<const Bag> bag;
    bool left_handed = false;
};

enum class StrokePhase : std::uint8_t { setup, flight, result };

class StrokePresenter {
public:
    StrokePresenter(const Context& context, LoadedCoursePtr course, Difficulty difficulty)
        : loaded(std::move(course)),
          stance{loaded->bag},
          context_(context),
          assists_(assists_for(difficulty)) {}

    /// Sets up for a stroke at a `hole`, by its index. Any ball on its way goes on.
    void step_up(int hole, const Lie& lie, const Suggestion& suggested);

    /// Puts the last stroke away, and shows the ball that is set up.
    void show_setup();

    /// One tick of the hands. Returns the swing, with its error, once it is made.
    std::optional<Swing> take_swing(const Input& input, bool pointer_is_free);

    /// Works out again where the swing would go, if it or the air has changed.
    void preview(Air air);

    /// Begins to show a `shot`, and returns its sound.
    PlaySound hit(Stroke stroke, Shot shot);

    /// `hurried_pace` while the player holds the key or the button at a ball in flight; else 1.
    [[nodiscard]] double pace_asked(const Input& input, bool pointer_is_free) const;

    /// One tick, with time going `pace` times as fast as it really does. Returns its sounds.
    Requests advance(double pace);
    [[nodiscard]] bool has_stopped() const {
        return phase_ == StrokePhase::flight && playback_->is_over();
    }
    [[nodiscard]] bool has_landed() const {
        return playback_ && playback_->seconds_since_strike() >= stroke_.outcome.landing_time;
    }

    /// Takes the ball to its end at once, with no sound.
    void skip_flight();

    void land() { enter(StrokePhase::result); }

    /// For a point of the plan that was picked on a map. A club that would not suit it is changed.
    void aim_at(Vec2 spot);

    /// The camera as the picture has it.
    [[nodiscard]] Camera view(Vec2 viewport, double share = 1.0) const;

    [[nodiscard]] CameraSubject subject() const;
    void follow(const CameraSubject& subject, const Input& input) {
        camera.update(course(), subject, input, last_step_);
    }

    /// `share` runs from 0, before the last tick, to 1, after it.
    [[nodiscard]] double share_of_tick(double seconds_since_tick) const;
    [[nodiscard]] SceneState scene_state(double share, const Air& air, Color color = {}) const;
    [[nodiscard]] Frame frame(Vec2 viewport, double share, const SceneState& state) const;

    /// The slope grid and the preview, as far as the difficulty allows.
    void draw_aids(Frame& frame, Vec2 viewport) const;

    /// Gives the HUD the heading and the ball's place, and the meter if a swing may be made.
    void fill(Hud& hud, const Frame& frame, bool may_swing, double seconds_since_tick) const;

    [[nodiscard]] StrokePhase phase() const { return phase_; }
    [[nodiscard]] double seconds_in_phase() const { return seconds_in_phase_; }
    [[nodiscard]] const BakedCourse& course() const { return *loaded->baked; }
    [[nodiscard]] const Bag& bag() const { return *stance.bag; }
    [[nodiscard]] const Stroke& stroke() const { return stroke_; }  ///< The last that was hit.
    [[nodiscard]] const std::optional<Playback>& playback() const { return playback_; }
    [[nodiscard]] Vec3 ball_position(double share = 1.0) const;

    LoadedCoursePtr loaded;
    Stance stance;  ///< Set it before `step_up`.
    ShotSetup setup;
    ShotCamera camera;
    double clock = 0.0;   ///< The world's, in seconds.
    bool paused = false;  ///< The picture stands still.

private:
    void enter(StrokePhase phase);

    const Context& context_;
    Assists assists_;
    int hole_ = 0;
    SlopeGrid grid_;
    Preview preview_;
    std::optional<std::pair<Swing, Air>> previewed_;
    StrokePhase phase_ = StrokePhase::setup;
    double seconds_in_phase_ = 0.0;
    double last_step_ = 0.0;  ///< Seconds that the clock moved in the last tick.
    Stroke stroke_;
    double shot_clock_lead_ = 0.0;  ///< Over `clock`. Where nothing moves, they need not agree.
    std::optional<Playback> playback_;
    Quat resting_orientation_{1.0, 0.0, 0.0, 0.0};
};

}  // namespace lipout
