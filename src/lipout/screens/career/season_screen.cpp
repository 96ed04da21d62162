#include <lipout/screens/career/season_screen.hpp>

#include <lipout/career/season.hpp>
#include <lipout/career/tour.hpp>
#include <lipout/context/loaded_course.hpp>
#include <lipout/context/season_tables.hpp>
#include <lipout/context/setting_items.hpp>
#include <lipout/play/score.hpp>
#include <lipout/presenter/result_panel.hpp>
#include <lipout/screens/career/career_hub.hpp>
#include <lipout/shell/labels.hpp>

#include <fmt/core.h>

#include <cstdint>
#include <functional>
#include <optional>
#include <utility>

namespace lipout {
namespace {

/// Does nothing if another game has gone on to a new season.
Request change_season(const Profile& profile, std::function<void(Season&)> change) {
    return change_career(profile.id, [seed = profile.career.season->seed,
                                      change = std::move(change)](CareerRecord& career) {
        if (career.season && career.season->seed == seed) {
            change(*career.season);
        }
    });
}

Request change_event_card(const Profile& profile, int round,
                          std::function<void(ContestCard&)> change) {
    return change_season(profile, [round, change = std::move(change)](Season& season) {
        if (round < std::ssize(season.rounds)) {
            change(season.rounds[round].own);
        }
    });
}

/// "2 of 4".
std::string place_in_event(int round) {
    const int event = event_of_round(round);
    return fmt::format("{} of {}", round - first_round_of(event) + 1,
                       tour_events()[event].rounds.size());
}

class SeasonScreen : public CareerHub {
public:
    /// It opens on the leaderboard of `event`, or else on what is most in play. If it
    /// `goes_on`, it only leads to the event's next hole.
    SeasonScreen(const Context& context, int profile, std::shared_ptr<CourseCache> courses,
                 std::optional<int> event, bool goes_on = false)
        : CareerHub(context, profile, std::move(courses)),
          event_(event),
          tees_off_(goes_on),
          goes_on_(goes_on) {}

    Requests start() override {
        if (!profile().career.season) {
            event_ = 0;
            return {next_season()};
        }
        if (event_) {
            awaits_end_ = true;
            return {};
        }
        if (const std::optional<int> round = next_round(season())) {
            const int event = event_of_round(*round);
            const bool is_topical = event == 0 || leaderboard(season(), event).holes > 0;
            event_ = is_topical ? std::optional(event) : std::nullopt;
        }
        return {};
    }

private:
    [[nodiscard]] const Season& season() const { return *profile().career.season; }

    [[nodiscard]] Request next_season() const {
        return change_career(profile().id, [seed = context().seed](CareerRecord& career) {
            begin_season(career, seed);
        });
    }

    Requests prepare() override {
        const std::optional<int> round = next_round(season());
        const Fixture fixture = season_fixture(season(), round.value_or(0));
        Requests opening = show_course(fixture.course);
        const LoadedCoursePtr loaded = courses()->find(fixture.course);
        awaits_end_ = awaits_end_ || round;
        if (!round && std::exchange(awaits_end_, false)) {
            event_.reset();
            return opening + show_result(season_result(profile()), {closing_item("Go on")});
        }
        if (!round || !loaded) {
            return opening;
        }
        if (*round == std::ssize(season().rounds)) {
            return std::exchange(field_asked_, round) == round ? Requests{}
                                                               : send_out_field(*round, loaded);
        }
        return std::exchange(tees_off_, false) ? play(*round) : Requests{};
    }

    Requests send_out_field(int round, const LoadedCoursePtr& loaded) {
        const auto work = [now = season(), round, course = loaded->baked] {
            return play_field(now, round, *course);
        };
        const auto enter = [this, round](const SeasonRound& played) {
            return Requests{change_season(
                profile(), [round, played](Season& own) { enter_field(own, round, played); })};
        };
        return {compute(playing_, work, enter)};
    }

    Requests play(int round);

    [[nodiscard]] std::string interlude() const override {
        const std::optional<int> round = goes_on_ ? next_round(season()) : std::nullopt;
        if (!round) {
            return "";
        }
        const int event = event_of_round(*round);
        return fmt::format("{}: hole {} · {} so far", tour_events()[event].name,
                           place_in_event(*round),
                           to_par_text(leaderboard(season(), event).own().over_par));
    }

    [[nodiscard]] Widget difficulty_row() const {
        Widget row = difficulty_setting(
            context(), "It changes your help and your meter, never the ball or the field.");
        const std::optional<int> round = next_round(season());
        const int first = round ? first_round_of(event_of_round(*round)) : 0;
        if (round && first < std::ssize(season().rounds) &&
            season().rounds[first].own.has_begun()) {
            return {.label = row.label,
                    .choose = [] { return Requests{Notice{"Finish this event first"}}; },
                    .value = row.value,
                    .detail = "It can be changed here between events."};
        }
        return row;
    }

    [[nodiscard]] Widget play_item() {
        const std::optional<int> round = next_round(season());
        if (!round) {
            return button("Start the next season", {}, "", [this] {
                event_ = 0;
                field_asked_.reset();
                return Requests{next_season()};
            });
        }
        if (!plays_in_round(season(), *round, 0)) {
            return button("The field is finishing…", {}, "", [] { return Requests{}; });
        }
        const int event = event_of_round(*round);
        const TourEvent& info = tour_events()[event];
        const Fixture fixture = season_fixture(season(), *round);
        const bool has_begun =
            *round < std::ssize(season().rounds) && season().rounds[*round].own.has_begun();
        const std::string which =
            info.rounds.size() == 1
                ? ""
                : (info.goes_straight_on ? ", hole " : ", round ") + place_in_event(*round);
        return {.label = has_begun ? "Continue your round" : "Tee off",
                .choose = quietly([this] { tees_off_ = true; }),
                .value = tees_off_ ? "opening…" : "",
                .detail = fmt::format("{}{}. {}, from the {} tees.", info.name, which,
                                      fixture_text(fixture), fixture.tees)};
    }

    [[nodiscard]] Widget table_item(std::string label, std::string value, std::string detail,
                                    std::optional<int> event, bool shows_past = false) {
        return {.label = std::move(label),
                .choose = quietly([this, event, shows_past] {
                    event_ = event;
                    shows_past_ = shows_past;
                }),
                .value = std::move(value),
                .detail = std::move(detail)};
    }

    MenuPage page() override {
        MenuPage page{
            std::string(tiers()[season().tier].name), season_summary(profile()), {play_item()}};
        const SeasonStanding own = own_standing(season());
        page.items.push_back(table_item("Standings",
                                        own.events.empty() ? "" : placing_words(own.placing),
                                        "The points of the season.", std::nullopt));
        for (int event = 0; event < std::ssize(tour_events()); ++event) {
            const TourEvent& info = tour_events()[event];
            const Leaderboard board = leaderboard(season(), event);
            const std::string value = board.own().is_cut ? "cut"
                                      : board.is_final   ? placing_words(board.own().placing)
                                      : event != std::ssize(own.events) ? ""
                                      : board.holes > 0                 ? "in play"
                                                                        : "next";
            page.items.push_back(table_item(fmt::format("{}  {}", event + 1, info.name), value,
                                            std::string(info.summary), event));
        }
        if (!profile().career.past_seasons.empty()) {
            page.items.push_back(table_item("Past seasons", "", "", std::nullopt, true));
        }
        page.items.push_back(difficulty_row());
        return page;
    }

    [[nodiscard]] ScoreTable table() const override {
        return event_        ? event_table(profile(), *event_, leaderboard(season(), *event_))
               : shows_past_ ? past_seasons_table(profile())
                             : standings_table(profile());
    }

    std::optional<int> event_;  ///< Whose leaderboard is shown.
    bool shows_past_ = false;   ///< With no event: in place of the standings.
    bool tees_off_ = false;     ///< As soon as the field has played.
    bool goes_on_ = false;
    bool awaits_end_ = false;  ///< Of the season, whose result is shown once.
    std::optional<int> field_asked_;
    Receiver playing_;
};

/// One round of an event. It keeps its own copy of the season, in step with the profile's.
class EventContest : public Contest {
public:
    EventContest(const Context& context, const Profile& profile, int round,
                 std::shared_ptr<CourseCache> courses)
        : context_(context),
          profile_{.id = profile.id,
                   .name = profile.name,
                   .handicap = index_of(profile),
                   .career = {profile.career.season}},
          round_(round),
          event_(event_of_round(round)),
          courses_(std::move(courses)) {}

    [[nodiscard]] std::string name() const override {
        return std::string(tour_events()[event_].name);
    }

    [[nodiscard]] Board board(const Round& shown) const override {
        Board board = event_board(profile_, event_, as_far_as(shown));
        if (tour_events()[event_].goes_straight_on) {
            board.title = fmt::format("Hole {} · Par {}", place_in_event(round_), shown.hole().par);
        }
        return board;
    }

    [[nodiscard]] std::optional<Request> way_on() const override {
        if (!has_next_hole()) {
            return std::nullopt;
        }
        return EnterScreen{
            std::make_shared<SeasonScreen>(context_, profile_.id, courses_, event_, true)};
    }

    [[nodiscard]] std::optional<ContestResult> result() const override {
        const Leaderboard board = leaderboard(*profile_.career.season, event_);
        return board.is_final && !board.own().is_cut
                   ? std::optional(event_result(profile_, event_, board))
                   : std::nullopt;
    }

    /// Opens the next hole's course meanwhile, so that nobody waits for it.
    Requests watch(const Round& /*shown*/, bool /*is_ready*/, const Send& /*send*/) override {
        return has_next_hole() && courses_
                   ? courses_->open(season_fixture(*profile_.career.season, round_ + 1).course)
                   : Requests{};
    }

    [[nodiscard]] std::vector<Widget> menu_items(const Round& shown) override {
        return {request_item("Leaderboard",
                             open_score_table(event_table(profile_, event_, as_far_as(shown))))};
    }

    [[nodiscard]] Widget way_back() const override {
        return final_item("Back to the season", [this] {
            return Requests{EnterScreen{
                std::make_shared<SeasonScreen>(context_, profile_.id, courses_, event_)}};
        });
    }

    Requests keep(const Round& round, const std::string& file) override {
        ContestCard& card = profile_.career.season->rounds[round_].own;
        const ContestCard before = card;
        enter_scores(card, card_of(round, file));
        if (card == before) {
            return {};
        }
        return {change_event_card(profile_, round_,
                                  [card](ContestCard& kept) { enter_scores(kept, card); })};
    }

private:
    [[nodiscard]] bool has_next_hole() const {
        return tour_events()[event_].goes_straight_on && round_ + 1 < first_round_of(event_ + 1);
    }

    [[nodiscard]] Leaderboard as_far_as(const Round& shown) const {
        const Season& season = *profile_.career.season;
        std::size_t holes = card_of(shown).strokes.size();
        for (int earlier = first_round_of(event_); earlier < round_; ++earlier) {
            holes += season.rounds[earlier].own.pars.size();
        }
        return leaderboard(season, event_, static_cast<int>(holes));
    }

    const Context& context_;
    Profile profile_;
    int round_;
    int event_;
    std::shared_ptr<CourseCache> courses_;
};

Requests SeasonScreen::play(int round) {
    return tee_off(season_fixture(season(), round), season().rounds[round].own,
                   std::make_shared<EventContest>(context(), profile(), round, courses()),
                   change_event_card(profile(), round, retire));
}

}  // namespace

std::shared_ptr<Screen> make_season_screen(const Context& context) {
    return std::make_shared<SeasonScreen>(context, context.profiles.active().id, nullptr,
                                          std::nullopt);
}

std::string season_status(const Context& context) {
    const std::optional<Season>& season = context.profiles.active().career.season;
    return season ? std::string(tiers()[season->tier].name) : "";
}

std::shared_ptr<Contest> event_contest_of(const Context& context, const Round& round,
                                          const std::string& file) {
    const Profile* profile = context.profiles.find(round.setup.players.front().profile);
    if (profile == nullptr || !profile->career.season) {
        return nullptr;
    }
    const Season& season = *profile->career.season;
    const std::optional<int> index = next_round(season);
    if (!index || *index == std::ssize(season.rounds) || season.rounds[*index].own.file != file ||
        season_fixture(season, *index).seed != round.setup.seed) {
        return nullptr;
    }
    return std::make_shared<EventContest>(context, *profile, *index, nullptr);
}

}  // namespace lipout
