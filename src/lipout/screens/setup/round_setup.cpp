#include <lipout/screens/setup/round_setup.hpp>

#include <lipout/context/navigator.hpp>
#include <lipout/context/together_pages.hpp>
#include <lipout/play/format.hpp>
#include <lipout/play/handicap.hpp>
#include <lipout/screens/setup/conditions_page.hpp>
#include <lipout/screens/setup/local_rules.hpp>
#include <lipout/screens/setup/player_page.hpp>
#include <lipout/shell/labels.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <memory>
#include <numeric>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace lipout {
namespace {

Widget holes_item(const BakedCourse& course, RoundSetup& setup) {
    const int count = static_cast<int>(course.holes.size());
    std::vector<std::string> names{count == 1 ? "The one" : fmt::format("All {}", count)};
    std::vector<std::vector<int>> sets{{}};
    for (const int size : {9, 3}) {
        for (int first = 0; count > size && first + size <= count; first += size) {
            names.push_back(fmt::format("{} to {}", course.holes[first].number,
                                        course.holes[first + size - 1].number));
            sets.emplace_back(size);
            std::iota(sets.back().begin(), sets.back().end(), first);
        }
    }
    for (int index = 0; count > 1 && index < count; ++index) {
        names.push_back(
            fmt::format("Hole {}, par {}", course.holes[index].number, course.holes[index].par));
        sets.push_back({index});
    }
    const auto present = std::find(sets.begin(), sets.end(), setup.holes) - sets.begin();
    return choice_item(
        "Holes", names, static_cast<int>(present % std::ssize(sets)),
        [&setup, sets](int index) { setup.holes = sets[index]; },
        setup.holes.size() == 1 ? course.holes[setup.holes.front()].name : "");
}

Widget difficulty_item(Difficulty& difficulty) {
    static constexpr std::array details{
        "The preview allows for wind and break, and the meter forgives much.",
        "A preview in calm air, and a slope grid on the green.",
        "Little help, and a meter that forgives little. The ball is the same."};
    static_assert(details.size() == difficulty_names.size());
    std::vector<std::string> names(difficulty_names.size());
    std::ranges::transform(difficulty_names, names.begin(), capitalised);
    const int present = static_cast<int>(difficulty);
    return choice_item(
        "Difficulty", names, present,
        [&difficulty](int index) { difficulty = static_cast<Difficulty>(index); },
        details[present]);
}

void add_game_items(std::vector<Widget>& items, SetupDraft& draft) {
    Rules& rules = draft.setup.rules;
    const std::vector<std::string_view> titles = format_names(&FormatInfo::title);
    const FormatInfo& format = formats()[static_cast<int>(rules.format)];
    items.push_back(choice_item(
        "Game", {titles.begin(), titles.end()}, static_cast<int>(rules.format),
        [&rules](int index) { rules.format = static_cast<Format>(index); },
        std::string(format.summary)));
    if (format.balls == BallPlay::scramble) {
        items.push_back(choice_item(
            "Teams of", {"Two", "Three", "Four"}, rules.team_size.value_or(2) - 2,
            [&rules](int index) { rules.team_size = index + 2; },
            "Players who do not divide so are shared out, and nobody plays alone."));
    }
    if (draft.is_golf() && format.is_scored) {
        items.push_back(choice_item(
            "Scoring", {"Gross", "Net"}, rules.net ? 1 : 0,
            [&rules](int index) { rules.net = index == 1; },
            "Net gives each player strokes by their handicap and their tees."));
    }
    items.push_back(holes_item(*draft.loaded->baked, draft.setup));
}

void add_player_items(std::vector<Widget>& items, SetupDraft& draft) {
    const RoundSetup setup = draft.settled();
    for (std::size_t place = 0; place < setup.players.size(); ++place) {
        const Player& player = setup.players[place];
        const bool has_teams = format_of(setup).side_size > 1;
        const std::string team =
            has_teams ? fmt::format("Team {}: ", 1 + side_index(setup, static_cast<int>(place)))
                      : "";
        items.push_back(request_item(team + player.name + "…", open_menu([&draft, place] {
                                         return player_page(draft, place);
                                     }),
                                     "Who plays here, and from which tees."));
        items.back().value = player_summary(draft, player);
    }
    if (setup.players.size() < max_players) {
        items.push_back(button("Add a player", {},
                               "Up to 16 at this computer: profiles, guests or the computer.",
                               quietly([&draft] { draft.add_player(); })));
    }
}

/// The first page, and the wait for the course's rating.
class RoundSetupPage {
public:
    RoundSetupPage(const Context& context, LoadedCoursePtr loaded, bool to_host)
        : draft_(context, std::move(loaded)), is_to_host_(to_host) {}

    MenuPage page() {
        const Units units = draft_.context.settings.units;
        MenuPage page{.title = draft_.loaded->title(),
                      .items = {{is_to_host_ ? "Host it…" : "Tee off", [this] { return tee_off(); },
                                 is_waiting_ ? "rating the course…" : ""}}};
        add_game_items(page.items, draft_);
        add_player_items(page.items, draft_);
        if (draft_.is_golf()) {
            page.items.push_back(request_item(
                "Conditions…", open_menu([this, units] {
                    return conditions_page(draft_.setup.conditions, *draft_.loaded->baked, units);
                }),
                "The wind, the greens, the ground, the air and the pins."));
            page.items.back().value = conditions_summary(draft_.setup.conditions, units);
        }
        page.items.push_back(difficulty_item(draft_.setup.rules.difficulty));
        page.items.push_back(
            request_item("Local rules…", open_menu([this, units] {
                             return local_rules_page(draft_.setup.rules, draft_.is_golf(), units);
                         }),
                         "Mulligans, gimmes, auto-putt, picking up and lie effects."));
        page.items.back().value = local_rules_summary(draft_.setup.rules);
        page.items.push_back(closing_item("Back"));
        return page;
    }

    /// Each tick that the page is on top.
    std::optional<Requests> listen(const Input& input) {
        if (!std::exchange(has_asked_, true) && draft_.is_golf()) {
            return Requests{RateCourse{draft_.loaded->baked,
                                       {draft_.receiver, quietly([this](RatingPtr rating) {
                                            draft_.rating = std::move(rating);
                                        })}}};
        }
        if (goes_back(input) && draft_.setup != as_opened_) {
            return Requests{remembering(), ClosePanel{}};
        }
        is_waiting_ = is_waiting_ && steps_down(input) == 0;
        return is_waiting_ && draft_.rating ? std::optional(tee_off()) : std::nullopt;
    }

private:
    [[nodiscard]] Request remembering() const {
        return ChangeProfiles{
            [last = draft_.setup](Profiles& profiles) { profiles.last_setup = last; }};
    }

    Requests tee_off() {
        RoundSetup setup = draft_.settled();
        is_waiting_ = false;
        if (!is_to_host_) {
            check_sides(setup, "Tee off");
        }
        // Guests bring handicaps of their own.
        const bool is_rated = is_to_host_ ? setup.rules.net && draft_.is_golf()
                                          : needs_rating(setup, *draft_.loaded->baked);
        if (is_rated && !draft_.rating) {
            is_waiting_ = true;
            return {};
        }

        setup.conditions = draft_.is_golf() ? setup.conditions : PlayingConditions{};
        if (is_to_host_) {
            return {remembering(),
                    open_hosting_page(draft_.context,
                                      {draft_.loaded, std::move(setup), draft_.rating})};
        }
        return {remembering(), new_round(draft_.context, *draft_.loaded, std::move(setup),
                                         Arrival::fly_by, draft_.rating)};
    }

    SetupDraft draft_;
    bool is_to_host_;
    RoundSetup as_opened_ = draft_.setup;
    bool has_asked_ = false;
    bool is_waiting_ = false;
};

}  // namespace

Request open_round_setup(const Context& context, LoadedCoursePtr loaded, bool to_host) {
    const auto setup = std::make_shared<RoundSetupPage>(context, std::move(loaded), to_host);
    return open_menu([setup] { return setup->page(); },
                     [setup](const Input& input) { return setup->listen(input); });
}

}  // namespace lipout
