#include <lipout/play/own_game.hpp>

#include <lipout/core/portable_math.hpp>
#include <lipout/core/units.hpp>
#include <lipout/play/ability.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <vector>

namespace lipout {
namespace {

/// A swing that curves is taken as a straight one to the same landing.
Launch usual_launch(const ClubRecord& record) {
    const auto count = static_cast<double>(record.launches.size());
    Launch mean{.heading = portable::atan2(record.centre.x, record.centre.y)};
    for (const Launch& launch : record.launches) {
        mean.speed += launch.speed / count;
        mean.elevation += launch.elevation / count;
        mean.spin_rate += launch.spin_rate / count;
    }
    return mean;
}

/// All the scatter is put down to heading and speed, so that the landings spread as measured.
Spread measured_spread(const ClubRecord& record) {
    constexpr double carry_for_speed = 1.35;  // Per cent of carry for each per cent of speed.
    return {.heading = std::max(record.deviation.x / record.carry, 0.5 * unit::degree),
            .speed = std::max(record.deviation.y / record.carry / carry_for_speed, 0.005)};
}

}  // namespace

std::optional<OwnGame> own_game(std::span<const ClubRecord> records, const Scatter& usual,
                                std::span<const ClubCarry> typed) {
    constexpr double shortest_carry = 10.0;  // Metres; less is no full swing.
    std::map<int, const ClubRecord*> measured;
    for (const ClubRecord& record : records) {
        const std::optional<Club> club = club_named(record.club);
        if (club && club != Club::putter && record.carry > shortest_carry &&
            record.launches.size() >= fewest_shots_to_learn_from) {
            measured[static_cast<int>(*club)] = &record;
        }
    }
    if (measured.empty()) {
        return std::nullopt;
    }
    std::vector carries(typed.begin(), typed.end());
    ClubSet clubs;
    for (const auto& entry : measured) {
        clubs.set(entry.first);
        carries.push_back(
            {static_cast<Club>(entry.first), carry_on_the_level(usual_launch(*entry.second))});
    }
    OwnGame game{stock_shots(carries), usual, clubs};
    for (int club = 0; club < static_cast<int>(Club::putter); ++club) {
        const auto& [nearest, record] = *std::ranges::min_element(
            measured, {}, [club](const auto& entry) { return std::abs(entry.first - club); });
        const Launch own = usual_launch(*record);
        game.stock[club] = nearest == club ? own : game.stock[club];
        game.stock[club].heading = own.heading;
        game.scatter.full[club] = measured_spread(*record);
        game.scatter.full[club].mishits = usual.full[club].mishits;
    }
    return game;
}

}  // namespace lipout
