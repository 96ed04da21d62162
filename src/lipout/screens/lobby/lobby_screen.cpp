#include <lipout/screens/lobby/lobby_screen.hpp>

#include <lipout/career/fixture.hpp>
#include <lipout/context/backdrop.hpp>
#include <lipout/context/navigator.hpp>
#include <lipout/context/shared_session.hpp>
#include <lipout/play/format.hpp>
#include <lipout/screens/lobby/course_fetcher.hpp>
#include <lipout/shell/labels.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

namespace lipout {
namespace {

/// "Stroke play, net · holes 1 to 9 · all play at once · Normal"
std::string game_text(const RoundSetup& setup, const LoadedCourse* loaded) {
    const FormatInfo& format = formats()[static_cast<std::size_t>(setup.rules.format)];
    const std::size_t count = loaded != nullptr ? loaded->baked->holes.size() : 0;
    return fmt::format("{}{} · {} · {} · {}", format.title, setup.rules.net ? ", net" : "",
                       !setup.holes.empty() ? holes_text(setup.holes)
                       : count == 0         ? "all holes"
                       : count == 1         ? "1 hole"
                                            : fmt::format("all {} holes", count),
                       setup.rules.ready_golf && !format.is_match ? "all at once" : "in turn",
                       difficulty_names[static_cast<std::size_t>(setup.rules.difficulty)]);
}

Requests tee_off(RoundGuest& host) {
    const auto start = quietly([&host] { host.order({HostOrder::Kind::start}); });
    if (host.lobby().seats.size() > host.welcome()->names.size()) {
        return start();
    }
    return {
        open_page({"Nobody else has joined",
                   "Once the round has begun, newcomers can only watch.",
                   {closing_item("Wait for them"), closing_item("Start without them", start)}})};
}

class LobbyScreen : public Screen {
public:
    LobbyScreen(const Context& context, Meeting meeting)
        : context_(context), meeting_(std::make_shared<Meeting>(std::move(meeting))) {}

    Requests start() override {
        const auto arrive = [this](Result<std::shared_ptr<Connection>> connection) -> Requests {
            try {
                visit_ = std::make_shared<Visit>(context_, *meeting_, connection.get());
            } catch (const Error& failure) {
                problem_ = failure.what();
                return {};
            }
            return meeting_->is_host ? Requests{log_event("hosting", "url", visit_->meeting().link)}
                                     : Requests{};
        };
        return {Connect{meeting_, {receiver_, arrive}}};
    }

    Requests update(const Input& input) override {
        seconds_ += tick_seconds;
        paused_ = input.paused;
        Requests requests = visit_ ? follow_host() : Requests{};
        if (problem().empty() && visit_ && visit_->guest().has_caught_up()) {
            return requests + Requests{context_.navigator->play_on(std::make_shared<SharedSession>(
                                  context_, fetcher_->loaded(), visit_))};
        }
        page_ = page();
        return requests + (paused_ ? Requests{} : menu_.update(page_, input));
    }

    [[nodiscard]] Frame draw(Vec2 viewport, double seconds_since_tick) const override {
        Frame frame;
        if (const LoadedCourse* course = loaded()) {
            frame = backdrop(*course, viewport, seconds_ + seconds_since_tick, context_.quality);
        }
        if (!paused_) {
            menu_.draw(page_, frame.overlay, viewport);
        }
        return frame;
    }

    [[nodiscard]] bool can_be_compact() const override { return true; }

private:
    [[nodiscard]] const LoadedCourse* loaded() const {
        return fetcher_ ? fetcher_->loaded().get() : nullptr;
    }

    [[nodiscard]] std::string problem() const {
        if (visit_ && visit_->guest().state() == GuestState::ended &&
            !visit_->guest().has_whole_round()) {
            return visit_->guest().problem();
        }
        return fetcher_ ? fetcher_->problem() : problem_;
    }

    Requests follow_host() {
        Requests requests = visit_->update(tick_seconds);
        RoundGuest& guest = visit_->guest();
        if (guest.welcome() && !fetcher_) {
            fetcher_.emplace(context_, guest, meeting_->plan ? meeting_->plan->loaded : nullptr);
            append(requests, fetcher_->start());
        }
        // A host with no window asks only that the seats be taken.
        if (loaded() != nullptr && !guest.is_ready() &&
            (meeting_->is_host || guest.welcome()->terms.starts_when_full)) {
            guest.set_ready(true);
        }
        constexpr int most_moves_a_tick = 8;
        for (int count = 0;
             count < most_moves_a_tick && guest.next_move() != nullptr && !guest.has_caught_up();
             ++count) {
            guest.play_next();
        }
        return requests + (fetcher_ ? fetcher_->update() : Requests{});
    }

    [[nodiscard]] MenuPage page() {
        const Widget leave =
            request_item(meeting_->is_host ? "Close the lobby" : "Leave", LeaveScreen{});
        if (!problem().empty()) {
            return problem_page();
        }
        if (!visit_ || !visit_->guest().welcome()) {
            const std::string why = visit_ ? visit_->guest().problem() : "";
            return {
                meeting_->is_host ? "Opening the lobby…" : "Joining…",
                meeting_->link + (why.empty() ? "" : "\n" + capitalised(why) + ". Trying again."),
                {leave}};
        }
        const RoundGuest& guest = visit_->guest();
        const RoundTerms& terms = guest.welcome()->terms;
        MenuPage lobby{terms.course.title,
                       fmt::format("{}\n{}\n{}", game_text(terms.setup, loaded()),
                                   visit_->link_text(), status()),
                       {first_item()}};
        // The host has come here by a run of Enters, and one more must not start the round.
        lobby.items.insert(meeting_->is_host ? lobby.items.begin() : lobby.items.end(),
                           visit_->copy_item());
        visit_->add_seats(lobby.items);
        lobby.items.push_back(leave);
        return lobby;
    }

    [[nodiscard]] MenuPage problem_page() const {
        MenuPage failure{meeting_->is_host ? "Cannot host" : "Cannot join",
                         capitalised(problem()) + '.'};
        const auto meet = [this](const Meeting& meeting) {
            return [this, meeting] { return Requests{context_.navigator->meet(meeting)}; };
        };
        if (!meeting_->is_host) {
            if (!meeting_->players.empty()) {
                failure.items.push_back(
                    button("Watch", {}, "Take no seat.", meet({meeting_->link})));
            }
            failure.items.push_back(
                button("Try again", {}, "With the same link.", meet(*meeting_)));
        }
        failure.items.push_back(request_item("Title screen", LeaveScreen{}));
        return failure;
    }

    [[nodiscard]] std::string status() const {
        const RoundGuest& guest = visit_->guest();
        const RoundTerms& terms = guest.welcome()->terms;
        const Lobby& lobby = guest.lobby();
        const auto taken = std::ssize(lobby.seats) -
                           std::ranges::count(lobby.seats, SeatState::free, &LobbySeat::state);
        const std::string watching =
            lobby.spectators > 0 ? fmt::format(" {} watching.", lobby.spectators) : "";
        if (guest.state() != GuestState::connected) {
            return "The host cannot be reached. Trying again…";
        }
        return fmt::format("{} of {} seats are taken.{}{}", taken, terms.seats, watching,
                           terms.starts_when_full ? " It starts when all are."
                           : meeting_->is_host    ? ""
                                                  : " The host starts the round.");
    }

    [[nodiscard]] Widget first_item() {
        RoundGuest& guest = visit_->guest();
        const auto nothing = [] { return Requests{}; };
        if (loaded() == nullptr) {
            const double share = guest.share_of_course();
            return {share < 1.0 ? "Getting the course from the host…" : "Laying out the course…",
                    nothing, share < 1.0 ? fmt::format("{:.0f}%", 100.0 * share) : ""};
        }
        if (guest.shared() != nullptr) {
            return {"Catching up with the round…", nothing};
        }
        if (meeting_->is_host) {
            return button("Tee off", {},
                          "Once everyone is ready. After that, newcomers can only watch.",
                          [&guest] { return tee_off(guest); });
        }
        if (meeting_->players.empty() || guest.welcome()->terms.starts_when_full) {
            return {"Waiting for the start…", nothing};
        }
        return dial("Ready", guest.is_ready() ? "Yes" : "Not yet",
                    quietly([&guest](int /*step*/) { guest.set_ready(!guest.is_ready()); }));
    }

    const Context& context_;
    std::shared_ptr<const Meeting> meeting_;
    std::shared_ptr<Visit> visit_;
    std::optional<CourseFetcher> fetcher_;
    std::string problem_;  ///< With connecting.
    MenuPage page_;
    Menu menu_;
    bool paused_ = false;
    double seconds_ = 0.0;
    Receiver receiver_;
};

}  // namespace

std::shared_ptr<Screen> make_lobby(const Context& context, Meeting meeting) {
    return std::make_shared<LobbyScreen>(context, std::move(meeting));
}

}  // namespace lipout
