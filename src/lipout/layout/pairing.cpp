#include <lipout/layout/pairing.hpp>

#include <lipout/core/portable_math.hpp>
#include <lipout/layout/hole_tags.hpp>
#include <lipout/shapes/clipping.hpp>
#include <lipout/shapes/polygon.hpp>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <set>

// Every way of joining a tee to a green gets a cost, and the cheapest are taken first. Lengths are
// in metres. The weights are set by eye, from how holes are laid out: a tee is long in the
// direction of play, a hole's tees stand in a row, and a fairway leads from them to the green.
// Holes do not cross.

namespace lipout {
namespace {

constexpr double dearest_pairing = 4.5;

struct Landmark {
    Vec2 middle{};
    Vec2 axis{};  ///< Of unit length along an oblong tee; otherwise zero.
    std::optional<int> number;
};

/// The centreline of one fairway or of two in a row, in one of its directions.
struct Spine {
    Polyline line;
    std::vector<std::size_t> fairways;
};

struct Pairing {
    double cost = 0.0;
    Polyline line;
    std::optional<std::size_t> tee;  ///< None where one has to be made.
    std::size_t green = 0;
    std::vector<std::size_t> fairways;
};

/// The direction in which an outline spreads most, and how many times further than across it.
std::pair<Vec2, double> long_axis(const Polyline& ring) {
    Polyline closed = ring;
    closed.push_back(ring.front());
    const Vec2 centre = centroid_of(ring);
    Vec3 moments{};
    for (const Vec2 point : with_steps(closed, polyline_length(closed) / 100.0)) {
        const Vec2 arm = point - centre;
        moments += Vec3(arm.x * arm.x, arm.y * arm.y, arm.x * arm.y);
    }
    const double gap = portable::hypot(moments.x - moments.y, 2.0 * moments.z);
    const double sum = moments.x + moments.y;
    return {turned({1.0, 0.0}, portable::atan2(2.0 * moments.z, moments.x - moments.y) / 2.0),
            std::sqrt((sum + gap) / (sum - gap + 1e-9))};
}

/// The middles of slices across the long axis; empty for a mere apron.
Polyline centreline_of(const Shape& fairway) {
    const auto [axis, elongation] = long_axis(fairway.outer);
    Polyline ring = fairway.outer;
    ring.push_back(ring.front());
    for (Vec2& point : ring) {
        point = {dot(point, axis), cross_2d(axis, point)};
    }
    const Box2 box = bounds_of(ring);
    if (box.size().x < 60.0 || elongation < 1.5) {
        return {};
    }
    std::vector<Box2> slices(static_cast<std::size_t>(box.size().x / 22.0) + 1);
    for (const Vec2 point : with_steps(ring, 2.0)) {
        const double share = std::clamp((point.x - box.low.x) / box.size().x, 0.0, 0.999);
        slices[static_cast<std::size_t>(share * static_cast<double>(slices.size()))].add(point);
    }
    Polyline line;
    for (const Box2& slice : slices) {
        line.push_back(slice.centre().x * axis + slice.centre().y * perpendicular(axis));
    }
    return line;
}

/// Radians between two directions.
double bend_between(Vec2 first, Vec2 second) {
    return std::abs(turn_between(first, second));
}

Vec2 first_heading(const Polyline& line) {
    return line[2] - line[0];
}

Vec2 last_heading(const Polyline& line) {
    return line.back() - line[line.size() - 3];
}

bool lines_cross(const Polyline& first, const Polyline& second) {
    const auto parts = [](Vec2 from, Vec2 to, Vec2 one, Vec2 other) {
        return cross_2d(to - from, one - from) * cross_2d(to - from, other - from) < 0.0;
    };
    for (std::size_t i = 1; i < first.size(); ++i) {
        for (std::size_t k = 1; k < second.size(); ++k) {
            // The boxes tell apart legs on one straight line, for which the signs are noise.
            if (overlap(bounds_of(std::span(&first[i - 1], 2)),
                        bounds_of(std::span(&second[k - 1], 2))) &&
                parts(first[i - 1], first[i], second[k - 1], second[k]) &&
                parts(second[k - 1], second[k], first[i - 1], first[i])) {
                return true;
            }
        }
    }
    return false;
}

class Matchmaker {
public:
    Matchmaker(const SitePlan& plan, std::span<const HoleLine> mapped) : plan_(plan) {
        const auto is_free = [&](const PlanFeature& feature, double room) {
            const Vec2 middle = feature.middle();
            return feature.own && !is_for_practice(feature.source->tags) &&
                   plan.distance_to(MapKind::driving_range, middle) > 0.0 &&
                   std::ranges::none_of(mapped, [&](const HoleLine& hole) {
                       return distance_to_polyline(hole.line, middle) < room;
                   });
        };
        for (const PlanFeature& tee : plan.all(MapKind::tee)) {
            if (is_free(tee, 20.0)) {
                const auto [axis, elongation] =
                    tee.is_area() ? long_axis(tee.shape.outer) : std::pair(Vec2{}, 1.0);
                tees_.push_back({tee.middle(), elongation > 1.4 ? axis : Vec2{},
                                 hole_number_of(tee.source->tags)});
            }
        }
        for (const MapKind kind : {MapKind::green, MapKind::pin}) {
            for (const PlanFeature& green : plan.all(kind)) {
                if (is_free(green, 20.0) &&
                    (kind == MapKind::green ||
                     plan.distance_to(MapKind::green, green.middle()) > 10.0)) {
                    greens_.push_back({green.middle(), {}, hole_number_of(green.source->tags)});
                }
            }
        }
        for (const PlanFeature& fairway : plan.all(MapKind::fairway)) {
            if (Polyline line = fairway.is_area() && is_free(fairway, 15.0)
                                    ? centreline_of(fairway.shape)
                                    : Polyline();
                !line.empty()) {
                spines_.push_back({line, {fairways_.size()}});
                spines_.push_back({{line.rbegin(), line.rend()}, {fairways_.size()}});
                fairways_.push_back(&fairway.shape);
            }
        }
        join_split_fairways();
    }

    [[nodiscard]] std::size_t green_count() const { return greens_.size(); }

    /// The best first.
    [[nodiscard]] std::vector<HoleLine> holes() const {
        std::vector<Pairing> pairings;
        for (std::size_t green = 0; green < greens_.size(); ++green) {
            add_direct_pairings(green, pairings);
            for (const Spine& spine : spines_) {
                add_pairings_along(spine, green, pairings);
            }
        }
        std::ranges::stable_sort(pairings, {}, &Pairing::cost);

        std::vector<HoleLine> holes;
        std::set<std::size_t> tees;
        std::set<std::size_t> greens;
        std::set<std::size_t> fairways;
        for (const Pairing& pairing : pairings) {
            if (pairing.cost > dearest_pairing || greens.contains(pairing.green) ||
                (pairing.tee && tees.contains(*pairing.tee)) ||
                std::ranges::any_of(
                    pairing.fairways,
                    [&](std::size_t fairway) { return fairways.contains(fairway); }) ||
                std::ranges::any_of(holes, [&](const HoleLine& hole) {
                    return lines_cross(hole.line, pairing.line);
                })) {
                continue;
            }
            greens.insert(pairing.green);
            fairways.insert(pairing.fairways.begin(), pairing.fairways.end());
            holes.push_back(hole_of(pairing, tees));
        }
        return holes;
    }

private:
    void join_split_fairways() {
        const std::vector<Spine> singles = spines_;
        for (const Spine& first : singles) {
            for (const Spine& second : singles) {
                const Vec2 gap = second.line.front() - first.line.back();
                const auto stands_between = [&](const Landmark& mark) {
                    return distance(mark.middle, first.line.back() + gap / 2.0) < 45.0;
                };
                if (first.fairways != second.fairways && length(gap) < 100.0 &&
                    bend_between(last_heading(first.line), gap) < 0.8 &&
                    bend_between(gap, first_heading(second.line)) < 0.8 &&
                    std::ranges::none_of(greens_, stands_between) &&
                    std::ranges::none_of(tees_, stands_between)) {
                    Spine& both = spines_.emplace_back(first);
                    both.line.insert(both.line.end(), second.line.begin(), second.line.end());
                    both.fairways.push_back(second.fairways.front());
                }
            }
        }
    }

    /// The tees in a row with `start` as one looks at `aim`, itself included.
    [[nodiscard]] std::vector<std::size_t> row_of_tees(Vec2 start, Vec2 aim) const {
        const Vec2 ahead = normalize(aim - start);
        std::vector<std::size_t> row;
        for (std::size_t i = 0; i < tees_.size(); ++i) {
            const Vec2 offset = tees_[i].middle - start;
            const double along = dot(offset, ahead);
            if (along > -75.0 && along < std::min(90.0, distance(start, aim) - 30.0) &&
                std::abs(cross_2d(ahead, offset)) < 14.0 + 0.15 * std::abs(along)) {
                row.push_back(i);
            }
        }
        return row;
    }

    /// What speaks for and against a drive from this tee towards `aim`.
    [[nodiscard]] double drive_cost(std::size_t tee, Vec2 aim, std::size_t green) const {
        const Landmark& from = tees_[tee];
        const Vec2 ahead = normalize(aim - from.middle);
        double cost = from.axis == Vec2{} ? 0.0 : 3.0 * std::abs(cross_2d(from.axis, ahead)) - 0.7;
        for (const Landmark& other : tees_) {
            const Vec2 offset = other.middle - from.middle;
            if (&other != &from && length(offset) < 45.0) {
                cost += std::abs(cross_2d(ahead, offset)) < 4.0 + 0.2 * length(offset) ? -0.3 : 0.1;
            }
        }
        for (const Landmark& other : greens_) {
            const bool in_the_way =
                distance(nearest_on_segment(from.middle, aim, other.middle), other.middle) < 16.0;
            cost += &other != &greens_[green] && in_the_way ? 2.0 : 0.0;
        }
        if (from.number && greens_[green].number) {
            cost += from.number == greens_[green].number ? -10.0 : 10.0;
        }
        return cost;
    }

    /// Short holes, and long ones whose fairway is missing or shared.
    void add_direct_pairings(std::size_t green, std::vector<Pairing>& pairings) const {
        for (std::size_t tee = 0; tee < tees_.size(); ++tee) {
            const Polyline line{tees_[tee].middle, greens_[green].middle};
            const double span = polyline_length(line);
            if (span < 45.0 || span > 580.0) {
                continue;
            }
            const Polyline steps = with_steps(line, 15.0);
            const auto mown = std::ranges::count_if(steps, [&](Vec2 point) {
                return std::ranges::any_of(
                    fairways_, [point](const Shape* fairway) { return contains(*fairway, point); });
            });
            const double share = static_cast<double>(mown) / static_cast<double>(steps.size());
            const double cost =
                span < 225.0 ? 0.5 + portable::pow((span - 150.0) / 55.0, 2.0) + 2.0 * share
                             : 3.3 + portable::pow((span - 340.0) / 170.0, 2.0) - 2.0 * share;
            pairings.push_back({cost + drive_cost(tee, line.back(), green), line, tee, green});
        }
    }

    void add_pairings_along(const Spine& spine, std::size_t green,
                            std::vector<Pairing>& pairings) const {
        const Vec2 flag = greens_[green].middle;
        const Vec2 approach = flag - spine.line.back();
        if (length(approach) > 160.0) {
            return;
        }
        // An angle means little over a short way.
        const auto turn_cost = [](Vec2 leg, Vec2 heading) {
            return 2.0 * portable::pow(bend_between(leg, heading), 2.0) *
                   std::min(length(leg) / 40.0, 1.0);
        };
        const double cost = length(approach) / 45.0 +
                            turn_cost(approach, last_heading(spine.line)) - 2.0 -
                            static_cast<double>(spine.fairways.size());
        const auto line_from = [&](Vec2 start) {
            Polyline line{start};
            std::copy_if(spine.line.begin() + 1, spine.line.end() - 1, std::back_inserter(line),
                         [&](Vec2 point) {
                             return distance(point, start) > 130.0 && distance(point, flag) > 45.0;
                         });
            line.push_back(flag);
            return simplified_line(std::move(line), 12.0);
        };
        for (std::size_t tee = 0; tee < tees_.size(); ++tee) {
            const Vec2 carry = spine.line.front() - tees_[tee].middle;
            if (length(carry) < 240.0 && distance(tees_[tee].middle, flag) > 60.0) {
                Polyline line = line_from(tees_[tee].middle);
                const double total = cost + length(carry) / 110.0 +
                                     turn_cost(carry, first_heading(spine.line)) +
                                     std::max(polyline_length(line) - 560.0, 0.0) / 20.0 +
                                     drive_cost(tee, line[1], green);
                pairings.push_back({total, std::move(line), tee, green, spine.fairways});
            }
        }
        const Vec2 behind =
            glm::clamp(spine.line.front() - 70.0 * normalize(first_heading(spine.line)),
                       plan_.extent().low, plan_.extent().high);
        pairings.push_back({cost + 5.0, line_from(behind), std::nullopt, green, spine.fairways});
    }

    /// From the back tee of its row, all of which is added to `taken`.
    [[nodiscard]] HoleLine hole_of(const Pairing& pairing, std::set<std::size_t>& taken) const {
        HoleLine hole{.line = pairing.line, .number = greens_[pairing.green].number};
        if (!pairing.tee) {
            return hole;
        }
        taken.insert(*pairing.tee);
        hole.number = hole.number ? hole.number : tees_[*pairing.tee].number;
        for (const std::size_t tee : row_of_tees(pairing.line[0], pairing.line[1])) {
            const bool is_another_holes =
                tees_[tee].number && hole.number && tees_[tee].number != hole.number;
            if (!is_another_holes && taken.insert(tee).second &&
                distance(tees_[tee].middle, hole.line[1]) > distance(hole.line[0], hole.line[1])) {
                hole.line[0] = tees_[tee].middle;
            }
        }
        return hole;
    }

    const SitePlan& plan_;
    std::vector<Landmark> tees_;
    std::vector<Landmark> greens_;
    std::vector<const Shape*> fairways_;
    std::vector<Spine> spines_;
};

}  // namespace

std::vector<HoleLine> paired_holes(const SitePlan& plan, std::span<const HoleLine> mapped) {
    // Beside a mapped round, a few spare greens are for practice or for winter.
    const Matchmaker matchmaker(plan, mapped);
    if (!mapped.empty() &&
        (mapped.size() % 9 == 0 || matchmaker.green_count() <= mapped.size() + 2)) {
        return {};
    }
    std::vector<HoleLine> holes = matchmaker.holes();
    const std::size_t total = holes.size() + mapped.size();
    if (const std::size_t spare = total % 9; total > 9 && spare <= 3) {
        holes.resize(holes.size() - std::min(spare, holes.size()));
    }
    for (HoleLine& hole : holes) {
        hole.repairs.emplace_back("there is no hole line, so a tee is paired with the green");
    }
    return holes;
}

}  // namespace lipout
