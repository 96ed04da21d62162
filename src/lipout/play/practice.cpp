#include <lipout/play/practice.hpp>

#include <lipout/core/portable_math.hpp>
#include <lipout/core/units.hpp>
#include <lipout/physics/simulate.hpp>
#include <lipout/play/conditions.hpp>
#include <lipout/play/misreads.hpp>

#include <algorithm>
#include <cmath>
#include <functional>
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

/// One club's latest shots.
struct Gathered {
    std::string_view club;
    std::vector<Launch> launches;
    std::vector<Launch> too_fast;  ///< For the player as they were known, but not for the club.
};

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

void put_in_order(std::vector<PracticeShot>& shots) {
    if (!std::ranges::is_sorted(shots, {}, &PracticeShot::session)) {
        std::ranges::stable_sort(shots, {}, &PracticeShot::session);
    }
}

ClubRecord club_record(std::string club, std::vector<Launch> launches,
                       const RangeWeather& weather) {
    ClubRecord record{.club = std::move(club), .launches = std::move(launches)};
    measure_club(record, still(weather.air()));
    return record;
}

std::vector<ClubRecord> club_records(std::span<const PracticeShot> shots,
                                     const RangeWeather& weather,
                                     const std::function<bool(const PracticeShot&)>& wanted) {
    std::vector<Gathered> clubs;
    for (std::size_t index = shots.size(); index-- > 0;) {
        const PracticeShot& shot = shots[index];
        if (!shot.full_swing || (wanted && !wanted(shot))) {
            continue;
        }
        auto club = std::ranges::find(clubs, shot.club, &Gathered::club);
        if (club == clubs.end() && clubs.size() < most_club_records) {
            club = clubs.insert(club, {shot.club});
        }
        if (club == clubs.end() ||
            club->launches.size() + club->too_fast.size() == shots_in_a_record) {
            continue;
        }
        if (!shot.is_misread) {
            club->launches.push_back(shot.launch);
        } else if (!is_beyond_club(shot.launch, club_named(shot.club).value_or(Club::driver))) {
            club->too_fast.push_back(shot.launch);
        }
    }
    std::vector<ClubRecord> records;
    for (Gathered& club : clubs) {
        // So many are no misreads: it is the bag that was wrong, and it must be able to learn.
        constexpr std::size_t convincing = 5;
        if (club.too_fast.size() >= convincing) {
            club.launches.insert(club.launches.end(), club.too_fast.begin(), club.too_fast.end());
        }
        if (!club.launches.empty()) {
            records.push_back(
                club_record(std::string(club.club), std::move(club.launches), weather));
        }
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
