#include <lipout/play/handicap.hpp>

#include <lipout/core/indices.hpp>
#include <lipout/course/tees.hpp>
#include <lipout/play/ability.hpp>
#include <lipout/play/format.hpp>
#include <lipout/play/partners.hpp>
#include <lipout/text/numbers.hpp>
#include <lipout/text/strings.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <numeric>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace lipout {
namespace {

constexpr double standard_slope = 113.0;

double to_a_tenth(double value) {
    return whole_handicap(10.0 * value) / 10.0;
}

/// Of a side that plays one ball, from its players' course handicaps.
double team_handicap(const FormatInfo& format, std::vector<double> handicaps) {
    // Appendix C, by the size of the team and then from the lowest handicap.
    static constexpr std::array<std::array<double, 4>, 4> scramble{
        {{1.0}, {0.35, 0.15}, {0.3, 0.2, 0.1}, {0.25, 0.2, 0.15, 0.1}}};
    std::ranges::sort(handicaps);
    double sum = 0.0;
    for (std::size_t rank = 0; rank < handicaps.size(); ++rank) {
        sum += handicaps[rank] * (format.balls == BallPlay::scramble
                                      ? scramble[handicaps.size() - 1][rank]
                                      : format.allowance);
    }
    return sum;
}

}  // namespace

double course_handicap(double index, const TeeRating& tees) {
    return to_a_tenth(index * tees.holes() / 18.0) * tees.slope / standard_slope +
           (tees.rating - tees.par);
}

int whole_handicap(double handicap) {
    return static_cast<int>(std::floor(handicap + 0.5 + 1e-9));  // 4.35 is stored as a little less.
}

std::vector<int> strokes_received(int handicap, std::span<const int> stroke_index) {
    const auto count = static_cast<int>(stroke_index.size());
    std::vector<int> order = indices_below(stroke_index.size());
    std::ranges::stable_sort(order, {}, [&](int hole) { return stroke_index[hole]; });
    std::vector<int> received(count);
    for (int stroke = 0; stroke < std::abs(handicap); ++stroke) {
        const int rank = stroke % count;
        received[order[handicap > 0 ? rank : count - 1 - rank]] += handicap > 0 ? 1 : -1;
    }
    return received;
}

TeeRating rating_for(const Round& round, const BakedCourse& course, const CourseRating& rating,
                     int player) {
    return tee_rating(rating, course,
                      find_tee_set(course, round.setup.players[player].tees).value_or(0),
                      round.setup.holes);
}

bool needs_rating(const RoundSetup& setup, const BakedCourse& course) {
    return setup.rules.net && format_of(setup).is_scored &&
           course.course.kind == CourseKind::golf &&
           std::ranges::any_of(setup.players,
                               [](const Player& player) { return player.handicap.has_value(); });
}

Round with_handicaps(Round round, const BakedCourse& course, const CourseRating& rating) {
    if (!needs_rating(round.setup, course)) {
        return round;
    }
    const FormatInfo& format = format_of(round);
    const auto course_handicap_of = [&](int player) {
        const std::optional<double> index = round.setup.players[player].handicap;
        return index ? course_handicap(*index, rating_for(round, course, rating, player)) : 0.0;
    };
    std::vector<int> playing;
    for (int player = 0; player < std::ssize(round.setup.players); ++player) {
        const std::vector<int> sharers = owners_of_ball(round.setup, player);
        std::vector<double> handicaps(sharers.size());
        std::ranges::transform(sharers, handicaps.begin(), course_handicap_of);
        playing.push_back(whole_handicap(team_handicap(format, handicaps)));
    }

    const std::vector<int> stroke_index = rating_for(round, course, rating, 0).stroke_index;
    const int lowest = format.is_match ? std::ranges::min(playing) : 0;
    for (std::size_t place = 0; place < round.holes.size(); ++place) {
        HolePlay& hole = round.holes[place];
        hole.stroke_index = stroke_index[place];
        hole.received.clear();
        for (const int handicap : playing) {
            hole.received.push_back(strokes_received(handicap - lowest, stroke_index)[place]);
        }
    }
    round.playing_handicaps = std::move(playing);
    return round;
}

double score_differential(std::span<const std::optional<int>> scores, std::span<const int> pars,
                          const TeeRating& tees, std::optional<double> index) {
    const std::vector<int> received = strokes_received(
        index ? whole_handicap(course_handicap(*index, tees)) : 0, tees.stroke_index);
    int adjusted = 0;
    for (std::size_t hole = 0; hole < scores.size(); ++hole) {
        const int most = pars[hole] + (index ? 2 + received[hole] : 5);
        adjusted += std::min(scores[hole].value_or(most), most);
    }
    const double played = standard_slope / tees.slope * (adjusted - tees.rating);
    if (!index || tees.holes() > 18) {
        return to_a_tenth(played * 18.0 / tees.holes());
    }
    // Not published as a formula; this gives the USGA's example, 8.5 for an index of 14.0.
    const double expected_of_nine = 0.52 * *index + 1.2;
    return to_a_tenth(played + expected_of_nine * (18 - tees.holes()) / 9.0);
}

std::optional<double> handicap_index(std::span<const double> differentials) {
    // By the number of scores, from three.
    static constexpr std::array used{1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 6, 6, 7, 8};
    static constexpr std::array<int, used.size()> less{2, 1, 0, 1};
    const auto latest = differentials.last(std::min<std::size_t>(differentials.size(), 20));
    if (latest.size() < 3) {
        return std::nullopt;
    }
    std::vector<double> best(latest.begin(), latest.end());
    std::ranges::sort(best);
    const std::size_t row = latest.size() - 3;
    const double mean = std::accumulate(best.begin(), best.begin() + used[row], 0.0) / used[row];
    return std::clamp(to_a_tenth(mean - less[row]), least_handicap, most_handicap);
}

std::string handicap_text(double index, int decimals) {
    return fmt::format("{}{:.{}f}", index < 0.0 ? "+" : "", std::abs(index), decimals);
}

std::optional<double> parse_handicap(std::string_view text) {
    const std::optional<double> number = parse_number(text);
    const double index = trim(text).starts_with('+') ? -number.value_or(0.0) : number.value_or(0.0);
    return number && index >= least_handicap && index <= most_handicap
               ? std::optional(rounded(index, 1))
               : std::nullopt;
}

}  // namespace lipout
