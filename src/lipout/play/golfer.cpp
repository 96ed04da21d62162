#include <lipout/play/golfer.hpp>

#include <lipout/play/own_game.hpp>

#include <cstddef>
#include <memory>
#include <optional>
#include <span>

namespace lipout {
namespace {

std::optional<OwnGame> learnt_from(std::span<const PracticeShot> shots, bool by_meter,
                                   const Scatter& usual, std::span<const ClubCarry> typed = {}) {
    const auto is_alike = [by_meter](const PracticeShot& shot) {
        return (shot.source == ShotSource::meter) == by_meter;
    };
    return own_game(club_records(shots, {}, is_alike), usual, typed);
}

}  // namespace

Abilities abilities_of(const Player& player, const Profile* profile,
                       std::span<const PracticeShot> shots, bool has_monitor) {
    Abilities abilities{.scatter = scatter_of(level_of(player))};
    if (player.computer) {
        abilities.stock = stock_shots(level_of(player));
        abilities.distances = Distances::handicap;
        return abilities;
    }
    const Profile guest;
    const Profile& person = profile != nullptr ? *profile : guest;
    const std::optional<OwnGame> real =
        learnt_from(shots, false, abilities.scatter, person.carries);
    if (const std::optional<OwnGame> own =
            has_monitor ? real : learnt_from(shots, true, abilities.scatter)) {
        abilities.scatter = own->scatter;
        abilities.measured_clubs = static_cast<int>(own->measured.count());
    }

    for (const Club club : person.left_out) {
        abilities.left_out.set(static_cast<std::size_t>(club));
    }
    Distances wanted = person.distances;
    if (wanted == Distances::automatic) {
        wanted = has_monitor ? Distances::learnt : Distances::tour;
    }
    // An index that comes of rounds on the meter says nothing of how far they really hit.
    const std::optional<double> handicap = person.handicap ? person.handicap : player.handicap;
    if (wanted == Distances::learnt && real) {
        abilities.stock = real->stock;
        abilities.learnt = real->measured;
        abilities.distances = Distances::learnt;
    } else if ((wanted == Distances::learnt || wanted == Distances::typed) &&
               !person.carries.empty()) {
        abilities.stock = stock_shots(person.carries);
        abilities.distances = Distances::typed;
    } else if (wanted != Distances::tour && handicap) {
        abilities.stock = stock_shots(*handicap);
        abilities.distances = Distances::handicap;
    }
    return abilities;
}

Golfer golfer_on(const BakedCourse& course, Air air, const Player& player,
                 const Abilities& abilities, const std::shared_ptr<const Bag>& usual) {
    air.drag_scale *= player.drag_scale;
    air.lift_scale *= player.lift_scale;
    const bool is_usual = usual && abilities.stock == tour_shots() && abilities.left_out.none() &&
                          still(air) == usual->air();
    return {is_usual
                ? usual
                : std::make_shared<const Bag>(course, abilities.stock, abilities.left_out, air),
            abilities.scatter, abilities.measured_clubs, level_of(player)};
}

Golfer under_rules(Golfer golfer, const Rules& rules) {
    if (!rules.lie_effects) {
        golfer.bag = std::make_shared<const Bag>(golfer.bag->without_lie_effects());
    }
    return golfer;
}

}  // namespace lipout
