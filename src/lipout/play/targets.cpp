#include <lipout/play/targets.hpp>

#include <lipout/play/strokes_gained.hpp>
#include <lipout/play/yardage_book.hpp>
#include <lipout/shapes/polygon.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <numeric>
#include <optional>
#include <utility>
#include <vector>

namespace lipout {
namespace {

class TargetSurvey {
public:
    TargetSurvey(const Round& round, const BakedCourse& course, const Bag& bag,
                 const Scatter& scatter, const Outlook& outlook)
        : course_(course),
          hole_(current_hole(round, course)),
          bag_(bag),
          scatter_(scatter),
          outlook_(outlook),
          lie_(round.ball().lie),
          handicap_(level_of(round.player())),
          longest_(longest_club(hole_, bag, lie_)),
          reach_(bag.reach({.club = longest_}, lie_.surface).total),
          here_(outlook.strokes_from(lie_)) {}

    std::vector<ShotTarget> survey() && {
        constexpr double worrying = 0.3;  // Strokes of risk. Chosen by feel.
        const double to_cup = metres_to(hole_.cup);
        if (to_cup < reach_) {
            const Vec3 middle = std::accumulate(hole_.pins.begin(), hole_.pins.end(), hole_.cup) /
                                static_cast<double>(hole_.pins.size() + 1);
            add(hole_.cup);
            if (to_cup > 40.0) {
                add(middle);
            }
            if (to_cup > 15.0 && !targets_.empty() && best().risk > worrying) {
                add_beside(hole_.cup, 0.06);
                for (const double share : {1.04, 1.09}) {
                    add(mix(lie_.position, hole_.cup, std::min(share, reach_ / to_cup)));
                }
            }
        } else {
            add_along_the_line(reach_, true);
        }
        if (to_cup > 80.0 && (targets_.empty() || best().risk > 1.5 * worrying)) {
            for (const double share : {0.88, 0.72, 0.5}) {
                add_along_the_line(share * std::min(reach_, to_cup), share > 0.8);
            }
        }
        std::ranges::stable_sort(targets_, {}, with_risk);
        return std::move(targets_);
    }

private:
    static double with_risk(const ShotTarget& target) { return target.strokes + target.risk; }

    [[nodiscard]] const ShotTarget& best() const {
        return *std::ranges::min_element(targets_, {}, with_risk);
    }

    [[nodiscard]] double metres_to(Vec3 point) const { return plan_distance(lie_.position, point); }

    /// By the surface and the distance alone.
    [[nodiscard]] double strokes_at(Vec2 point) const {
        const std::optional<GroundPoint> ground = course_.world.ground_at(point);
        if (!ground || course_.world.is_out_of_bounds(ground->position, ground->surface)) {
            return 1.0 + here_;
        }
        return expected_strokes(handicap_, ground->surface, distance(point, plan(hole_.cup))) +
               (ground->surface == SurfaceId::water ? 1.0 : 0.0);
    }

    /// Water or sand where the ball comes down keeps it from its `finish`.
    [[nodiscard]] double strokes_after(const Reach& reach, Vec2 finish) const {
        const Vec2 landing = mix(plan(lie_.position), finish, reach.carry / reach.total);
        const std::optional<GroundPoint> ground = course_.world.ground_at(landing);
        const bool is_caught =
            ground && (ground->surface == SurfaceId::water || ground->surface == SurfaceId::sand);
        return strokes_at(is_caught ? landing : finish);
    }

    void add(Vec3 point) {
        const std::optional<GroundPoint> ground = course_.world.ground_near(point);
        if (!ground || metres_to(point) < ball_radius) {
            return;
        }
        ShotTarget target{ground->position, lofted_swing(bag_, lie_, ground->position, longest_)};
        const Spread spread = spread_of(scatter_, target.swing, lie_.surface);
        // About one deviation of the finish to the side, with the curve, and one and a half along.
        const Vec2 ahead = plan(point - lie_.position);
        const Vec2 aside = 1.4 * spread.heading * perpendicular(ahead);
        const Vec2 along = 2.2 * spread.speed * ahead;
        const std::array misses{0.6 * aside,  -0.6 * aside, 1.5 * aside,
                                -1.5 * aside, along,        -along};
        const Reach reach = bag_.reach(target.swing);
        double mean = 0.0;
        for (const Vec2 miss : misses) {
            mean += strokes_after(reach, plan(point) + miss) / static_cast<double>(misses.size());
        }
        double by_eye = strokes_at(plan(point));
        target.strokes = by_eye;
        if (is_putting_surface(ground->surface)) {  // Nobody expects to finish on the very spot.
            target.strokes = by_eye = expected_strokes(handicap_, SurfaceId::green, length(aside));
        } else if (ground->surface != SurfaceId::water) {
            target.strokes = std::max(
                by_eye,
                outlook_.strokes_from({ground->position + ball_radius * up, up, ground->surface}));
        }
        target.risk = mean - by_eye;
        targets_.push_back(target);
    }

    /// By a `share` of its distance.
    void add_beside(Vec3 point, double share) {
        const Vec3 aside = share * cross(point - lie_.position, up);
        add(point - aside);
        add(point + aside);
    }

    /// The last point of the line of play within so many metres.
    void add_along_the_line(double metres, bool and_beside) {
        Vec3 point = mix(lie_.position, hole_.cup, metres / metres_to(hole_.cup));
        for (std::size_t turn = hole_.line.size() - 1; turn-- > 0;) {
            const Vec2 from = plan(hole_.line[turn] - lie_.position);
            const Vec2 leg = plan(hole_.line[turn + 1] - hole_.line[turn]);
            // Where the leg leaves the circle of that radius.
            const double half = dot(from, leg) / dot(leg, leg);
            const double square = half * half - (dot(from, from) - metres * metres) / dot(leg, leg);
            if (const double share = std::sqrt(std::max(square, 0.0)) - half;
                square > 0.0 && share >= 0.0 && share <= 1.0) {
                point = mix(hole_.line[turn], hole_.line[turn + 1], share);
                break;
            }
        }
        add(point);
        if (and_beside) {
            add_beside(point, 0.025);
            add_beside(point, 0.06);
        }
    }

    const BakedCourse& course_;
    const BakedHole& hole_;
    const Bag& bag_;
    const Scatter& scatter_;
    const Outlook& outlook_;
    Lie lie_;
    double handicap_;
    Club longest_;
    double reach_;
    double here_;
    std::vector<ShotTarget> targets_;
};

}  // namespace

std::vector<ShotTarget> targets_for(const Round& round, const BakedCourse& course, const Bag& bag,
                                    const Scatter& scatter, const Outlook& outlook) {
    return TargetSurvey(round, course, bag, scatter, outlook).survey();
}

}  // namespace lipout
