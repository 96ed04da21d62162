#include <lipout/screens/setup/player_page.hpp>

#include <lipout/course/tees.hpp>
#include <lipout/play/handicap.hpp>
#include <lipout/screens/setup/golf_items.hpp>
#include <lipout/screens/setup/profile_pages.hpp>
#include <lipout/shell/labels.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace lipout {
namespace {

std::size_t set_of(const SetupDraft& draft, const Player& player) {
    return find_tee_set(*draft.loaded->baked, player.tees).value_or(0);
}

Widget who_item(SetupDraft& draft, std::size_t place) {
    const Player& player = draft.setup.players[place];
    std::vector<const Profile*> people;
    std::vector<std::string> names;
    for (const Profile& profile : draft.context.profiles.all) {
        if (profile.id == player.profile || !draft.is_playing(profile)) {
            people.push_back(&profile);
            names.push_back(profile.name);
        }
    }
    const auto guest = static_cast<int>(people.size());
    names.insert(names.end(), {"A guest", "The computer"});
    const auto own = std::ranges::find(people, draft.context.profiles.find(player.profile));
    const auto choose = [&draft, place, people, guest](int index) {
        if (index < guest) {
            draft.seat(place, *people[index]);
        } else if (index == guest) {
            draft.seat_guest(place);
        } else {
            draft.seat_computer(place, 10.0);
        }
    };
    return choice_item(
        "Who", names, player.computer ? guest + 1 : static_cast<int>(own - people.begin()), choose,
        player.profile || player.computer ? "" : "Nothing is kept of a guest's shots or rounds.");
}

Widget tees_item(SetupDraft& draft, std::size_t place, const Player& player) {
    const BakedCourse& course = *draft.loaded->baked;
    const std::size_t set = set_of(draft, player);
    std::vector<std::string> names;
    names.reserve(course.tee_sets.size());
    for (const TeeSet& tees : course.tee_sets) {
        names.push_back(capitalised(tees.name));
    }
    std::string detail =
        distance_figure(length_of(course, set), draft.context.settings.units).text();
    if (draft.rating) {
        const TeeRating tees = tee_rating(*draft.rating, course, set);
        detail += fmt::format(" · rating {:.1f} · slope {}", tees.rating, tees.slope);
        detail +=
            player.handicap
                ? " · course handicap " +
                      handicap_text(whole_handicap(course_handicap(*player.handicap, tees)), 0)
                : "";
    }
    Widget item = choice_item(
        "Tees", names, static_cast<int>(set),
        [&draft, place](int index) {
            draft.setup.players[place].tees = draft.loaded->baked->tee_sets[index].name;
        },
        detail);
    item.swatch = color_of(course.tee_sets[set]);
    return item;
}

}  // namespace

MenuPage player_page(SetupDraft& draft, std::size_t place) {
    std::vector<Player>& players = draft.setup.players;
    place = std::min(place, players.size() - 1);
    const Player player = draft.settled().players[place];
    MenuPage page{.title = player.name, .items = {who_item(draft, place)}};
    if (draft.loaded->baked->tee_sets.size() > 1) {
        page.items.push_back(tees_item(draft, place, player));
    }
    if (player.computer) {
        page.items.push_back(handicap_item(
            "Handicap", level_of(player), false,
            quietly([&draft, place](std::optional<double> index) {
                draft.seat_computer(place, index.value_or(0.0));
            }),
            "It has the length and the errors of such a golfer. +5 is a tour player."));
    } else if (player.profile) {
        page.items.push_back(
            request_item("Handicap and clubs…", open_profile(draft.context, *player.profile)));
        page.items.back().value = player.handicap ? handicap_text(*player.handicap) : "";
    } else {
        page.items.push_back(handicap_item("Handicap", player.handicap, true,
                                           quietly([&players, place](std::optional<double> index) {
                                               players[place].handicap = index;
                                           })));
        page.items.push_back(
            request_item("Name…", ask_for_name("The guest's name", player.name,
                                               [&players, place](const std::string& name) {
                                                   players[place].name = checked_name(name);
                                               })));
    }
    page.items.push_back(request_item(
        "Someone new…",
        ask_for_new_profile(
            draft.context, [&draft, place](const Profile& profile) { draft.seat(place, profile); }),
        "Makes a profile, which keeps their clubs, shots and rounds."));
    if (place > 0) {
        page.items.push_back(closing_item("Move up the order", quietly([&players, place] {
                                              std::swap(players[place], players[place - 1]);
                                          })));
    }
    if (players.size() > 1) {
        page.items.push_back(closing_item("Leave out", quietly([&players, place] {
                                              players.erase(players.begin() +
                                                            static_cast<std::ptrdiff_t>(place));
                                          })));
    }
    page.items.push_back(closing_item("Back"));
    return page;
}

std::string player_summary(const SetupDraft& draft, const Player& player) {
    if (!draft.is_golf()) {
        return player.computer ? "computer" : "";
    }
    return (player.handicap ? handicap_text(*player.handicap) + " · " : "") +
           draft.loaded->baked->tee_sets[set_of(draft, player)].name + " tees";
}

}  // namespace lipout
