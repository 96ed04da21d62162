#include <lipout/screens/round/card_table.hpp>

#include <lipout/context/round_golfers.hpp>
#include <lipout/course/tees.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/play/format.hpp>
#include <lipout/play/handicap.hpp>
#include <lipout/shell/labels.hpp>
#include <lipout/shell/theme.hpp>
#include <lipout/text/numbers.hpp>
#include <lipout/text/strings.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace lipout {
namespace {

std::string bests_line(const std::string& whose, const CourseBests& bests, bool is_new_best,
                       int hole_number, Units units) {
    std::string line;
    const auto add = [&](const std::string& part) {
        line += (line.empty() ? whose + " here: " : " · ") + part;
    };
    if (bests.strokes) {
        add(fmt::format("round {} ({}){}", *bests.strokes, to_par_text(bests.over_par),
                        is_new_best ? ", a new best!" : ""));
    }
    if (const auto hole = bests.holes.find(hole_number); hole != bests.holes.end()) {
        add(fmt::format("{} on hole {}", hole->second, hole_number));
    }
    if (bests.longest_drive > 0.0) {
        add("drive " + distance_figure(bests.longest_drive, units).text());
    }
    if (bests.longest_putt > 0.0) {
        add("putt " + distance_figure(bests.longest_putt, units).text());
    }
    return line;
}

std::string strokes_gained_text(const Round& round, int player, const Context& context) {
    const Player& golfer = round.setup.players[player];
    const Profile* profile = context.profiles.find(golfer.profile);
    const double benchmark = profile != nullptr
                                 ? benchmark_of(*profile)
                                 : golfer.handicap.value_or(handicap_of(Skill::tour));
    const StrokesGained gained = strokes_gained(round, player, benchmark);
    return fmt::format(
        "{} on {}: tee {:+.1f} · approach {:+.1f} · around the green {:+.1f} · putting {:+.1f}",
        round.setup.players.size() == 1 ? "Strokes gained" : golfer.name + " gained",
        benchmark_text(benchmark), rounded(gained.off_the_tee, 1), rounded(gained.approach, 1),
        rounded(gained.around_the_green, 1), rounded(gained.putting, 1));
}

std::string accuracy_text(const Round& round, int player) {
    const Totals sum = totals_of(round, player);
    return fmt::format(" · {} · fairways {}/{} · greens {}/{}", count_text(sum.putts, "putt"),
                       sum.fairways, sum.fairway_chances, sum.greens, sum.holes);
}

std::string short_names(const Round& round, const Side& team) {
    std::string names;
    for (const int player : team.players) {
        const std::string& name = round.setup.players[player].name;
        names += (names.empty() ? "" : ", ") + excerpt(name, 18 / team.players.size());
    }
    return names;
}

bool has_room_for_accuracy(const Round& round) {
    return round.holes.size() <= 9 && !LayoutScope::is_compact();
}

class CardWriter {
public:
    CardWriter(const Round& round, const BakedCourse& course, int page)
        : round_(round),
          course_(course),
          format_(format_of(round)),
          holes_(std::span(round.holes).subspan(page * holes_a_page())) {
        holes_ = holes_.first(std::min<std::size_t>(holes_.size(), holes_a_page()));
        std::vector<std::string> headings{is_net() ? "Gross" : "Total"};
        if (is_net()) {
            headings.insert(headings.end(), {"Hcp", "Net"});
        }
        headings.emplace_back(format_.by_strokes ? "To par" : format_.points);
        if (shows_accuracy()) {
            headings.insert(headings.end(), {"Putts", "Fairways", "Greens"});
        }
        CardLine& line = add_line(
            CardLine::Kind::heading, "Hole", [](const HolePlay& hole) { return hole.number; },
            headings);
        for (std::size_t column = 0; column < line.cells.size(); ++column) {
            const bool is_half = has_halves() && (column == 9 || column == holes_.size() + 1);
            line.cells[column].text =
                is_half ? column == 9 ? "Out" : "In" : line.cells[column].text;
            table_.is_sum.push_back(is_half || column + headings.size() >= line.cells.size());
        }
    }

    /// One line for each set that is played.
    void add_lengths(Units units) {
        for (std::size_t set = 0; set < course_.tee_sets.size(); ++set) {
            if (std::ranges::any_of(round_.setup.players, [&](const Player& player) {
                    return find_tee_set(course_, player.tees).value_or(0) == set;
                })) {
                const bool is_golf = course_.course.kind == CourseKind::golf;
                const double size = units == Units::metric ? 1.0
                                    : is_golf              ? unit::yard
                                                           : unit::foot;
                const auto length = [&](const HolePlay& hole) {
                    return static_cast<int>(
                        std::lround(tee_of(course_.holes[hole.index], set).length / size));
                };
                const char* symbol = units == Units::metric ? "m" : is_golf ? "yd" : "ft";
                add_line(CardLine::Kind::course,
                         fmt::format("{}, {}",
                                     is_golf ? capitalised(course_.tee_sets[set].name) : "Length",
                                     symbol),
                         length, {sum_text(round_.holes, length)})
                    .color =
                    is_golf ? std::optional(color_of(course_.tee_sets[set])) : std::nullopt;
            }
        }
    }

    void add_pars(const CourseRating* rating) {
        const auto par = [](const HolePlay& hole) { return hole.par; };
        add_line(CardLine::Kind::course, "Par", par, {sum_text(round_.holes, par)});
        if ((is_net() || rating != nullptr) && round_.holes.size() > 1) {
            CardLine& line =
                add_line(CardLine::Kind::course, "Stroke index",
                         [&](const HolePlay& hole) {
                             return is_net() ? hole.stroke_index : rating->stroke_index[hole.index];
                         },
                         {});
            for (std::size_t column = 0; column < line.cells.size(); ++column) {
                line.cells[column].text = table_.is_sum[column] ? "" : line.cells[column].text;
            }
        }
    }

    /// A line for each ball, and under a side that has several, one for its best.
    void add_scores(std::span<const Color> colors) {
        const std::vector<Side> sides = sides_of(round_);
        for (int side = 0; side < std::ssize(sides); ++side) {
            const bool has_balls = format_.balls == BallPlay::own && sides[side].players.size() > 1;
            for (const int player : has_balls ? sides[side].players : std::vector<int>()) {
                add_score({round_.setup.players[player].name, {player}}, std::nullopt).color =
                    colors[player];
            }
            CardLine& line = add_score(sides[side], side);
            line.name = has_balls                        ? "Better ball"
                        : sides[side].players.size() > 1 ? short_names(round_, sides[side])
                                                         : line.name;
            line.color = has_balls || colors.size() == 1
                             ? std::nullopt
                             : std::optional(colors[sides[side].players.front()]);
        }
    }

    CardTable finish() && { return std::move(table_); }

private:
    using HoleFigure = std::function<std::optional<int>(const HolePlay&)>;

    [[nodiscard]] bool is_net() const { return !round_.playing_handicaps.empty(); }
    [[nodiscard]] bool has_one_ball(const Side& side) const {
        return side.players.size() == 1 || format_.balls != BallPlay::own;
    }
    [[nodiscard]] bool has_halves() const { return holes_.size() > 9; }
    [[nodiscard]] bool shows_accuracy() const {
        return course_.course.kind == CourseKind::golf && has_room_for_accuracy(round_);
    }

    /// Empty while no hole has the figure.
    static std::string sum_text(std::span<const HolePlay> holes, const HoleFigure& figure) {
        std::optional<int> sum;
        for (const HolePlay& hole : holes) {
            if (const std::optional<int> value = figure(hole)) {
                sum = sum.value_or(0) + *value;
            }
        }
        return sum ? std::to_string(*sum) : "";
    }

    CardLine& add_line(CardLine::Kind kind, std::string name, const HoleFigure& figure,
                       const std::vector<std::string>& sums) {
        CardLine& line = table_.lines.emplace_back(CardLine{kind, std::move(name)});
        for (std::size_t place = 0; place < holes_.size(); ++place) {
            line.cells.push_back({sum_text(holes_.subspan(place, 1), figure)});
            if (has_halves() && (place == 8 || place + 1 == holes_.size())) {
                line.cells.push_back(
                    {sum_text(place == 8 ? holes_.first(9) : holes_.subspan(9), figure)});
            }
        }
        for (const std::string& sum : sums) {
            line.cells.push_back({sum});
        }
        line.cells.resize(std::max(line.cells.size(), table_.is_sum.size()));
        return line;
    }

    /// `side` is the one that the line scores for, if it does.
    [[nodiscard]] std::vector<std::string> sums_of(const Side& scorer,
                                                   std::optional<int> side) const {
        SideTotals totals;
        for (const HolePlay& hole : round_.holes) {
            if (const std::optional<int> player = counting_player(hole, scorer)) {
                totals = {totals.gross + hole.balls[*player].strokes,
                          totals.net + hole.net_strokes(*player), totals.par + hole.par};
            }
        }
        const int first = scorer.players.front();
        std::vector<std::string> sums{std::to_string(totals.gross)};
        if (is_net()) {
            sums.insert(
                sums.end(),
                {has_one_ball(scorer) ? handicap_text(round_.playing_handicaps[first], 0) : "",
                 std::to_string(totals.net)});
        }
        sums.push_back(format_.by_strokes ? to_par_text(totals.net - totals.par)
                       : side             ? std::to_string(side_totals(round_, *side).points)
                                          : "");
        if (const Totals sum = totals_of(round_, first); shows_accuracy() && has_one_ball(scorer)) {
            sums.insert(sums.end(), {std::to_string(sum.putts),
                                     fmt::format("{}/{}", sum.fairways, sum.fairway_chances),
                                     fmt::format("{}/{}", sum.greens, sum.holes)});
        }
        return sums;
    }

    CardLine& add_score(const Side& scorer, std::optional<int> side) {
        const auto gross = [&scorer](const HolePlay& hole) {
            const std::optional<int> player = counting_player(hole, scorer);
            return player ? std::optional(hole.balls[*player].strokes) : std::nullopt;
        };
        CardLine& line =
            add_line(CardLine::Kind::player, scorer.name, gross, sums_of(scorer, side));
        for (std::size_t place = 0; place < holes_.size(); ++place) {
            const HolePlay& hole = holes_[place];
            const std::optional<int> player = counting_player(hole, scorer);
            CardCell& cell = line.cells[place + (place >= 9 ? 1 : 0)];
            cell.received = player || has_one_ball(scorer)
                                ? hole.received_by(player.value_or(scorer.players.front()))
                                : 0;
            cell.text += player && !hole.balls[*player].has_holed_out() ? "*" : "";
            cell.was_advised = was_advised(round_, hole, scorer);
            cell.over_par = player ? hole.balls[*player].strokes - hole.par : 0;
            const int points =
                side && hole.is_over() ? format_.policy.points(round_, hole, *side) : 0;
            cell.points = points > 0 ? std::to_string(points) : "";
        }
        return line;
    }

    const Round& round_;
    const BakedCourse& course_;
    const FormatInfo& format_;
    std::span<const HolePlay> holes_;
    CardTable table_;
};

std::string ratings_line(const Round& round, const BakedCourse& course,
                         const CourseRating& rating) {
    std::vector<std::string> parts;
    for (int player = 0; player < std::ssize(round.setup.players); ++player) {
        const TeeRating tees = rating_for(round, course, rating, player);
        const std::string part = fmt::format(
            "{} {:.1f}/{}",
            course.tee_sets[find_tee_set(course, round.setup.players[player].tees).value_or(0)]
                .name,
            tees.rating, tees.slope);
        if (std::ranges::count(parts, part) == 0) {
            parts.push_back(part);
        }
    }
    return fmt::format("Rating and slope: {}", fmt::join(parts, ", "));
}

}  // namespace

int holes_a_page() {
    return LayoutScope::is_compact() ? 9 : 18;
}

CardTable card_table(const Round& round, const BakedCourse& course, const CourseRating* rating,
                     int page, const Context& context) {
    CardWriter writer(round, course, page);
    writer.add_lengths(context.settings.units);
    writer.add_pars(rating);
    writer.add_scores(ball_colors_of(context, round.setup.players));
    return std::move(writer).finish();
}

std::vector<CardTable> split_by_sides(CardTable table, int sides) {
    const auto scores = std::ranges::count(table.lines, CardLine::Kind::player, &CardLine::kind);
    if (scores <= max_players) {
        return {std::move(table)};
    }
    const auto later = scores / sides * (sides / 2);
    CardTable second = table;
    second.lines.erase(second.lines.end() - scores, second.lines.end() - later);
    table.lines.erase(table.lines.end() - later, table.lines.end());
    return {std::move(table), std::move(second)};
}

std::vector<std::string> card_notes(const Round& round, const BakedCourse& course,
                                    const RoundKeeper& keeper, const Context& context) {
    const FormatInfo& format = format_of(round);
    std::vector<std::string> key;
    if (!round.counts && format.is_scored) {
        key.emplace_back("Not counted for bests or handicaps");
    }
    if (const RatingPtr rating = keeper.rating(course); rating && round.holes.size() > 1) {
        key.push_back(ratings_line(round, course, *rating));
    }
    if (!round.playing_handicaps.empty()) {
        key.emplace_back("A dot is a stroke received");
    }
    if (std::ranges::any_of(round.holes, [](const HolePlay& hole) {
            return std::ranges::count(hole.balls, BallStatus::picked_up, &PlayerBall::status) > 0;
        })) {
        key.emplace_back("* was picked up");
    }
    if (std::ranges::any_of(round.holes,
                            [](const HolePlay& hole) { return !hole.advised.empty(); })) {
        key.emplace_back("A small c: the caddie was asked");
    }
    if (!format.points.empty()) {
        key.push_back(format.is_match ? "A small 1 is a hole won"
                                      : "Small figures are " + lowercase(format.points));
    }
    std::vector notes{fmt::format("{}", fmt::join(key, " · "))};
    if (const CourseBests* bests = keeper.bests()) {
        const auto owner =
            std::ranges::find_if(round.setup.players, [&context](const Player& player) {
                return context.profiles.find(player.profile) != nullptr;
            });
        const bool is_named = round.setup.players.size() > 1 && owner != round.setup.players.end();
        notes.push_back(bests_line(is_named ? "The bests of " + owner->name : "Your bests", *bests,
                                   keeper.is_new_best(), round.hole().number,
                                   context.settings.units));
    }
    for (int player = 0; player < std::ssize(round.setup.players); ++player) {
        if (course.course.kind == CourseKind::golf && format.balls == BallPlay::own &&
            totals_of(round, player).holes > 0) {
            notes.push_back(strokes_gained_text(round, player, context) +
                            (has_room_for_accuracy(round) ? "" : accuracy_text(round, player)));
        }
    }
    std::erase(notes, "");
    return notes;
}

}  // namespace lipout
