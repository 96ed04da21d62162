#include <lipout/career/fixture.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace lipout {

RoundSetup setup_of(const Fixture& fixture, Player player) {
    player.tees = fixture.tees;
    return {.players = {std::move(player)},
            .holes = fixture.holes,
            .seed = fixture.seed,
            .rules = {.pick_up = true},
            .conditions = fixture.conditions};
}

ContestCard card_of(const Round& round, std::string file) {
    ContestCard card{.file = std::move(file)};
    for (const HolePlay& hole : round.holes) {
        card.pars.push_back(hole.par);
        if (hole.is_over()) {
            card.strokes.push_back(hole.balls.front().strokes);
        }
    }
    return card;
}

void enter_scores(ContestCard& card, const ContestCard& played) {
    const std::size_t holes = std::min(played.strokes.size(), card.pars.size());
    while (card.strokes.size() < holes) {
        card.strokes.push_back(played.strokes[card.strokes.size()]);
    }
    if (card.file.empty()) {
        card.file = played.file;
    }
}

void retire(ContestCard& card) {
    while (card.strokes.size() < card.pars.size()) {
        card.strokes.push_back(std::max(2 * card.pars[card.strokes.size()], 7));
    }
}

int strokes_over_par(std::span<const int> strokes, std::span<const int> pars) {
    int over = 0;
    for (std::size_t hole = 0; hole < strokes.size(); ++hole) {
        over += strokes[hole] - pars[hole];
    }
    return over;
}

std::string holes_text(std::span<const int> holes) {
    if (holes.size() > 2 && holes.back() - holes.front() + 1 == std::ssize(holes)) {
        return fmt::format("holes {} to {}", holes.front() + 1, holes.back() + 1);
    }
    std::string text;
    for (const int hole : holes) {
        text += fmt::format("{}{}", text.empty() ? "" : ", ", hole + 1);
    }
    return (holes.size() == 1 ? "hole " : "holes ") + text;
}

}  // namespace lipout
