#include <lipout/play/suggestion.hpp>

#include <lipout/core/portable_math.hpp>
#include <lipout/core/units.hpp>
#include <lipout/play/lane_putts.hpp>
#include <lipout/play/line_of_play.hpp>
#include <lipout/play/rehearsal.hpp>
#include <lipout/play/yardage_book.hpp>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <vector>

// Three steps, each taken only if the one before found nothing good: the yardage book's shot, shots
// at other targets that a golfer would think of, and a sweep of all directions and lengths.

namespace lipout {
namespace {

// Chosen by feel, in strokes.
constexpr double preference_for_the_book = 0.1;
constexpr double preference_for_a_target = 0.05;
constexpr double least_worthwhile_gain = 0.3;

struct RatedSuggestion {
    Suggestion shot;
    Rating rating;
    double preference = 0.0;
};

/// How finely the swings are swept.
struct Sweep {
    int headings = 0;
    int lengths = 0;
};

class ShotSearch {
public:
    ShotSearch(const BakedCourse& course, const BakedHole& hole, const Bag& bag, const Lie& lie,
               std::span<const Stroke> earlier, std::optional<double> time)
        : course_(course),
          hole_(hole),
          bag_(bag),
          lie_(lie),
          rehearsal_(course, hole, bag, lie, earlier, time),
          longest_{.club = longest_club(hole, bag, lie)} {}

    [[nodiscard]] Suggestion best() const {
        if (const std::optional<RatedSuggestion> putt = putt_from_the_fringe();
            putt && is_plainly_right(*putt)) {
            return putt->shot;
        }
        RatedSuggestion best = aimed_at(book_target(), preference_for_the_book);
        if (is_plainly_right(best)) {
            return best.shot;
        }
        std::vector<RatedSuggestion> candidates{best};
        for (const Vec3 target : is_minigolf() ? lane_targets() : golf_targets()) {
            candidates.push_back(aimed_at(target, preference_for_a_target));
        }
        if (const std::optional<Swing> lob = lob_at_the_cup()) {
            candidates.push_back({{*lob, hole_.cup}, rehearsal_.rate(*lob)});
        }
        best = safest_of(candidates);
        const double here = rehearsal_.outlook().strokes_from(lie_);
        if (best.rating.merit != Merit::sound ||
            best.rating.strokes > here - least_worthwhile_gain) {
            add_sweep(candidates, is_minigolf() ? Sweep{48, 8} : Sweep{24, 5});
            best = safest_of(candidates);
        }
        if (best.rating.merit > Merit::fair || rehearsal_.is_wild(best.shot.swing)) {
            add_sweep(candidates, is_minigolf() ? Sweep{180, 20} : Sweep{72, 10});
            best = safest_of(candidates);
        }
        return best.shot;
    }

private:
    [[nodiscard]] bool is_minigolf() const { return course_.course.kind == CourseKind::minigolf; }
    [[nodiscard]] Vec2 way_to(Vec3 point) const { return plan(point - lie_.position); }
    [[nodiscard]] double reach() const { return book_distance(bag_, longest_, lie_); }

    [[nodiscard]] Vec3 on_the_ground(Vec3 point) const {
        const auto ground = course_.world.ground_near(point);
        return ground ? ground->position : point;
    }

    /// Where nothing calls for less, the longest club is played for all that it has.
    [[nodiscard]] Vec3 book_target() const {
        const Vec3 point = aiming_point(course_, hole_, lie_, reach());
        const double metres = length(way_to(point));
        if (is_minigolf() || point == hole_.cup || metres < 0.97 * reach()) {
            return point;
        }
        const double total = bag_.reach(longest_, lie_.surface).total;
        return total >= length(way_to(hole_.cup))
                   ? hole_.cup
                   : on_the_ground(mix(lie_.position, point, total / metres));
    }

    [[nodiscard]] RatedSuggestion aimed_at(Vec3 target, double preference) const {
        const Swing swing = swing_to(course_, hole_, bag_, lie_, target);
        return {{swing, target}, rehearsal_.rate(swing), preference};
    }

    /// It does what it is meant to, that is all that could be asked, and a small slip is no harm.
    [[nodiscard]] bool is_plainly_right(const RatedSuggestion& book) const {
        const Swing& swing = book.shot.swing;
        const bool putt = swing.kind == SwingKind::putt;
        const double metres = length(way_to(book.shot.target));
        const double miss = plan_distance(book.rating.finish, book.shot.target);
        const double allowed = putt && !is_minigolf() ? 0.5 * metres : 0.12 * metres;
        const bool is_bold = book.shot.target == hole_.cup || metres > 0.9 * reach() ||
                             (is_minigolf() && metres > 1.0);
        return book.rating.merit == Merit::sound && miss < allowed + 0.6 && is_bold &&
               rehearsal_.risk_of(swing).lost == 0;
    }

    /// The cup and all round it, and the line of play at several lengths, whatever corner that
    /// cuts.
    [[nodiscard]] std::vector<Vec3> golf_targets() const {
        const double to_cup = length(way_to(hole_.cup));
        const double furthest = std::min(bag_.reach(longest_, lie_.surface).total, to_cup);
        std::vector<Vec3> targets;
        const auto add_with_sides = [&](Vec3 point) {
            const Vec3 aside = 0.07 * cross(point - lie_.position, up);
            targets.insert(targets.end(),
                           {point, on_the_ground(point - aside), on_the_ground(point + aside)});
        };
        if (furthest == to_cup) {
            add_with_sides(hole_.cup);
            targets.push_back(on_the_ground(mix(lie_.position, hole_.cup, 1.07)));
        }
        for (const double share : {0.99, 0.88, 0.75, 0.6, 0.4}) {
            if (const std::optional<Vec3> point = last_of_line_within(share * furthest)) {
                if (share > 0.8) {
                    add_with_sides(*point);
                } else {
                    targets.push_back(*point);
                }
            }
        }
        return targets;
    }

    /// A golfer putts from any length, if the green begins within a stride or two.
    [[nodiscard]] std::optional<RatedSuggestion> putt_from_the_fringe() const {
        constexpr double most_fringe = 2.0;  // Metres.
        constexpr double longest_putt = 25.0;
        const double metres = length(way_to(hole_.cup));
        if (lie_.surface != SurfaceId::fringe || metres > longest_putt ||
            calls_for_putter(course_, lie_, metres)) {
            return std::nullopt;
        }
        const auto ahead =
            lie_near(course_.world, mix(lie_.position, hole_.cup, most_fringe / metres));
        if (!ahead || ahead->surface != SurfaceId::green) {
            return std::nullopt;
        }
        Swing putt = putt_of(bag_, heading_of(way_to(hole_.cup)), 1.5 * metres);
        putt.power = suggest_power(course_.world, bag_, putt, lie_, hole_.cup);
        return RatedSuggestion{{putt, hole_.cup}, rehearsal_.rate(putt)};
    }

    /// For a lip, a bank or a tree in the way.
    [[nodiscard]] std::optional<Swing> lob_at_the_cup() const {
        Swing lob{.club = bag_.in_place_of(Club::lob_wedge),
                  .heading = heading_of(way_to(hole_.cup)),
                  .height = 1.0};
        if (is_minigolf() || is_putting_surface(lie_.surface) ||
            length(way_to(hole_.cup)) > book_distance(bag_, lob, lie_)) {
            return std::nullopt;
        }
        lob.power = suggest_power(course_.world, bag_, lob, lie_, hole_.cup);
        return lob;
    }

    [[nodiscard]] std::optional<Vec3> last_of_line_within(double metres) const {
        constexpr int steps = 100;
        const LineOfPlay line(hole_);
        const double start = line.progress_of(lie_.position);
        for (int step = steps; step > 0; --step) {
            const Vec3 point = line.point_at(start + (line.length() - start) * step / steps);
            if (length(way_to(point)) <= metres) {
                return on_the_ground(point);
            }
        }
        return std::nullopt;
    }

    /// The cup, the next point of the way along the floor, and the turns of the line of play.
    [[nodiscard]] std::vector<Vec3> lane_targets() const {
        std::vector<Vec3> targets{hole_.cup,
                                  on_the_ground(rehearsal_.outlook().point_ahead(lie_.position))};
        const LineOfPlay line(hole_);
        for (const double ahead : {1.0, 2.0, 3.0, 4.5}) {
            const double progress = line.progress_of(lie_.position) + ahead;
            if (progress < line.length()) {
                targets.push_back(on_the_ground(line.point_at(progress)));
            }
        }
        return targets;
    }

    /// A swing for each way of getting the ball along: on the ground, low, and as high as can be.
    [[nodiscard]] std::vector<Swing> swings_for(double metres) const {
        std::vector<Swing> swings;
        if (metres < putt_scales.back()) {
            swings.push_back(putt_of(bag_, 0.0, metres));
        }
        if (is_minigolf()) {
            return swings;
        }
        const Club iron = std::max(longest_.club, Club::four_iron);
        for (Swing swing : {Swing{.club = iron, .height = -1.0}, Swing{.club = Club::nine_iron},
                            Swing{.club = Club::lob_wedge, .height = 1.0}}) {
            swing.club = bag_.in_place_of(swing.club);
            swing = shortened_for(bag_, swing, lie_, metres);
            swing.power = std::min(metres / bag_.reach(swing, lie_.surface).total, 1.0);
            swings.push_back(swing);
        }
        return swings;
    }

    /// The headings crowd about the way ahead, and the lengths grow by a constant share.
    void add_sweep(std::vector<RatedSuggestion>& candidates, Sweep sweep) const {
        const Outlook& outlook = rehearsal_.outlook();
        const double ahead = heading_of(way_to(outlook.point_ahead(lie_.position)));
        const double left = std::max(outlook.metres_from(lie_.position), 0.1);
        const double shortest = std::min(0.25 * left, is_minigolf() ? 0.25 : 6.0);
        const double longest =
            is_minigolf() ? rehearsal_.hardest_putt() : std::min(3.0 * left + 5.0, reach());
        for (int rung = 0; rung < sweep.lengths; ++rung) {
            const double share = static_cast<double>(rung) / (sweep.lengths - 1);
            for (Swing swing : swings_for(shortest * portable::pow(longest / shortest, share))) {
                for (int i = 0; i < sweep.headings; ++i) {
                    const double side = 2.0 * i / sweep.headings - 1.0;
                    const double turn = pi * side * (0.3 + 0.7 * side * side);
                    swing.heading = std::remainder(ahead + turn, 2.0 * pi);
                    const Rating rating = rehearsal_.rate(swing);
                    candidates.push_back({{swing, target_of(swing, rating.finish)}, rating});
                }
            }
        }
    }

    /// A swing that was aimed at nothing plays for the cup if it heads and ends there, and
    /// otherwise for a point on its aim.
    [[nodiscard]] Vec3 target_of(const Swing& swing, Vec3 finish) const {
        const Vec3 point = lie_.position + length(way_to(finish)) * heading_vector(swing.heading);
        const bool at_cup = plan_distance(point, hole_.cup) < 0.05 * length(way_to(finish));
        return at_cup ? hole_.cup : at_height(plan(point), finish.y);
    }

    /// Of the few that do best when hit truly, and all that have a target, the best with slips.
    [[nodiscard]] RatedSuggestion safest_of(std::vector<RatedSuggestion> candidates) const {
        constexpr int finalists = 12;
        std::ranges::stable_sort(candidates,
                                 [](const RatedSuggestion& a, const RatedSuggestion& b) {
                                     return a.rating.is_better_than(b.rating);
                                 });
        const RatedSuggestion* best = &candidates.front();
        double least = HUGE_VAL;
        int rank = 0;
        for (const RatedSuggestion& candidate : candidates) {
            if (candidate.rating.merit == best->rating.merit &&
                (rank++ < finalists || candidate.preference > 0.0)) {
                const double slipped = rehearsal_.risk_of(candidate.shot.swing).strokes;
                const double strokes =
                    glm::mix(candidate.rating.strokes, slipped, 0.8) - candidate.preference;
                if (strokes < least) {
                    least = strokes;
                    best = &candidate;
                }
            }
        }
        return *best;
    }

    const BakedCourse& course_;
    const BakedHole& hole_;
    const Bag& bag_;
    const Lie& lie_;
    Rehearsal rehearsal_;
    Swing longest_;
};

}  // namespace

Suggestion suggest_shot(const BakedCourse& course, const BakedHole& hole, const Bag& bag,
                        const Lie& lie, std::span<const Stroke> earlier,
                        std::optional<double> time) {
    return ShotSearch(course, hole, bag, lie, earlier, time).best();
}

Suggestion rehearsed_shot(const Round& round, const BakedCourse& course, const Bag& bag,
                          std::optional<double> time) {
    std::vector<Stroke> own;
    std::ranges::copy_if(round.hole().strokes, std::back_inserter(own),
                         [&round](const Stroke& stroke) { return stroke.counts_for(round.turn); });
    const Lie& lie = round.ball().lie;
    Suggestion shot = suggest_shot(course, current_hole(round, course), bag, lie, own, time);
    // Auto-putt is for a monitor that cannot read a putt.
    if (shot.swing.club == Club::putter && round.setup.rules.auto_putt != AutoPutt::off &&
        !is_putting_surface(lie.surface) && course.course.kind == CourseKind::golf) {
        shot.swing = lofted_swing(bag, lie, shot.target, Club::pitching_wedge);
        shot.swing.heading = heading_of(plan(shot.target - lie.position));
        shot.swing.power = suggest_power(course.world, bag, shot.swing, lie, shot.target);
    }
    return shot;
}

bool putts_unaided(const Round& round, const BakedCourse& course) {
    return course.course.kind == CourseKind::minigolf &&
           round.setup.rules.difficulty != Difficulty::easy && !round.player().computer &&
           round.ball().strokes < round.hole().most_strokes;
}

Suggestion suggest_shot(const Round& round, const BakedCourse& course, const Bag& bag) {
    return putts_unaided(round, course) ? unaided_putt(round, course)
                                        : rehearsed_shot(round, course, bag);
}

}  // namespace lipout
