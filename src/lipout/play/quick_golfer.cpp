#include <lipout/play/quick_golfer.hpp>

#include <lipout/core/units.hpp>
#include <lipout/physics/simulate.hpp>
#include <lipout/play/sighting.hpp>
#include <lipout/play/targets.hpp>
#include <lipout/play/yardage_book.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

namespace lipout {
namespace {

class QuickGolfer {
public:
    QuickGolfer(const Round& round, const BakedCourse& course, const Bag& bag, const Air& felt)
        : bag_(bag),
          air_(felt),
          lie_(round.ball().lie),
          cup_(round.hole().cup),
          longest_(longest_club(current_hole(round, course), bag, lie_)),
          world_(course.world.with_cups({})),
          bare_(bare_ground_of(world_)),
          outlook_(round, course) {}

    [[nodiscard]] const Outlook& outlook() const { return outlook_; }

    /// To run a little past. Nothing if no such putt gets near, as with a bunker in the way.
    [[nodiscard]] std::optional<PlannedSwing> putt() const {
        const Vec2 way = plan(cup_ - lie_.position);
        const Sighting wanted{heading_of(way), length(way) + std::min(0.3, 0.5 * length(way))};
        Swing swing{.club = Club::putter,
                    .kind = SwingKind::putt,
                    .heading = wanted.heading,
                    .putt_scale = putt_scales.back()};
        swing.power = std::min(wanted.metres / bag_.reach(swing, lie_.surface).total, 1.0);
        double miss = HUGE_VAL;
        for (int look = 0; look < 5 && miss > 0.04 * wanted.metres; ++look) {
            const Sighting seen = sighting_of(hit(bare_, swing), length(way));
            miss = distance(seen.metres * heading_vector(seen.heading),
                            wanted.metres * heading_vector(wanted.heading));
            swing = corrected(swing, seen, wanted);
        }
        if (miss > 2.0 + 0.2 * wanted.metres) {
            return std::nullopt;
        }
        return PlannedSwing{putt_of(bag_, swing.heading, swing.power * bag_.meter_length(swing)),
                            outlook_.strokes_from(lie_)};
    }

    /// The first of the best few targets that a true shot gets to; then the best of them with a
    /// high shot or a curve; or else the best way out.
    [[nodiscard]] PlannedSwing best_of(std::span<const ShotTarget> targets) const {
        constexpr double tolerance = 0.35;  // Strokes. Chosen by feel.
        PlannedSwing best{.strokes = HUGE_VAL};
        std::vector<ShotTarget> tried(
            targets.begin(), targets.begin() + std::min<std::ptrdiff_t>(std::ssize(targets), 3));
        if (!tried.empty() && tried.front().swing.kind == SwingKind::full) {
            for (const Vec2 shape : {Vec2{0.0, 1.0}, {-1.0, 0.0}, {1.0, 0.0}}) {
                ShotTarget& shaped = tried.emplace_back(targets.front());
                shaped.swing.curve = shape.x;
                shaped.swing.height = shape.y;
            }
        }
        for (const ShotTarget& target : tried) {
            const Swing swing = swing_for(target);
            const double strokes = std::max(strokes_after(swing), target.strokes);
            if (1.0 + strokes + target.risk < best.strokes) {
                best = {swing, 1.0 + strokes + target.risk};
            }
            if (strokes < target.strokes + tolerance) {
                return best;
            }
        }
        best.is_recovery = true;
        return best.strokes < outlook_.strokes_from(lie_) + tolerance ? best : recovery(best);
    }

private:
    [[nodiscard]] Shot hit(const World& world, const Swing& swing) const {
        return simulate(world, air_, strike(lie_.position, bag_.launch(swing, lie_)));
    }

    [[nodiscard]] double strokes_after(const Swing& swing) const {
        return outlook_.strokes_after(lie_, hit(world_, swing).outcome);
    }

    [[nodiscard]] Swing swing_for(const ShotTarget& target) const {
        const Vec2 way = plan(target.point - lie_.position);
        const Sighting wanted{heading_of(way), length(way)};
        Swing swing = target.swing;
        swing.power = std::min(wanted.metres / bag_.reach(swing, lie_.surface).total, 1.0);
        for (int look = 0; look < 3; ++look) {
            const Sighting seen = sighting_of(hit(bare_, swing), wanted.metres);
            const double needed =
                swing.power * wanted.metres / std::max(seen.metres, 0.6 * wanted.metres);
            const double carry = needed * bag_.meter_length(swing);
            swing = corrected(swing, seen, wanted);
            if (needed > 1.02 && swing.club != longest_) {
                swing = with_more_club(bag_, swing);
                swing.power = std::min(carry / bag_.meter_length(swing), 1.0);
            }
            if (std::abs(seen.metres - wanted.metres) < 0.08 * wanted.metres ||
                (swing.power == 1.0 && swing.club == longest_)) {
                break;
            }
        }
        return swing;
    }

    /// Under the branches, over them, or out sideways: ever further from the way ahead.
    [[nodiscard]] PlannedSwing recovery(PlannedSwing best) const {
        constexpr double risk = 0.15;  // Strokes. Chosen by feel.
        const Vec2 way = plan(outlook_.point_ahead(lie_.position) - lie_.position);
        const Club iron = bag_.in_place_of(std::max(longest_, Club::five_iron));
        const std::array swings{Swing{.club = iron, .power = 0.6, .height = -1.0},
                                Swing{.club = bag_.in_place_of(Club::sand_wedge), .height = 1.0},
                                Swing{.club = iron, .kind = SwingKind::chip}};
        for (const double turn : {0.0, 12.0, 30.0, 55.0, 90.0, 140.0}) {
            for (const double side : {-1.0, 1.0}) {
                for (Swing swing : turn == 0.0 && side > 0.0 ? std::span<const Swing>() : swings) {
                    swing.heading = heading_of(way) + side * turn * unit::degree;
                    swing.power *=
                        std::min(length(way) / bag_.reach(swing, lie_.surface).total, 1.0);
                    if (const double strokes = 1.0 + strokes_after(swing) + risk;
                        strokes < best.strokes) {
                        best = {swing, strokes, true};
                    }
                }
            }
            if (turn > 0.0 && best.strokes < outlook_.strokes_from(lie_) + 0.5) {
                break;
            }
        }
        return best;
    }

    const Bag& bag_;
    Air air_;
    Lie lie_;
    Vec3 cup_;
    Club longest_;
    World world_;  ///< Nobody counts on the cup to stop the ball.
    World bare_;
    Outlook outlook_;
};

}  // namespace

PlannedSwing plan_swing(const Round& round, const BakedCourse& course, const Bag& bag,
                        const Scatter& scatter, const Air& felt) {
    const QuickGolfer golfer(round, course, bag, felt);
    const Lie& lie = round.ball().lie;
    if (calls_for_putter(course, lie, plan_distance(lie.position, round.hole().cup))) {
        if (const std::optional<PlannedSwing> putt = golfer.putt()) {
            return *putt;
        }
    }
    return golfer.best_of(targets_for(round, course, bag, scatter, golfer.outlook()));
}

}  // namespace lipout
