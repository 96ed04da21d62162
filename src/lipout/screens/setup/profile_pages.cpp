#include <lipout/screens/setup/profile_pages.hpp>

#include <lipout/context/navigator.hpp>
#include <lipout/context/profile_store.hpp>
#include <lipout/play/handicap.hpp>
#include <lipout/screens/setup/bag_page.hpp>
#include <lipout/screens/setup/golf_items.hpp>
#include <lipout/shell/labels.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace lipout {
namespace {

/// `id` is that of the profile that may already have it.
std::string free_name(const Context& context, const std::string& typed, std::optional<int> id) {
    std::string name = checked_name(typed);
    if (const Profile* holder = context.profiles.named(name);
        holder != nullptr && holder->id != id) {
        fail("Name", "there is already a player called {}", holder->name);
    }
    return name;
}

/// A row that goes round `names`, and sets the profile by the place among them.
Widget profile_choice(int id, std::string label, const std::vector<std::string>& names,
                      std::ptrdiff_t place, const std::function<void(Profile&, int)>& set,
                      std::string detail = "") {
    const auto count = static_cast<int>(names.size());
    const auto turn = [=](int step) {
        return Requests{change_profile(
            id, [set, next = cycled(static_cast<int>(place), step, count)](Profile& profile) {
                set(profile, next);
            })};
    };
    return dial(std::move(label), names[place % count], turn, std::move(detail));
}

Widget ball_item(const Profile& profile, std::string label, double Profile::*scale) {
    const auto turn = [id = profile.id, scale, now = profile.*scale](int step) {
        const double next = std::clamp(std::round(100.0 * now + step) / 100.0, 0.5, 1.5);
        return Requests{change_profile(id, [=](Profile& own) { own.*scale = next; })};
    };
    return dial(
        std::move(label), fmt::format("{:.3g}", profile.*scale), turn,
        "1 is a tour ball. The command lipout calibrate fits it to an export of your shots.");
}

std::vector<Widget> look_items(const Context& context, const Profile& profile) {
    std::vector<std::string> colors(ball_color_names.size());
    std::ranges::transform(ball_color_names, colors.begin(), capitalised);
    const auto rename = [&context, id = profile.id](const std::string& typed) {
        return Requests{change_profile(
            id, [name = free_name(context, typed, id)](Profile& own) { own.name = name; })};
    };
    std::vector items{
        request_item("Name…",
                     ask_for_text("The player's name", "Type a name.", profile.name, rename)),
        profile_choice(
            profile.id, "Colour", colors,
            std::ranges::find(ball_colors, profile.color) - ball_colors.begin(),
            [](Profile& own, int place) { own.color = ball_colors[place]; }, "Of their ball."),
        profile_choice(profile.id, "Plays", {"Right-handed", "Left-handed"},
                       context.is_left_handed(profile.id) ? 1 : 0,
                       [](Profile& own, int place) { own.left_handed = place == 1; })};
    items[1].swatch = profile.color;
    return items;
}

std::vector<Widget> game_items(const Context& context, const Profile& profile) {
    static constexpr std::array<std::string_view, 4> tees{"", "back", "middle", "forward"};
    const int id = profile.id;
    // A handicap that is typed is the one that they mean to play off.
    const auto set_handicap = [id, overrules = index_of(profile) !=
                                               profile.handicap](std::optional<double> index) {
        return Requests{change_profile(id, [=](Profile& own) {
            own.handicap = index;
            own.follows_rounds = !index || (own.follows_rounds && !overrules);
        })};
    };
    return {handicap_item(
                "Handicap index", index_of(profile), true, set_handicap,
                "Choose it to type it. It sets your strokes, and what the caddie expects of you."),
            profile_choice(
                id, "Follows rounds", {"No", "Yes"}, profile.follows_rounds ? 1 : 0,
                [](Profile& own, int place) { own.follows_rounds = place == 1; },
                "From the third round of nine holes or more. It is an estimate, and not official."),
            profile_choice(id, "Usual tees", {"The course's own", "Back", "Middle", "Forward"},
                           std::ranges::find(tees, profile.tees) - tees.begin(),
                           [](Profile& own, int place) { own.tees = tees[place]; }),
            request_item("Clubs…", open_bag(context, id),
                         "Which clubs are in the bag, and how far each goes."),
            ball_item(profile, "Ball's drag", &Profile::drag_scale),
            ball_item(profile, "Ball's lift", &Profile::lift_scale)};
}

Request ask_to_remove(const Profile& profile) {
    const auto remove = [id = profile.id](Profiles& profiles) {
        if (profiles.all.size() > 1) {
            std::erase_if(profiles.all, [id](const Profile& other) { return other.id == id; });
        }
    };
    return open_page({"Remove " + profile.name + "?",
                      fmt::format("Their handicap, their clubs and the record of their {} rounds "
                                  "will be lost. The saved rounds can still be watched.",
                                  profile.rounds.size()),
                      {closing_item("Keep them"), closing_item("Remove them", [remove] {
                           return Requests{ChangeProfiles{remove}, ClosePanel{}};
                       })}});
}

/// From the list, a profile can also be made the active one, or removed.
MenuPage profile_page(const Context& context, int id, bool from_list) {
    const Profile* profile = context.profiles.find(id);
    if (profile == nullptr) {
        return {.items = {closing_item("Back")}};
    }
    MenuPage page{.title = profile->name};
    if (from_list) {
        const auto activate = [id] {
            return Requests{ChangeProfiles{[id](Profiles& profiles) { profiles.active_id = id; }}};
        };
        page.items.push_back(final_item("Play as " + profile->name, activate));
    }
    std::ranges::move(look_items(context, *profile), std::back_inserter(page.items));
    std::ranges::move(game_items(context, *profile), std::back_inserter(page.items));
    page.items.push_back(button("Statistics", {}, "", [&context, id] {
        return Requests{context.navigator->show_statistics(id)};
    }));
    if (from_list && context.profiles.all.size() > 1) {
        page.items.push_back(request_item("Remove…", ask_to_remove(*profile)));
    }
    page.items.push_back(closing_item("Back"));
    return page;
}

Request open_profile_page(const Context& context, int id, bool from_list) {
    return open_menu([&context, id, from_list] { return profile_page(context, id, from_list); });
}

}  // namespace

Request open_profiles(const Context& context) {
    return open_menu([&context] {
        MenuPage page{.title = "Players",
                      .text =
                          "Each has their own clubs, handicap, shots and rounds. The one who is "
                          "playing has the range, and any round that is not set up."};
        for (const Profile& profile : context.profiles.all) {
            const std::optional<double> index = index_of(profile);
            page.items.push_back(
                request_item(profile.name, open_profile_page(context, profile.id, true)));
            page.items.back().value = std::string(&profile == &context.profiles.active()
                                                      ? index ? "playing · " : "playing"
                                                      : "") +
                                      (index ? handicap_text(*index) : "");
        }
        page.items.push_back(request_item("Someone new…", ask_for_new_profile(context)));
        page.items.push_back(closing_item("Back"));
        return page;
    });
}

Request open_profile(const Context& context, int id) {
    return open_profile_page(context, id, false);
}

Request ask_for_new_profile(const Context& context, std::function<void(const Profile&)> made) {
    const auto make = [&context, made = std::move(made)](const std::string& typed) {
        if (context.profiles.all.size() >= most_profiles) {
            fail("Players", "there is room for {}", most_profiles);
        }
        const int id = context.profiles.next_id;
        const Profile profile{.id = id,
                              .name = free_name(context, typed, std::nullopt),
                              .color = ball_colors[id % ball_colors.size()]};
        const auto add = [profile](Profiles& profiles) {
            if (profiles.next_id > profile.id) {
                fail(profile.name,
                     "is not saved, for another game has added a player. Start this one again");
            }
            profiles.all.push_back(profile);
            profiles.next_id = profile.id + 1;
        };
        if (made) {
            made(profile);
        }
        return Requests{ChangeProfiles{add}, open_profile_page(context, id, !made)};
    };
    return ask_for_text("Someone new", "Type their name.", "", make);
}

}  // namespace lipout
