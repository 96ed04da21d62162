#include <lipout/career/season.hpp>

#include <lipout/career/leaderboard.hpp>
#include <lipout/career/tour.hpp>
#include <lipout/core/parallel.hpp>
#include <lipout/core/rng.hpp>
#include <lipout/play/ability.hpp>
#include <lipout/play/computer.hpp>
#include <lipout/text/dates.hpp>

#include <algorithm>
#include <map>
#include <utility>

namespace lipout {
namespace {

int rounds_in_season() {
    return first_round_of(static_cast<int>(tour_events().size()));
}

bool is_finished(const Season& season, int round) {
    return season.rounds[round].own.is_complete() || !plays_in_round(season, round, 0);
}

bool fits_schedule(const Season& season, int index) {
    const SeasonRound& round = season.rounds[index];
    const std::size_t holes = season_fixture(season, index).holes.size();
    if (round.own.pars.size() != holes || round.own.strokes.size() > holes ||
        round.field.size() != field_size || (index > 0 && !is_finished(season, index - 1))) {
        return false;
    }
    for (int golfer = 0; golfer < field_size; ++golfer) {
        if (round.field[golfer].size() != (plays_in_round(season, index, golfer + 1) ? holes : 0)) {
            return false;
        }
    }
    return true;
}

}  // namespace

std::optional<int> next_round(const Season& season) {
    const int played = static_cast<int>(season.rounds.size());
    if (played > 0 && !is_finished(season, played - 1)) {
        return played - 1;
    }
    return played < rounds_in_season() ? std::optional(played) : std::nullopt;
}

Fixture season_fixture(const Season& season, int round) {
    const int index = event_of_round(round);
    const TourEvent& event = tour_events()[index];
    const EventRound& where = event.rounds[round - first_round_of(index)];
    const Tier& tier = tiers()[season.tier];
    Fixture fixture{std::string(where.course), where.holes, std::string(tier.tees),
                    Rng(season.seed, round).bits(), event.conditions};
    fixture.conditions.stimp = tier.stimp;
    return fixture;
}

SeasonRound play_field(const Season& season, int round, const BakedCourse& course) {
    const Fixture fixture = season_fixture(season, round);
    const Tier& tier = tiers()[season.tier];
    const BakedCourse today = prepared(course, fixture.conditions, fixture.seed);
    const Round unplayed = start_round(today, setup_of(fixture, {.computer = Skill::scratch}));
    std::map<double, Bag> bags;
    for (int golfer = 0; golfer < field_size; ++golfer) {
        const double handicap = field_handicap(tier, golfer);
        bags.try_emplace(handicap, today, stock_shots(handicap), ClubSet{}, unplayed.hole().air);
    }
    SeasonRound played{card_of(unplayed), std::vector<std::vector<int>>(field_size)};
    parallel_for(field_size, 0, [&](std::size_t place) {
        const int golfer = static_cast<int>(place);
        if (!plays_in_round(season, round, golfer + 1)) {
            return;
        }
        // The holes already have their wind, so from here the seed decides only the errors.
        Round own = unplayed;
        own.setup.seed = Rng(fixture.seed, place).bits();
        const double handicap = field_handicap(tier, golfer);
        own.setup.players.front().handicap = handicap;
        const ComputerPlayer player{
            .strategy = Strategy::golfer, .threads = 1, .handicap = handicap};
        played.field[place] =
            card_of(autoplay(std::move(own), today, bags.at(handicap), player)).strokes;
    });
    return played;
}

void enter_field(Season& season, int round, SeasonRound played) {
    if (round == std::ssize(season.rounds) && next_round(season) == round) {
        season.rounds.push_back(std::move(played));
        // Another game may have entered other scores, and so made another cut.
        if (!fits_schedule(season, round)) {
            season.rounds.pop_back();
        }
    }
}

int tier_after(int tier, int place) {
    const int step = place <= places_promoted ? 1 : place > last_safe_place ? -1 : 0;
    return std::clamp(tier + step, 0, static_cast<int>(tiers().size()) - 1);
}

void begin_season(CareerRecord& career, std::uint64_t seed) {
    int tier = 0;
    if (career.season) {
        if (next_round(*career.season)) {
            return;
        }
        const SeasonStanding own = own_standing(*career.season);
        career.past_seasons.push_back(
            {career.season->tier, own.placing.place, own.points, own.wins});
        tier = tier_after(career.season->tier, own.placing.place);
    }
    career.season = Season{tier, Rng(seed, career.past_seasons.size()).bits()};
}

void check_career(const CareerRecord& career, std::string_view file) {
    for (int round = 0; career.season && round < std::ssize(career.season->rounds); ++round) {
        if (round >= rounds_in_season() || !fits_schedule(*career.season, round)) {
            fail(file, "round {} of a season has scores that do not fit the tour's events",
                 round + 1);
        }
    }
    for (const DailyRecord& day : career.days) {
        if (!day_number(day.date)) {
            fail(file, "a round of the day has no date; expected one such as 2026-05-31");
        }
        if (day.card.pars.empty() || day.card.strokes.size() > day.card.pars.size()) {
            fail(file, "the round of {} has {} scores, but {} holes", day.date,
                 day.card.strokes.size(), day.card.pars.size());
        }
    }
}

}  // namespace lipout
