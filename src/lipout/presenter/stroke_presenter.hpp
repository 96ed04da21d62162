#pragma once

#include <lipout/context/loaded_course.hpp>
#include <lipout/presenter/ambience.hpp>
#include <lipout/presenter/golfer_figure.hpp>
#include <lipout/presenter/hud.hpp>
#include <lipout/presenter/preview.hpp>
#include <lipout/presenter/shot_camera.hpp>
#include <lipout/presenter/shot_setup.hpp>
#include <lipout/presenter/slope_grid.hpp>
#include <lipout/scene/turf_marks.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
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
    bool is_unaided = false;  ///< No pace is marked: see `putts_unaided`.
};

/// How much of the golfer's swing is still to be shown when a stroke is.
enum class Windup : std::uint8_t { from_the_meter, whole };

enum class StrokePhase : std::uint8_t { setup, flight, result };

class StrokePresenter {
public:
    StrokePresenter(const Context& context, LoadedCoursePtr course, Difficulty difficulty)
        : loaded(std::move(course)),
          stance{loaded->bag},
          context_(context),
          difficulty_(difficulty) {}

    /// Sets up for a stroke at a `hole`, by its index. Any ball on its way goes on.
    void step_up(int hole, const Lie& lie, const Suggestion& suggested);

    /// Puts the last stroke away, and shows the ball that is set up.
    void show_setup();

    /// One tick of the hands. Returns the swing, with its error, once it is made.
    std::optional<Swing> take_swing(const Input& input, bool pointer_is_free);

    /// Works out again where the swing would go, if it or the air has changed.
    void preview(Air air);

    /// Begins to show a `shot`. The ball leaves, with its sound, when the golfer's club reaches it.
    Requests hit(Stroke stroke, Shot shot, Windup windup = Windup::from_the_meter);

    /// Cuts to a stroke that has been played at a `hole`, and shows it from the address.
    Requests show_again(int hole, const Stroke& stroke, bool left_handed);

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
    void react(Reaction reaction) { golfer_.react(reaction); }

    /// For a point of the plan that was picked on a map. A club that would not suit it is changed.
    void aim_at(Vec2 spot);

    /// The camera as the picture has it.
    [[nodiscard]] Camera view(Vec2 viewport, double share = 1.0) const;

    [[nodiscard]] CameraSubject subject() const;
    [[nodiscard]] CameraSubject subject_as_played() const;  ///< By where the last stroke went.
    void follow(const CameraSubject& subject, const Input& input) {
        camera.update(course(), subject, input, last_step_);
    }

    /// `share` runs from 0, before the last tick, to 1, after it.
    [[nodiscard]] double share_of_tick(double seconds_since_tick) const;
    [[nodiscard]] SceneState scene_state(double share, const Air& air, Color color = {}) const;
    [[nodiscard]] Frame frame(Vec2 viewport, double share, const SceneState& state) const;

    /// The slope grid, the cup's marker and the preview, as far as the difficulty allows.
    void draw_aids(Frame& frame, Vec2 viewport) const;

    /// Gives the HUD the heading and the ball's place, and the meter: for a swing if one
    /// may be made, and else with its verdict on the last.
    void fill(Hud& hud, const Frame& frame, bool may_swing, double seconds_since_tick) const;

    [[nodiscard]] StrokePhase phase() const { return phase_; }
    [[nodiscard]] double seconds_in_phase() const { return seconds_in_phase_; }
    [[nodiscard]] const BakedCourse& course() const { return *loaded->baked; }
    [[nodiscard]] const Bag& bag() const { return *stance.bag; }
    [[nodiscard]] const Stroke& stroke() const { return stroke_; }  ///< The last that was hit.
    [[nodiscard]] const std::optional<Playback>& playback() const { return playback_; }
    [[nodiscard]] const GolferFigure& golfer() const { return golfer_; }

    /// Of the ground between the ball and the cup, when they are near; else null.
    [[nodiscard]] const HoleMap* close_map() const { return close_map_ ? &*close_map_ : nullptr; }
    [[nodiscard]] Vec3 ball_position(double share = 1.0) const;

    LoadedCoursePtr loaded;
    Stance stance;  ///< Set it before `step_up`.
    ShotSetup setup;
    ShotCamera camera;
    double clock = 0.0;   ///< The world's, in seconds.
    bool paused = false;  ///< The picture stands still.

private:
    /// All that the golfer's `Address` depends on.
    struct Footing {
        std::shared_ptr<const BakedCourse> course;
        Vec3 ball{};
        Swing swing;
        bool left_handed = false;
        bool is_absent = false;

        bool operator==(const Footing&) const = default;
    };

    void enter(StrokePhase phase);
    void stand(const Swing& swing);
    [[nodiscard]] Assists assists() const;  ///< For the course, the lie and the club.
    [[nodiscard]] double seconds_since_strike(double share) const;  ///< Below 0 before it.
    [[nodiscard]] double peg() const;                               ///< Its height.
    [[nodiscard]] std::string hand_swing() const;
    [[nodiscard]] MeterFace meter_face(double seconds_since_tick) const;

    const Context& context_;
    Difficulty difficulty_;
    int hole_ = 0;
    std::optional<SlopeGrid> grid_;
    std::optional<HoleMap> close_map_;
    Preview preview_;
    std::optional<std::pair<Swing, Air>> previewed_;
    StrokePhase phase_ = StrokePhase::setup;
    double seconds_in_phase_ = 0.0;
    double last_step_ = 0.0;  ///< Seconds that the clock moved in the last tick.
    Stroke stroke_;
    std::optional<Playback> playback_;
    Quat resting_orientation_{1.0, 0.0, 0.0, 0.0};
    std::optional<MeterFace> verdict_;  ///< The meter as the last swing left it.
    bool has_swung_ = false;            ///< The next stroke comes of that swing.
    GolferFigure golfer_;
    Footing footing_;            ///< Of `golfer_`.
    double since_strike_ = 0.0;  ///< Seconds. It goes on after the ball has stopped.
    TurfMarks marks_;
    Ambience ambience_;
    double wind_speed_ = 0.0;
};

}  // namespace lipout
