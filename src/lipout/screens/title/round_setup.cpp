#include <lipout/screens/title/round_setup.hpp>

#include <lipout/context/navigator.hpp>
#include <lipout/play/format.hpp>
#include <lipout/shell/labels.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lipout {
namespace {

Widget holes_item(const BakedCourse& course, RoundSetup& setup) {
    const int count = static_cast<int>(course.holes.size());
    std::vector<std::string> names{count == 1 ? "The one" : fmt::format("All {}", count)};
    std::vector<std::vector<int>> sets{{}};
    for (int first = 0; count > 9 && first + 9 <= count; first += 9) {
        names.push_back(
            fmt::format("{} to {}", course.holes[first].number, course.holes[first + 8].number));
        sets.emplace_back(9);
        std::iota(sets.back().begin(), sets.back().end(), first);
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

void name_players(std::vector<Player>& players) {
    for (std::size_t index = 0; index < players.size(); ++index) {
        Player& player = players[index];
        player.name =
            player.computer
                ? fmt::format("{} bot {}",
                              capitalised(skill_names[static_cast<int>(*player.computer)]),
                              index + 1)
            : players.size() == 1 ? "Player"
                                  : fmt::format("Player {}", index + 1);
    }
}

void add_player_items(std::vector<Widget>& items, std::vector<Player>& players) {
    items.push_back(choice_item(
        "Players", {"1", "2", "3", "4"}, static_cast<int>(players.size()) - 1,
        [&players](int index) {
            players.resize(index + 1);
            name_players(players);
        },
        "All at this keyboard; any of them may be the computer."));
    for (std::size_t place = 0; place < players.size(); ++place) {
        const std::optional<Skill> skill = players[place].computer;
        items.push_back(choice_item(
            fmt::format("    Player {}", place + 1),
            {"A person", "Computer, tour", "Computer, scratch", "Computer, bogey"},
            skill ? static_cast<int>(*skill) + 1 : 0, [&players, place](int index) {
                players[place].computer =
                    index == 0 ? std::nullopt : std::optional(static_cast<Skill>(index - 1));
                name_players(players);
            }));
    }
}

}  // namespace

MenuPage round_setup_page(const Context& context, const LoadedCoursePtr& loaded,
                          RoundSetup& setup) {
    const std::vector<std::string_view> titles = format_names(&FormatInfo::title);
    static constexpr std::array gimmes{0.0, 2.0 * unit::foot, 4.0 * unit::foot};
    Rules& rules = setup.rules;
    MenuPage page{.title = loaded->title()};
    page.items = {
        {"Tee off",
         [&context, loaded, &setup] {
             return Requests{new_round(context, *loaded, setup, Arrival::fly_by)};
         }},
        choice_item(
            "Game", {titles.begin(), titles.end()}, static_cast<int>(rules.format),
            [&rules](int index) { rules.format = static_cast<Format>(index); },
            std::string(formats()[static_cast<int>(rules.format)].summary)),
        holes_item(*loaded->baked, setup),
        difficulty_item(rules.difficulty),
    };
    add_player_items(page.items, setup.players);
    const auto within = [&](double metres) {
        return "Within " + distance_figure(metres, context.settings.units).text();
    };
    page.items.push_back(choice_item(
        "Gimmes", {"None", within(gimmes[1]), within(gimmes[2])},
        static_cast<int>(std::lround(rules.gimme / gimmes[1])),
        [&rules](int index) { rules.gimme = gimmes[index]; },
        "A short putt is counted without being played."));
    page.items.push_back(choice_item(
        "Pick up", {"Never", "At the limit"}, rules.pick_up ? 1 : 0,
        [&rules](int index) { rules.pick_up = index == 1; },
        "A hole ends at twice its par, or at 7 in mini-golf."));
    page.items.push_back(closing_item("Back"));
    return page;
}

}  // namespace lipout
