#include <lipout/play/practice.hpp>

#include <lipout/core/portable_math.hpp>
#include <lipout/core/units.hpp>
#include <lipout/physics/simulate.hpp>
#include <lipout/play/conditions.hpp>

#include <algorithm>
#include <cmath>
#include <functional>
#include <iterator>
#include <list>
#include <utility>

namespace lipout {
namespace {

constexpr std::size_t shots_in_a_record = 50;
constexpr std::size_t most_club_records = 20;

double median_of(std::vector<double> values) {
    std::ranges::sort(values);
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2.0;
}

/// Whether each carry is a mishit by Hampel's rule: more than three deviations from the median,
/// where the deviation is judged by the median miss, which the mishits themselves cannot stretch.
std::vector<bool> find_mishits(const std::vector<double>& carries) {
    const double usual = median_of(carries);
    std::vector<double> misses;
    misses.reserve(carries.size());
    for (const double carry : carries) {
        misses.push_back(std::abs(carry - usual));
    }
    constexpr double deviation_per_median_miss = 1.4826;
    const double deviation = std::max(deviation_per_median_miss * median_of(misses), 0.04 * usual);
    std::vector<bool> mishits;
    mishits.reserve(misses.size());
    for (const double miss : misses) {
        mishits.push_back(miss > 3.0 * deviation);
    }
    return mishits;
}

void measure_scatter(ClubRecord& record) {
    const auto count = static_cast<double>(record.landings.size());
    for (const Vec2 landing : record.landings) {
        record.centre += landing / count;
    }
    Vec2 squares{};
    double products = 0.0;
    for (const Vec2 landing : record.landings) {
        const Vec2 miss = landing - record.centre;
        squares += miss * miss;
        products += miss.x * miss.y;
    }
    record.deviation = sqrt(squares / std::max(count - 1.0, 1.0));
    const double most = std::sqrt(squares.x * squares.y);
    record.correlation = most > 0.0 ? std::clamp(products / most, -1.0, 1.0) : 0.0;
}

/// Fills in a record that has only its club and its launches.
void measure_club(ClubRecord& record, const Air& air) {
    const std::vector<Launch> launches = std::exchange(record.launches, {});
    std::vector<Ball> balls;
    balls.reserve(launches.size());
    for (const Launch& launch : launches) {
        balls.push_back(strike(ball_radius * up, launch));
    }
    std::vector<Outcome> outcomes(balls.size());
    simulate_batch(World{SurfaceId::fairway}, air, balls, outcomes, 1);

    std::vector<double> carries;
    carries.reserve(outcomes.size());
    for (const Outcome& outcome : outcomes) {
        carries.push_back(length(plan(outcome.landing)));
    }
    const std::vector<bool> mishits = find_mishits(carries);
    const auto counted = static_cast<double>(std::count(mishits.begin(), mishits.end(), false));
    for (std::size_t index = 0; index < outcomes.size(); ++index) {
        const Vec2 landing{outcomes[index].landing.x, -outcomes[index].landing.z};
        (mishits[index] ? record.mishits : record.landings).push_back(landing);
        if (!mishits[index]) {
            record.launches.push_back(launches[index]);
            record.carry += carries[index] / counted;
            record.total += length(plan(outcomes[index].finish)) / counted;
        }
    }
    measure_scatter(record);
}

/// Each of `unwanted` takes out one shot that is equal to it, if there is one.
std::vector<PracticeShot> without_shots(std::span<const PracticeShot> shots,
                                        std::span<const PracticeShot> unwanted) {
    std::list<PracticeShot> left(shots.begin(), shots.end());
    for (const PracticeShot& shot : unwanted) {
        if (const auto found = std::ranges::find(left, shot); found != left.end()) {
            left.erase(found);
        }
    }
    return {left.begin(), left.end()};
}

}  // namespace

Air RangeWeather::air() const {
    return with_atmosphere({.wind = -wind_speed * heading_vector(wind_from),
                            .drag_scale = drag_scale,
                            .lift_scale = lift_scale},
                           atmosphere);
}

Launch PracticeShot::aimed_launch() const {
    Launch aimed = launch;
    aimed.heading += aim;
    return aimed;
}

std::size_t drop_excess(std::vector<PracticeShot>& shots) {
    auto from_files = static_cast<std::size_t>(std::ranges::count_if(shots, is_from_file));
    std::size_t hit = shots.size() - from_files;
    return std::erase_if(shots, [&](const PracticeShot& shot) {
        std::size_t& left = is_from_file(shot) ? from_files : hit;
        return left-- > most_practice_shots;
    });
}

Practice merged(const Practice& base, const Practice& ours, Practice theirs) {
    std::vector<PracticeShot>& shots = theirs.shots;
    shots = without_shots(shots, without_shots(base.shots, ours.shots));
    std::ranges::move(without_shots(ours.shots, shots), std::back_inserter(shots));
    drop_excess(shots);
    if (ours.weather != base.weather) {
        theirs.weather = ours.weather;
    }
    if (ours.best_pin_game.value_or(HUGE_VAL) < theirs.best_pin_game.value_or(HUGE_VAL)) {
        theirs.best_pin_game = ours.best_pin_game;
    }
    return theirs;
}

std::vector<ClubRecord> club_records(std::span<const PracticeShot> shots,
                                     const RangeWeather& weather) {
    std::vector<ClubRecord> records;
    for (std::size_t index = shots.size(); index-- > 0;) {
        const PracticeShot& shot = shots[index];
        if (!shot.full_swing) {
            continue;
        }
        const auto record = std::ranges::find(records, shot.club, &ClubRecord::club);
        if (record != records.end() && record->launches.size() < shots_in_a_record) {
            record->launches.push_back(shot.launch);
        } else if (record == records.end() && records.size() < most_club_records) {
            records.push_back({.club = shot.club, .launches = {shot.launch}});
        }
    }
    for (ClubRecord& record : records) {
        measure_club(record, still(weather.air()));
    }
    std::ranges::stable_sort(records, std::greater{}, &ClubRecord::carry);
    return records;
}

std::vector<Vec2> dispersion_ellipse(const ClubRecord& record, double share) {
    constexpr int corners = 40;
    // A circle of this radius holds `share` of a standard normal pair. The Cholesky factor of the
    // covariance takes it to the ellipse.
    const double radius = std::sqrt(-2.0 * portable::log(1.0 - share));
    const double apart = std::sqrt(1.0 - record.correlation * record.correlation);
    std::vector<Vec2> ring;
    ring.reserve(corners);
    for (int corner = 0; corner < corners; ++corner) {
        const Vec2 round = radius * plan(heading_vector(2.0 * pi * corner / corners));
        const Vec2 sheared{round.x, record.correlation * round.x + apart * round.y};
        ring.push_back(record.centre + record.deviation * sheared);
    }
    return ring;
}

}  // namespace lipout
