#include <lipout/screens/setup/setup_draft.hpp>

#include <lipout/context/navigator.hpp>
#include <lipout/course/tees.hpp>
#include <lipout/play/handicap.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace lipout {

SetupDraft::SetupDraft(const Context& game, LoadedCoursePtr course)
    : context(game),
      loaded(std::move(course)),
      setup(context.profiles.last_setup.value_or(usual_setup(context, *loaded))) {
    setup.seed = context.seed;
    setup.holes.clear();
    setup.rules.difficulty = context.settings.difficulty;
    std::erase_if(setup.players, [this](const Player& player) {
        return player.profile && context.profiles.find(player.profile) == nullptr;
    });
    const Profile& active = context.profiles.active();
    const auto is_person = [](const Player& player) { return player.profile.has_value(); };
    if (setup.players.empty()) {
        setup.players = usual_setup(context, *loaded).players;
    } else if (std::ranges::count_if(setup.players, is_person) == 1 && !is_playing(active)) {
        seat(std::ranges::find_if(setup.players, is_person) - setup.players.begin(), active);
    }
    for (Player& player : setup.players) {
        const Profile* profile = context.profiles.find(player.profile);
        if (profile != nullptr &&
            (player.tees.empty() || !find_tee_set(*loaded->baked, player.tees))) {
            player.tees = player_of(*profile, *loaded->baked).tees;
        }
        player.tees = find_tee_set(*loaded->baked, player.tees) ? player.tees : "";
    }
}

void SetupDraft::add_player() {
    const std::vector<Profile>& profiles = context.profiles.all;
    const auto free = std::ranges::find_if(
        profiles, [this](const Profile& profile) { return !is_playing(profile); });
    setup.players.push_back({.tees = setup.players.back().tees});
    if (free == profiles.end()) {
        seat_guest(setup.players.size() - 1);
    } else {
        seat(setup.players.size() - 1, *free);
    }
}

void SetupDraft::seat(std::size_t place, const Profile& profile) {
    setup.players[place] = player_of(profile, *loaded->baked);
}

void SetupDraft::seat_guest(std::size_t place) {
    setup.players[place] = {.name = fmt::format("Player {}", place + 1),
                            .tees = setup.players[place].tees};
}

void SetupDraft::seat_computer(std::size_t place, double handicap) {
    setup.players[place] = {.name = handicap == handicap_of(Skill::tour)
                                        ? "Tour bot"
                                        : "Bot " + handicap_text(handicap, 0),
                            .computer = Skill::scratch,
                            .handicap = handicap,
                            .tees = setup.players[place].tees};
}

RoundSetup SetupDraft::settled() const {
    RoundSetup whole = setup;
    for (auto player = whole.players.begin(); player != whole.players.end(); ++player) {
        if (const Profile* profile = context.profiles.find(player->profile)) {
            const std::string tees = player->tees;
            *player = player_of(*profile, *loaded->baked);
            player->tees = tees.empty() ? player->tees : tees;
        }
        const std::string name = player->name;
        for (char letter = 'B';
             std::ranges::count(whole.players.begin(), player, player->name, &Player::name) > 0;
             ++letter) {
            player->name = name + ' ' + letter;
        }
    }
    return whole;
}

bool SetupDraft::is_playing(const Profile& profile) const {
    return std::ranges::count(setup.players, std::optional(profile.id), &Player::profile) > 0;
}

}  // namespace lipout
