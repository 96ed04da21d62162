#pragma once

#include <lipout/context/shot_tiles.hpp>
#include <lipout/presenter/stroke_presenter.hpp>
#include <lipout/screens/range/field.hpp>
#include <lipout/screens/range/pin_game.hpp>
#include <lipout/screens/range/range_drill.hpp>
#include <lipout/screens/range/shot_book.hpp>

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <vector>

namespace lipout {

/// Ball after ball from one tee, by the meter, a launch monitor or a file, and what is kept of
/// them.
class RangeTee {
public:
    RangeTee(const Context& context, LoadedCoursePtr range);

    Requests start();

    /// One tick that is not paused. The player's hands are on the club only if they `may_swing`.
    Requests update(const Input& input, bool may_swing, bool pointer_is_free);

    /// A shot of the player's own, with its heading from the line of aim.
    Requests hit(const Launch& launch, ShotSource source, bool full_swing);

    /// Of the last that was hit.
    Requests add_club_data(const ClubData& club);

    /// Forgets the last that was hit on this visit; in a drill it is hit again. Throws `Error` if
    /// there is none.
    Requests take_back();

    /// Shows a shot without keeping it.
    Requests fly(const PracticeShot& shot);

    /// Ends the shot in the air, and those of a file that were to follow it.
    Requests skip();

    void choose_target(int index);
    Requests toggle_pin_game();
    /// With no balls, it gives up the present one.
    Requests start_drill(std::vector<DrillBall> balls);

    /// From now on, and in the profile.
    Requests take_ball(double drag_scale, double lift_scale);

    /// Works out `records` and `recent` again, after a change to the book.
    void review_book();
    void update_records();

    /// With the club in hand, the aim and the weather, but no launch.
    [[nodiscard]] PracticeShot next_shot(ShotSource source) const;
    [[nodiscard]] TellMonitor monitor_message(bool ready) const;

    /// While the last ball is still shown. The pin game may first have to turn to another target.
    [[nodiscard]] bool may_swing_early() const;

    [[nodiscard]] const Profile& profile() const { return profile_; }
    [[nodiscard]] int target() const { return target_; }  ///< Among the course's holes.
    [[nodiscard]] const std::optional<PinGame>& pin_game() const { return pin_game_; }
    [[nodiscard]] const std::optional<RangeDrill>& drill() const { return drill_; }
    [[nodiscard]] Vec3 target_point() const;
    [[nodiscard]] bool can_take_back() const { return !hit_ids_.empty(); }
    /// Of the last that flew.
    [[nodiscard]] const std::optional<ShotReport>& report() const { return report_; }
    [[nodiscard]] const PracticeShot& in_air() const { return in_air_; }

    StrokePresenter presenter;
    ShotBook book;
    std::vector<ClubRecord> records;
    std::deque<TracedShot> recent;    ///< The latest last.
    std::deque<PracticeShot> to_fly;  ///< What is left of a file that is being flown again.
    Legend banner;

private:
    Requests take_swing(const Input& input, bool pointer_is_free);
    Requests end_flight();
    Requests score_pin_ball(const Outcome& outcome);
    Requests next_ball();
    /// At the target that the pin game or the drill has next, if one is on.
    void set_up_game_ball();
    Requests end_drill();
    /// The profile's, as it is for the meter or for a launch monitor.
    Request measure_bag();
    void follow(const Input& input);

    const Context& context_;
    Profile profile_ = context_.profiles.active();
    bool has_monitor_ = false;
    int target_ = 0;
    PracticeShot in_air_;
    std::optional<ShotReport> report_;
    std::vector<std::uint64_t> hit_ids_;  ///< Of this visit.
    std::optional<PinGame> pin_game_;
    std::optional<RangeDrill> drill_;
    std::optional<DrillBall> set_up_for_;
    bool last_was_counted_ = false;  ///< In the drill.
    std::string verdict_;            ///< On the ball in the air, for when it stops.
    bool ball_counts_ = false;       ///< The one in the air is of the game.
    double seconds_held_ = 0.0;      ///< Of the swing's key.
    Receiver measuring_;
};

}  // namespace lipout
