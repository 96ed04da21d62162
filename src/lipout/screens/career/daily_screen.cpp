#include <lipout/screens/career/daily_screen.hpp>

#include <lipout/career/daily.hpp>
#include <lipout/context/season_tables.hpp>
#include <lipout/play/score.hpp>
#include <lipout/screens/career/career_hub.hpp>
#include <lipout/shell/labels.hpp>
#include <lipout/text/strings.hpp>

#include <fmt/core.h>

#include <numeric>
#include <optional>
#include <utility>

namespace lipout {
namespace {

std::optional<int> today_of(const Context& context) {
    return day_number(context.today.value_or(""));
}

std::string card_to_par(const ContestCard& card) {
    return to_par_text(strokes_over_par(card.strokes, card.pars));
}

/// "-1", "par".
std::string target_words(int day) {
    const int target = daily_target(daily_fixture(day));
    return target == 0 ? "par" : to_par_text(target);
}

ScoreTable streak_table(const CareerRecord& career, const std::string& date) {
    constexpr std::size_t most_rows = 14;
    const Streak streak = streak_of(career, day_number(date).value_or(0));
    ScoreTable table{"Streak: " + count_text(streak.present, "day"),
                     streak.longest == 0 ? "Finish a round each day to build one."
                                         : "Your longest is " + count_text(streak.longest, "day")};
    for (auto record = career.days.rbegin();
         record != career.days.rend() && table.rows.size() < most_rows; ++record) {
        const ContestCard& card = record->card;
        const int day = day_number(record->date).value_or(0);
        table.headings = {"Holes", "Strokes", "Target", "To par"};
        table.rows.push_back(
            {"",
             day_text(day) + " · " + capitalised(daily_fixture(day).course),
             {card.is_complete() ? std::to_string(card.pars.size())
                                 : fmt::format("{} of {}", card.strokes.size(), card.pars.size()),
              std::to_string(std::accumulate(card.strokes.begin(), card.strokes.end(), 0)),
              to_par_text(daily_target(daily_fixture(day))), card_to_par(card)},
             record->date == date});
    }
    return table;
}

Request enter_day(int profile, const std::string& date, const ContestCard& card) {
    return change_career(profile,
                         [date, card](CareerRecord& career) { enter_daily(career, date, card); });
}

class DailyScreen : public CareerHub {
public:
    DailyScreen(const Context& context, int profile, std::shared_ptr<CourseCache> courses)
        : CareerHub(context, profile, std::move(courses)) {}

private:
    Requests prepare() override {
        const std::optional<int> today = today_of(context());
        if (!today) {
            return {};
        }
        const Fixture fixture = daily_fixture(*today);
        const Requests opening = show_course(fixture.course);
        return courses()->find(fixture.course) && std::exchange(tees_off_, false) ? play(fixture)
                                                                                  : opening;
    }

    Requests play(const Fixture& fixture);

    MenuPage page() override {
        MenuPage page{"Round of the day"};
        const std::optional<int> today = today_of(context());
        if (!today) {
            page.text = "The date is not known.";
            return page;
        }
        const Fixture fixture = daily_fixture(*today);
        page.text = fmt::format("{}\n{}", day_text(*today), fixture_text(fixture));
        if (const std::optional<double> wind = fixture.conditions.wind_speed) {
            page.text += fmt::format("\nWind {}, greens at {:.0f}",
                                     speed_figure(*wind, context().settings.units).text(),
                                     fixture.conditions.stimp);
        }
        page.text += fmt::format("\nTarget: {} or better", target_words(*today));
        const ContestCard* card = daily_card(profile().career, *context().today);
        if (card != nullptr && card->is_complete()) {
            page.text += fmt::format("\n\nYou scored {}. Tomorrow: {}.", card_to_par(*card),
                                     fixture_text(daily_fixture(*today + 1)));
            return page;
        }
        page.items.push_back(
            {.label = card != nullptr ? "Continue your round" : "Tee off",
             .choose = quietly([this] { tees_off_ = true; }),
             .value = tees_off_ ? "opening…" : "",
             .detail = "One attempt. Everyone has the same holes, pins and wind today."});
        return page;
    }

    [[nodiscard]] ScoreTable table() const override {
        return streak_table(profile().career, context().today.value_or(""));
    }

    bool tees_off_ = false;  ///< As soon as the course is open.
};

class DailyContest : public Contest {
public:
    DailyContest(const Context& context, int profile, DailyRecord record,
                 std::shared_ptr<CourseCache> courses)
        : context_(context),
          profile_(profile),
          record_(std::move(record)),
          courses_(std::move(courses)) {}

    [[nodiscard]] std::string name() const override { return "Round of the day"; }

    [[nodiscard]] std::optional<ContestResult> result() const override {
        const ContestCard& card = record_.card;
        const int spare =
            daily_target(daily_fixture(day())) - strokes_over_par(card.strokes, card.pars);
        const Profile* profile = context_.profiles.find(profile_);
        CareerRecord career = profile != nullptr ? profile->career : CareerRecord{};
        enter_daily(career, record_.date, card);
        return ContestResult{spare > 0    ? "Target beaten!"
                             : spare == 0 ? "Target met!"
                                          : "Missed by " + stroke_count_text(-spare),
                             fmt::format("{}, {}\nYou scored {}. The target was {}.", name(),
                                         day_text(day()), card_to_par(card), target_words(day())),
                             {spare >= 0 ? Award::Kind::target : Award::Kind::none},
                             streak_table(career, record_.date)};
    }

    [[nodiscard]] Board board(const Round& shown) const override {
        const ContestCard card = card_of(shown);
        return {
            .lines = {{name(), "", BoardLine::Kind::heading},
                      {"Target", to_par_text(daily_target(daily_fixture(day())))},
                      {fmt::format("Thru {} of {}", card.strokes.size(), card.pars.size()),
                       card_to_par(card), BoardLine::Kind::own}},
            .summary = fmt::format("Round of the day, {}: {}", day_text(day()), card_to_par(card))};
    }

    [[nodiscard]] std::vector<Widget> menu_items(const Round& /*shown*/) override { return {}; }

    [[nodiscard]] Widget way_back() const override {
        return final_item("Your streak", [this] {
            return Requests{
                EnterScreen{std::make_shared<DailyScreen>(context_, profile_, courses_)}};
        });
    }

    Requests keep(const Round& round, const std::string& file) override {
        const ContestCard card = card_of(round, file);
        if (std::exchange(record_.card, card) == card || !card.has_begun()) {
            return {};
        }
        return {enter_day(profile_, record_.date, card)};
    }

private:
    [[nodiscard]] int day() const { return day_number(record_.date).value_or(0); }

    const Context& context_;
    int profile_;
    DailyRecord record_;
    std::shared_ptr<CourseCache> courses_;
};

Requests DailyScreen::play(const Fixture& fixture) {
    const std::string date = context().today.value_or("");
    const ContestCard* begun = daily_card(profile().career, date);
    const DailyRecord record{date, begun != nullptr ? *begun : ContestCard{}};
    ContestCard retired = record.card;
    retire(retired);
    return tee_off(fixture, record.card,
                   std::make_shared<DailyContest>(context(), profile().id, record, courses()),
                   enter_day(profile().id, date, retired));
}

}  // namespace

std::shared_ptr<Screen> make_daily_screen(const Context& context) {
    return std::make_shared<DailyScreen>(context, context.profiles.active().id, nullptr);
}

std::string daily_status(const Context& context) {
    const ContestCard* card =
        daily_card(context.profiles.active().career, context.today.value_or(""));
    return card == nullptr ? "new" : card->is_complete() ? card_to_par(*card) : "in play";
}

std::shared_ptr<Contest> daily_contest_of(const Context& context, const Round& round,
                                          const std::string& file) {
    const Profile* profile = context.profiles.find(round.setup.players.front().profile);
    if (profile == nullptr) {
        return nullptr;
    }
    for (const DailyRecord& record : profile->career.days) {
        if (record.card.file == file && !record.card.is_complete() &&
            daily_fixture(day_number(record.date).value_or(0)).seed == round.setup.seed) {
            return std::make_shared<DailyContest>(context, profile->id, record, nullptr);
        }
    }
    return nullptr;
}

}  // namespace lipout
