#pragma once

#include <lipout/context/game_session.hpp>
#include <lipout/context/visit.hpp>

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace lipout {

/// A round over a network, as this window sees it. Its `round` has the turn of whoever is to be
/// shown: a person here who may play, or else someone who is waited for.
///
/// A stroke from here is shown at once, as the host will judge it. Another's is shown in full if
/// the window has nothing else to do, and otherwise as a tracer in the same picture.
class SharedSession : public GameSession {
public:
    struct Tracer {
        int player = 0;
        Shot shot;
        std::optional<Round> untold;  ///< As the stroke left it, until `take_stopped` has that.
        double seconds = 0.0;         ///< Since the strike.

        [[nodiscard]] double time() const { return shot.path.front().time + seconds; }
        [[nodiscard]] double seconds_at_rest() const { return time() - shot.path.back().time; }
    };

    static constexpr double tracer_seconds = 4.0;  ///< That it lasts once its ball has stopped.

    /// The visit's round has begun, on that course.
    SharedSession(const Context& context, LoadedCoursePtr loaded, std::shared_ptr<Visit> visit);

    Requests start(Seat& people) override;
    Requests tick(double seconds) override;
    Requests send(const Seat& from, const RoundCommand& command) override;

    /// Everyone plays the course as it was when the round began.
    Requests change_course(LoadedCoursePtr /*loaded*/) override { return {}; }

    [[nodiscard]] const Round& round() const override { return view_; }
    [[nodiscard]] const LoadedCoursePtr& loaded() const override { return loaded_; }
    [[nodiscard]] const RoundKeeper& keeper() const override { return keeper_; }
    [[nodiscard]] const RoundGolfers& golfers() const override { return golfers_; }
    [[nodiscard]] bool is_here(int player) const override;
    [[nodiscard]] double clock() const override { return clock_; }
    void set_clock(double seconds) override { clock_ = seconds; }
    [[nodiscard]] SharedSession* shared() override { return this; }

    /// The person here whose stroke a mulligan would take back, if they may have one.
    [[nodiscard]] std::optional<int> mulligan_player() const;

    [[nodiscard]] std::span<const Tracer> tracers() const { return tracers_; }

    /// For each tracer whose ball has stopped since the last call, the round after its stroke.
    [[nodiscard]] std::vector<Round> take_stopped();

    [[nodiscard]] const Lobby& lobby() const { return guest().lobby(); }

    /// "Bo is playing", or "Waiting for Bo and Cy (away)".
    [[nodiscard]] std::string waiting_text() const;

    /// Empty while the host can be reached.
    [[nodiscard]] std::string trouble_text() const;

    /// Who is there, with the link and the host's orders.
    [[nodiscard]] Request open_players();

    /// What becomes of the round if this window leaves it; empty if nothing does.
    [[nodiscard]] std::string leaving_text() const;

private:
    [[nodiscard]] RoundGuest& guest() const { return visit_->guest(); }
    [[nodiscard]] const SharedRound& copy() const { return *guest().shared(); }
    [[nodiscard]] std::optional<int> waiting_here() const;
    [[nodiscard]] Round with_profiles(Round round) const;
    [[nodiscard]] bool may_follow(const RoundMove& move) const;
    void follow();
    void update_view(bool is_new_turn, std::span<const int> called);
    void play_computers(double seconds);
    void finish();

    std::shared_ptr<Visit> visit_;
    LoadedCoursePtr loaded_;
    Round view_;
    RoundKeeper keeper_;
    RoundGolfers golfers_;
    Seat* seat_ = nullptr;
    Requests asked_;  ///< Since the last call that returned them.
    double clock_ = 0.0;
    std::optional<int> awaited_;  ///< The person whose move is on its way. The view stands still.
    std::vector<Tracer> tracers_;
    bool has_finished_ = false;

    Receiver thinking_;
    double computers_pause_ = 0.0;  ///< Seconds until the next of them plays.
};

}  // namespace lipout
