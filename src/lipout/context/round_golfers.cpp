#include <lipout/context/round_golfers.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace lipout {

RoundGolfers::RoundGolfers(const Context& context, const LoadedCourse& loaded, const Round& round)
    : context_(context),
      players_(round.setup.players),
      air_(round.hole().air),
      rules_(round.setup.rules),
      practice_(players_.size()) {
    for (const Player& player : players_) {
        golfers_.push_back({loaded.bag, scatter_of(level_of(player)), 0, level_of(player)});
    }
}

Requests RoundGolfers::start() {
    Requests requests;
    for (std::size_t place = 0; place < players_.size(); ++place) {
        if (const Profile* profile = context_.profiles.find(players_[place].profile)) {
            requests.push_back(read_practice(context_, profile->id, reading_,
                                             quietly([this, place](PracticePtr practice) {
                                                 practice_[place] = std::move(practice);
                                             })));
        }
    }
    return requests;
}

Requests RoundGolfers::update(const LoadedCoursePtr& loaded) {
    const bool has_monitor = has_monitor_ || context_.has_monitor();
    if (reading_.is_waiting() || (measured_on_ == loaded->bag && has_monitor == has_monitor_)) {
        return {};
    }
    measured_on_ = loaded->bag;
    has_monitor_ = has_monitor;
    const auto measure = [loaded, has_monitor, players = players_, practice = practice_,
                          rules = rules_, air = air_, profiles = context_.profiles] {
        std::vector<Golfer> golfers;
        for (std::size_t place = 0; place < players.size(); ++place) {
            const Player& player = players[place];
            const Abilities abilities = abilities_of(
                player, profiles.find(player.profile),
                practice[place] ? practice[place]->shots : std::span<const PracticeShot>(),
                has_monitor);
            golfers.push_back(
                under_rules(golfer_on(*loaded->baked, air, player, abilities, loaded->bag), rules));
        }
        return golfers;
    };
    measuring_.cancel();
    return {compute(measuring_, measure, quietly([this](std::vector<Golfer> golfers) {
                        golfers_ = std::move(golfers);
                    }))};
}

std::vector<Color> ball_colors_of(const Context& context, std::span<const Player> players) {
    std::vector<std::optional<Color>> chosen;
    const auto is_free = [&chosen](Color color) {
        return std::ranges::count(chosen, std::optional(color)) == 0;
    };
    const bool has_strangers = std::ranges::any_of(
        players, [](const Player& player) { return !player.computer && !player.profile; });
    for (const Player& player : players) {
        const Profile* profile = context.profiles.find(player.profile);
        const bool has_own =
            profile != nullptr && (!has_strangers || profile->color != ball_colors.front());
        chosen.push_back(has_own && is_free(profile->color) ? std::optional(profile->color)
                                                            : std::nullopt);
    }
    std::vector<Color> spare(ball_colors.begin(), ball_colors.end());
    for (const Color color : {rgb(0x3fd8c0), rgb(0xd9b382), rgb(0x6f8bff), rgb(0x4fc45f),
                              rgb(0xe35fe0), rgb(0xb4bcc2), rgb(0xc9c23a), rgb(0xffc9b0)}) {
        spare.push_back(color);
    }
    static_assert(2 * ball_colors.size() >= max_players);
    std::vector<Color> colors;
    for (std::optional<Color>& color : chosen) {
        color = colors.emplace_back(color ? *color : *std::ranges::find_if(spare, is_free));
    }
    return colors;
}

}  // namespace lipout
