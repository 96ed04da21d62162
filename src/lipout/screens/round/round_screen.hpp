#pragma once

#include <lipout/context/navigator.hpp>
#include <lipout/presenter/remote_view.hpp>
#include <lipout/screens/round/contest_seat.hpp>
#include <lipout/screens/round/round_picture.hpp>
#include <lipout/screens/round/scorecard.hpp>
#include <lipout/shell/menu.hpp>

#include <memory>
#include <optional>
#include <string>
#include <tuple>
#include <utility>

namespace lipout {

/// The keys, buttons and menus of a round. The session holds the round, and the seat shows it.
class RoundScreen : public Screen {
public:
    RoundScreen(const Context& context, std::shared_ptr<GameSession> session, Arrival arrival)
        : context_(context),
          session_(std::move(session)),
          seat_(context, *session_),
          contest_(session_->contest(), seat_),
          arrival_(arrival) {}

    Requests start() override;
    Requests update(const Input& input) override;
    [[nodiscard]] Frame draw(Vec2 viewport, double seconds_since_tick) const override;
    [[nodiscard]] std::optional<Box2> keep_clear(Vec2 viewport) const override {
        return part_to_keep_clear(seat_, viewport, context_);
    }
    Requests take_shot(const Launch& launch, bool paused) override;
    [[nodiscard]] Requests take_club_data(const ClubData& club) override {
        return seat_.shots.add_club_data(club);
    }
    [[nodiscard]] ShowOnRemote remote_view() const override;
    Requests take_command(const std::string& line) override;
    [[nodiscard]] bool suits_room() const override { return true; }
    [[nodiscard]] bool can_be_compact() const override { return true; }
    std::optional<Request> question_before(const Request& next) override;
    Requests close() override { return leave(Quit{}); }

    /// As it is counted, which may be a stroke ahead of what is shown.
    [[nodiscard]] const Round& round() const { return session_->round(); }
    [[nodiscard]] const WindowSeat& seat() const { return seat_; }

private:
    Requests announce(bool with_warnings);
    Requests follow_changed_course();
    Requests follow_others();
    [[nodiscard]] bool is_first_stroke() const;  ///< Of the people here.
    Requests leave(const Request& next);         ///< Asks first if the round is not saved.
    [[nodiscard]] bool allows(Action action) const;
    [[nodiscard]] HudLayout layout_for(Vec2 viewport) const;
    [[nodiscard]] Widgets buttons(const HudLayout& layout) const;
    Requests click(const Input& input, bool& pointer_is_free);
    Requests act(Action action);  ///< Asks first if it would cost a score.
    Requests carry_out(Action action);
    Requests change_wind(Vec3 wind);
    Requests retry();
    Requests play_again();
    [[nodiscard]] Scorecard card() const;
    Request open_card();
    [[nodiscard]] const LoadedCoursePtr& loaded() const { return session_->loaded(); }

    const Context& context_;
    std::shared_ptr<GameSession> session_;
    WindowSeat seat_;
    ContestSeat contest_;
    Arrival arrival_;
    Receiver watching_;
    Receiver rebaking_;
    LoadedCoursePtr changed_;       ///< From its files, and waiting for this screen to be on top.
    std::optional<Round> left_at_;  ///< The round as it stood when the player agreed to leave it.
    Vec2 pointer_{-1.0};

    /// The drops and the card are slow to work out, so the page is kept while these stay the same.
    using PageKey = std::tuple<Round, WindowSeat::Stage, bool, Units>;
    mutable std::optional<std::pair<PageKey, RemotePage>> remote_page_;
};

}  // namespace lipout
