#include <lipout/play/yardage_book.hpp>

#include <lipout/core/units.hpp>
#include <lipout/physics/simulate.hpp>
#include <lipout/play/line_of_play.hpp>
#include <lipout/play/routes.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <utility>

namespace lipout {
namespace {

// All in metres, and chosen by feel.
constexpr double longest_tap = 3.0;            // Putted from any lie but sand.
constexpr double longest_putt_off_green = 10;  // From short grass.
constexpr double longest_chip = 22.0;

bool is_hazard(const std::optional<GroundPoint>& ground) {
    return !ground || ground->surface == SurfaceId::water || ground->surface == SurfaceId::sand ||
           ground->surface == SurfaceId::out_of_bounds;
}

/// Whether a shot that is somewhat short or long still finds grass.
bool is_safe_target(const World& world, Vec3 from, Vec3 target) {
    return std::ranges::none_of(std::array{0.92, 0.96, 1.0, 1.04, 1.08}, [&](double share) {
        return is_hazard(world.ground_at(plan(mix(from, target, share))));
    });
}

/// The level distance that a lofted shot to `target` plays. It comes down at about 45°, so a metre
/// of rise costs a metre.
double playing_distance(const Lie& lie, Vec3 target) {
    const double level = plan_distance(lie.position, target);
    return std::max(level + (target.y - lie.position.y), level / 2.0);
}

/// Two close powers between `low` and `high`, of which only the greater `goes_far_enough`.
template <typename Test>
std::pair<double, double> bracket_power(Swing swing, double low, double high,
                                        Test goes_far_enough) {
    constexpr int halvings = 9;
    for (int i = 0; i < halvings; ++i) {
        swing.power = (low + high) / 2.0;
        (goes_far_enough(swing) ? high : low) = swing.power;
    }
    return {low, high};
}

/// Whether the ball gets as far as `target`, even if it then rolls back; but not by a long way
/// round, as one does that is hit hard enough to rebound there.
bool runs_to(const World& world, const Bag& bag, const Swing& swing, const Lie& lie, Vec3 target) {
    const Launch launch = bag.launch(swing, lie);
    constexpr double round_a_loop = 2.5;  // Metres.
    const Vec3 forward = heading_vector(launch.heading);
    const double needed = plan_distance(lie.position, target);
    double way_left = 1.5 * needed + round_a_loop;
    Vec3 before = lie.position;
    for (const Ball& ball : simulate(world, bag.air(), strike(lie.position, launch)).path) {
        if (dot(ball.position - lie.position, forward) >= needed) {
            return true;
        }
        way_left -= plan_distance(std::exchange(before, ball.position), ball.position);
        if (way_left < 0.0) {
            break;
        }
    }
    return false;
}

/// The distance jumps where the landing passes from one turf to another, or over a crest, and the
/// target may lie within the jump.
double nearer_power(const World& world, const Bag& bag, Swing swing, const Lie& lie, Vec3 target,
                    std::pair<double, double> powers) {
    const auto miss_at = [&](double power) {
        swing.power = power;
        const Outcome outcome = true_outcome(world, bag, swing, lie);
        return outcome.ending == Ending::rest ? plan_distance(outcome.finish, target) : HUGE_VAL;
    };
    return miss_at(powers.first) < miss_at(powers.second) ? powers.first : powers.second;
}

Swing putt_to(const World& world, const Bag& bag, const Lie& lie, Vec3 target) {
    const Vec2 way = plan(target - lie.position);
    // A putt that only just arrives is turned away by the least slope, so aim to run a little past.
    const double past = std::min(0.35, 0.25 * length(way));
    Swing putt{.club = Club::putter, .kind = SwingKind::putt, .heading = heading_of(way)};
    // Enough for a loop or a steep ramp. If no such pace gets there, something is in the way.
    const double hardest = 4.0 * length(way) + 8.0;
    for (const double scale : putt_scales) {
        if (scale < length(way) && scale < putt_scales.back()) {
            continue;
        }
        putt.putt_scale = scale;
        putt.power =
            suggest_power(world, bag, putt, lie, target + past * heading_vector(putt.heading));
        if (putt.power < 0.95 && putt.power * scale < hardest) {
            return putt;
        }
        if (scale > hardest) {
            break;
        }
    }
    return putt_of(bag, putt.heading, 1.5 * length(way));
}

Vec3 point_on_line_of_play(const BakedCourse& course, const BakedHole& hole, const Lie& lie,
                           double reach) {
    constexpr int steps = 100;
    const bool minigolf = course.course.kind == CourseKind::minigolf;
    const double widest_cut = minigolf ? 0.3 : 18.0;  // Half of a lane, or of a fairway.
    const LineOfPlay line(hole);
    const double start = line.progress_of(lie.position);
    std::optional<Vec3> furthest;
    for (int step = steps; step >= 0; --step) {
        const double progress = std::lerp(start, line.length(), static_cast<double>(step) / steps);
        Vec3 point = step == steps ? hole.cup : line.point_at(progress);
        if (const auto ground = course.world.ground_near(point)) {
            point = ground->position;
        }
        const double away = plan_distance(lie.position, point);
        if (away > reach || line.corner_cut(lie.position, progress) > widest_cut) {
            continue;
        }
        if (step == steps) {
            return hole.cup;
        }
        furthest = furthest.value_or(point);
        // Laying up by a few steps gains nothing: the hazard has to be taken on some time.
        if (away < 0.15 * plan_distance(lie.position, *furthest)) {
            break;
        }
        if (is_safe_target(course.world, lie.position, point)) {
            return point;
        }
    }
    return furthest.value_or(line.point_at(start + reach));
}

/// A ramp or a hump in the way is no wall.
bool is_wall_between(const World& world, Vec3 from, Vec3 to) {
    constexpr double steepest_floor = 0.5;  // Upward part of the normal.
    const std::optional<GroundPoint> hit = world.raycast(from, to);
    return hit && hit->normal.y < steepest_floor;
}

/// The shortest way grazes each corner, so the aim is turned until the whole ball gets by.
std::optional<Vec3> point_down_the_lane(const World& world, const BakedHole& hole, Vec3 ball) {
    constexpr double room = 0.1;  // Metres on each side of the point.
    constexpr int most_degrees = 30;
    const std::optional<Vec3> ahead = Routes(world, hole).floor_point_ahead(ball);
    if (!ahead) {
        return std::nullopt;
    }
    const Vec2 way = plan(*ahead - ball);
    for (int degrees = 0; degrees <= most_degrees; ++degrees) {
        for (const int turn : {degrees, -degrees}) {
            const Vec3 forward = heading_vector(heading_of(way) + turn * unit::degree);
            const Vec3 point = at_height(plan(ball + length(way) * forward), ahead->y);
            const auto is_clear = [&](double side) {
                const Vec3 aside = side * cross(forward, up);
                return !is_wall_between(world, ball + 0.9 * ball_radius * aside,
                                        point + room * aside);
            };
            if (std::ranges::all_of(std::array{0.0, -1.0, 1.0}, is_clear)) {
                return point - ball_radius * up;
            }
        }
    }
    return *ahead - ball_radius * up;
}

/// A ball above or below the feet curves, so the aim is turned against that.
double heading_for_slope(const Bag& bag, const Swing& swing, const Lie& lie) {
    constexpr double slight = 1.0 * unit::degree;
    const World lake(SurfaceId::water);  // Ends a shot where it lands.
    const Ball ball = strike(2.0 * ball_radius * up, bag.launch(swing, lie));
    const Vec2 carry = plan(simulate(lake, bag.air(), ball).outcome.finish);
    const double bend = std::remainder(heading_of(carry) - swing.heading, 2.0 * pi);
    return swing.heading - (length(carry) > 1.0 && std::abs(bend) > slight ? bend : 0.0);
}

}  // namespace

World bare_ground_of(const World& world) {
    return world.with_cups({}).with_movers({}).with_trees({});
}

bool calls_for_putter(const BakedCourse& course, const Lie& lie, double to_cup) {
    if (course.course.kind == CourseKind::minigolf) {
        return true;
    }
    if (is_putting_surface(lie.surface)) {
        return to_cup < 0.8 * putt_scales.back();
    }
    if (lie.surface == SurfaceId::sand) {
        return to_cup < putt_scales.front();
    }
    return to_cup < (lie.surface == SurfaceId::rough ? longest_tap : longest_putt_off_green);
}

Swing lofted_swing(const Bag& bag, const Lie& lie, Vec3 target, Club longest) {
    const double needed = playing_distance(lie, target);
    Swing swing{.club = bag.in_place_of(Club::sand_wedge),
                .heading = heading_of(plan(target - lie.position))};
    if (needed < longest_chip && lie.surface != SurfaceId::sand) {
        swing.kind = SwingKind::chip;
        return swing;
    }
    swing.kind = SwingKind::pitch;
    if (book_distance(bag, swing, lie) >= needed) {
        return swing;
    }
    swing.kind = SwingKind::full;
    swing.club = bag.in_place_of(Club::lob_wedge);
    while (swing.club != longest && book_distance(bag, swing, lie) < needed) {
        swing.club = bag.next_club(swing.club, -1);
    }
    return swing;
}

Outcome true_outcome(const World& world, const Bag& bag, const Swing& swing, const Lie& lie) {
    return simulate(world, bag.air(), strike(lie.position, bag.launch(swing, lie))).outcome;
}

Swing shortened_for(const Bag& bag, Swing swing, const Lie& lie, double metres) {
    for (const SwingKind kind : {SwingKind::pitch, SwingKind::chip}) {
        const Swing partial{.club = swing.club, .kind = kind, .height = swing.height};
        if (can_play(swing.club, kind) && bag.reach(partial, lie.surface).total > metres) {
            swing = partial;
        }
    }
    return swing;
}

double book_distance(const Bag& bag, const Swing& swing, const Lie& lie) {
    const Reach reach = bag.reach(swing, lie.surface);
    return (reach.carry + reach.total) / 2.0;
}

Swing putt_of(const Bag& bag, double heading, double metres) {
    Swing putt{.club = Club::putter, .kind = SwingKind::putt, .heading = heading};
    putt.putt_scale = *std::lower_bound(putt_scales.begin(), putt_scales.end() - 1, metres / 0.95);
    putt.power = std::min(metres / bag.meter_length(putt), 1.0);
    return putt;
}

Club longest_club(const BakedHole& hole, const Bag& bag, const Lie& lie) {
    const auto is_here = [&lie](Vec3 tee) {
        return plan_distance(lie.position, tee) < longest_tap;
    };
    if (lie.surface == SurfaceId::sand) {
        return bag.in_place_of(Club::six_iron);
    }
    if (is_here(hole.tee) || (lie.surface == SurfaceId::tee &&
                              std::ranges::any_of(hole.tees, is_here, &BakedTee::position))) {
        return bag.in_place_of(Club::driver);
    }
    return bag.in_place_of(lie.surface == SurfaceId::rough ? Club::hybrid : Club::three_wood);
}

Vec3 aiming_point(const BakedCourse& course, const BakedHole& hole, const Lie& lie, double reach) {
    const Vec3 point = point_on_line_of_play(course, hole, lie, reach);
    if (course.course.kind == CourseKind::minigolf &&
        is_wall_between(course.world, lie.position, point + ball_radius * up)) {
        return point_down_the_lane(course.world, hole, lie.position).value_or(point);
    }
    return point;
}

Swing with_more_club(const Bag& bag, Swing swing) {
    if (swing.kind == SwingKind::full) {
        swing.club = bag.next_club(swing.club, -1);
    } else {
        swing.kind = swing.kind == SwingKind::chip ? SwingKind::pitch : SwingKind::full;
    }
    return swing;
}

Swing swing_to(const BakedCourse& course, const BakedHole& hole, const Bag& bag, const Lie& lie,
               Vec3 target) {
    if (calls_for_putter(course, lie, plan_distance(lie.position, hole.cup))) {
        return putt_to(course.world, bag, lie, target);
    }
    const Club longest = longest_club(hole, bag, lie);
    Swing swing = lofted_swing(bag, lie, target, longest);
    swing.power = suggest_power(course.world, bag, swing, lie, target);
    // The book knows nothing of the slope under the ball, which may call for more club.
    for (int more = 0; more < 4 && swing.power == 1.0 && swing.club != longest; ++more) {
        swing = with_more_club(bag, swing);
        swing.power = suggest_power(course.world, bag, swing, lie, target);
    }
    // A ball that runs far needs less, and a full swing is easier to make than most of one.
    for (Swing less = swing; swing.kind == SwingKind::full && swing.power < 0.88; swing = less) {
        less.club = bag.next_club(swing.club, 1);
        less.power =
            less.club == Club::putter ? 1.0 : suggest_power(course.world, bag, less, lie, target);
        if (less.power == 1.0) {
            break;
        }
    }
    if (const double heading = heading_for_slope(bag, swing, lie); heading != swing.heading) {
        swing.heading = heading;
        swing.power = suggest_power(course.world, bag, swing, lie, target);
    }
    return swing;
}

double suggest_power(const World& world, const Bag& bag, Swing swing, const Lie& lie, Vec3 target) {
    swing.error = 0.0;
    const World bare = bare_ground_of(world);
    const double needed = plan_distance(lie.position, target);
    const auto goes_far_enough = [&](const Swing& tried) {
        if (is_running(tried.kind)) {
            return runs_to(bare, bag, tried, lie, target);
        }
        return plan_distance(lie.position, true_outcome(bare, bag, tried, lie).finish) >= needed;
    };
    // From gentle to hard, for a hard stroke may leave the ground, or rebound, and fall short.
    constexpr int rungs = 4;
    for (int rung = 1; rung <= rungs; ++rung) {
        swing.power = static_cast<double>(rung) / rungs;
        if (goes_far_enough(swing)) {
            const auto powers =
                bracket_power(swing, swing.power - 1.0 / rungs, swing.power, goes_far_enough);
            return is_running(swing.kind) ? powers.second
                                          : nearer_power(bare, bag, swing, lie, target, powers);
        }
    }
    return 1.0;
}

}  // namespace lipout
