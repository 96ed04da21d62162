#pragma once

#include <lipout/context/game_session.hpp>
#include <lipout/presenter/stroke_presenter.hpp>
#include <lipout/screens/round/caddie.hpp>
#include <lipout/screens/round/monitor_shots.hpp>
#include <lipout/screens/round/round_moments.hpp>

#include <deque>
#include <optional>
#include <vector>

namespace lipout {

/// The seat of the people at this window. It shows the session's events one by one, each in its own
/// time, so what it shows lags behind what has been counted and saved.
class WindowSeat : public Seat {
public:
    enum class Stage {
        fly_by,
        setup,
        choosing,
        computer,  ///< Or someone at another window.
        sent,      ///< A command is on its way to the host.
        flight,
        result,
        reel,
        hole_over,
        walking,
        card
    };

    WindowSeat(const Context& context, GameSession& session);

    Requests start(bool with_fly_by);

    /// One tick that is not paused.
    Requests update(const Input& input, bool pointer_is_free);

    /// A launch monitor's, along the aim and with the club in hand. A refusal is an `Error`.
    Requests take_shot(const Launch& launch);

    /// While a team chooses its ball: the aim's keys show another, and the swing's takes it.
    Requests choose_ball(Action action);

    /// Any command of the round, as a phone sends it.
    Requests obey(const RoundCommand& command);

    /// Cuts short what is only being watched.
    Requests hurry();

    /// Sends a command that moves a ball, and cuts to how the round then stands.
    Requests interrupt(const RoundCommand& command);
    Requests change_course(LoadedCoursePtr loaded);

    [[nodiscard]] Stage stage() const { return stage_; }
    [[nodiscard]] const Round& shown() const { return shown_; }

    /// The clubs are still being measured in this round's air, so their lengths are not to be
    /// shown.
    [[nodiscard]] bool awaits_clubs() const { return !session_.golfers().is_ready(); }

    [[nodiscard]] const HoleMap& hole_map() const { return map_; }
    [[nodiscard]] const HoleMap& map() const {
        return presenter.close_map() != nullptr ? *presenter.close_map() : map_;
    }
    [[nodiscard]] const Golfer& golfer() const { return session_.golfers().of(shown_.turn); }
    [[nodiscard]] Color color_of(int player) const { return colors_[player]; }

    /// Whose ball is set up: the one on offer while a team chooses, and else the player's to play.
    [[nodiscard]] int player_in_view() const {
        return stage_ == Stage::choosing ? offered_ : shown_.turn;
    }

    /// Between two holes, after the result of the last.
    [[nodiscard]] bool shows_card() const;

    /// The stroke that is being shown is the computer's, or from another window.
    [[nodiscard]] bool is_watching() const {
        return presenter.playback() && !session_.is_here(presenter.stroke().player);
    }

    /// Null unless the round is played over a network.
    [[nodiscard]] const SharedSession* shared() const { return session_.shared(); }

    [[nodiscard]] bool has_hit() const { return has_hit_; }
    [[nodiscard]] bool is_aiming() const {
        return stage_ == Stage::setup && !presenter.setup.meter().active;
    }

    StrokePresenter presenter;
    Caddie caddie;
    MonitorShots shots;
    RoundMoments moments;

private:
    struct Heard {
        RoundEvent event;
        Round round;
    };

    void hear(const RoundEvent& event, const Round& round) override;
    [[nodiscard]] bool is_behind() const override;

    void enter(Stage stage);
    Requests update_stage(const Input& input, bool pointer_is_free);
    Requests update_reel(const Input& input, bool skips);
    Requests update_setup(const Input& input, bool pointer_is_free);
    Requests adjust(const RoundCommand& command);
    Requests hit(const RoundCommand& command);
    Requests await_host();
    Requests cut_to_latest();
    Requests show_next();
    void step_up(bool is_new_hole);
    void offer_ball(int player);
    Requests begin_turn();
    Requests end_hole();
    TellMonitor tell_monitor(bool ready);
    [[nodiscard]] std::optional<double> stroke_time() const;
    [[nodiscard]] bool has_card_between_holes() const;
    [[nodiscard]] LogLine logged(const RoundEvent& event, const Round& round) const;

    const Context& context_;
    GameSession& session_;
    std::deque<Heard> unseen_;
    Round shown_;
    Suggestion suggested_;
    std::vector<Color> colors_;
    int offered_ = 0;
    HoleMap map_;
    Stage stage_ = Stage::fly_by;
    double stage_seconds_ = 0.0;
    bool has_hit_ = false;
    bool was_advised_ = false;       ///< The session has been told so, for this stroke.
    Club club_told_ = Club::driver;  ///< What a launch monitor last heard is in hand.
};

}  // namespace lipout
