#include <lipout/architect/route_search.hpp>

#include <lipout/architect/outlines.hpp>
#include <lipout/core/parallel.hpp>
#include <lipout/core/rng.hpp>
#include <lipout/core/units.hpp>
#include <lipout/shapes/polygon.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>
#include <memory>
#include <utility>

// A beam search, hole by hole, from each of several starts. Costs are those of `cost_on_land`, and
// are chosen by feel.

namespace lipout {
namespace {

/// Metres from the back tees. Each nine has two par 3s, five par 4s and two par 5s, in any order.
constexpr std::array<std::array<double, 9>, 2> usual_lengths{
    {{128, 172, 290, 328, 352, 378, 404, 462, 498}, {148, 192, 272, 338, 362, 386, 412, 450, 518}}};

constexpr int starts_tried = 12;
constexpr std::size_t beam_width = 20;
constexpr std::size_t most_from_one_parent =
    3;  // So that the beam does not narrow to one dead end.

/// What is settled for when the land has no room for anything better.
struct Compromise {
    double longest_walk = 0.0;    ///< Metres past the edge of the last corridor.
    std::optional<Vec2> lengths;  ///< The least and the most, in place of the usual ones.
    int tries = 0;
};

constexpr std::array<Compromise, 6> compromises{{{30.0, {}, 160},
                                                 {130.0, {}, 500},
                                                 {130.0, Vec2{230.0, 400.0}, 400},
                                                 {130.0, Vec2{80.0, 200.0}, 500},
                                                 {450.0, Vec2{80.0, 400.0}, 900},
                                                 {120.0, Vec2{shortest_designed_hole, 80.0}, 900}}};

struct PartRouting {
    Vec2 home{};
    bool has_clubhouse = false;
    Vec2 outward{};  ///< The side of the clubhouse that the first nine has, so as not to ring it.
    std::vector<std::shared_ptr<const HoleRoute>> holes;
    std::vector<double> lengths_left;  ///< Of this nine.
    double cost = 0.0;
    double worry = 0.0;  ///< About getting home, which later holes may yet put right.
};

Vec2 any_direction(Rng& rng) {
    return turned({1.0, 0.0}, rng.uniform(0.0, 2.0 * pi));
}

/// As often nearly straight as gently or sharply bent.
double any_dogleg(Rng& rng) {
    constexpr std::array<Vec2, 3> degrees{{{0.0, 8.0}, {13.0, 26.0}, {26.0, 44.0}}};
    const Vec2 range = degrees[rng.below(3)];
    const double side = rng.below(2) == 0 ? -1.0 : 1.0;
    return side * rng.uniform(range.x, range.y) * unit::degree;
}

HoleRoute any_route(Vec2 tee, Vec2 way, double length, Rng& rng) {
    const int par = par_for_length(length);
    const double drive = std::min(228.0, 0.73 * length);
    const std::vector legs = par == 3   ? std::vector{length}
                             : par == 4 ? std::vector{drive, length - drive}
                                        : std::vector{drive, length - drive - 95.0, 95.0};
    std::vector line{to_decimetres(tee)};
    for (const double leg : legs) {
        line.push_back(to_decimetres(line.back() + leg * way));
        way = turned(way, (par == 5 ? 0.8 : 1.0) * any_dogleg(rng));
    }
    return HoleRoute(std::move(line));
}

/// Whether the hole and the walk to it keep out of the way of the earlier holes and walks.
bool has_room(const PartRouting& part, const HoleRoute& next) {
    if (part.has_clubhouse && next.outside_by(part.home) < clubhouse_grounds) {
        return false;
    }
    if (part.holes.empty()) {
        return true;
    }
    // The walk begins on one hole and ends on the other, so those stretches of it do not count.
    const HoleRoute& last = *part.holes.back();
    const Vec2 way = normalize(next.tee() - last.green());
    const Vec2 off_green =
        last.green() + std::max(0.8 * last.half_width(last.length()), 13.0) * way;
    for (std::size_t i = 0; i < part.holes.size(); ++i) {
        const HoleRoute& earlier = *part.holes[i];
        if (next.overlaps(earlier) || earlier.is_crossed_by(off_green, next.tee()) ||
            (&earlier != &last && next.is_crossed_by(earlier.green(), part.holes[i + 1]->tee()))) {
            return false;
        }
    }
    return !next.is_crossed_by(last.green(), next.tee() - 16.0 * way);
}

/// Of the walk from the last green.
double walk_cost(const PartRouting& part, const HoleRoute& next, const LandSurvey& land) {
    if (part.holes.empty()) {
        return 0.0;
    }
    const Vec2 from = part.holes.back()->green();
    const Vec2 to = next.tee();
    const double metres = distance(from, to);
    double cost =
        std::max(metres - 50.0, 0.0) / 25.0 + std::abs(land.height(to) - land.height(from)) / 12.0;
    for (int step = 0; 4.0 * step < metres; ++step) {
        cost += land.from_water(mix(from, to, 4.0 * step / metres)) < 3.0 ? 1.0 : 0.0;
    }
    return cost;
}

/// For being like the holes before it: in par, in the wind that it meets, and in its bend.
double sameness_cost(const PartRouting& part, const HoleRoute& next) {
    const auto way_of = [](const HoleRoute& hole) { return normalize(hole.green() - hole.tee()); };
    const auto bend_of = [](const HoleRoute& hole) {
        return std::abs(hole.dogleg()) < 10.0 * unit::degree ? 0.0 : glm::sign(hole.dogleg());
    };
    const std::size_t count = part.holes.size();
    double cost = next.par() == 3 && (count % 9 == 0 || count % 9 == 8) ? 4.0 : 0.0;
    for (std::size_t i = 0; i < count; ++i) {
        const HoleRoute& earlier = *part.holes[i];
        const std::size_t ago = count - i;
        const bool same_par = earlier.par() == next.par();
        if (dot(way_of(earlier), way_of(next)) > 0.85) {
            cost += same_par && next.par() != 4 ? 1.2 : 0.25;
        }
        if (earlier.par() > 3 && next.par() > 3 && bend_of(earlier) == bend_of(next)) {
            cost += ago == 1 ? 0.9 : 0.2;
        }
        if (same_par && ago <= 2) {
            cost += next.par() == 4 ? 0.3 : 6.0 / static_cast<double>(ago * ago);
        }
    }
    return cost;
}

/// Adds what it costs to finish the hole so far from the clubhouse, with more to play or none.
void weigh_way_home(PartRouting& part, int wanted) {
    const auto played = static_cast<int>(part.holes.size());
    const int left = std::min((9 - played % 9) % 9, wanted - played);
    const double metres = distance(part.holes.back()->green(), part.home);
    if (played <= 9 && wanted > 9) {
        part.cost +=
            std::max(-dot(part.holes.back()->green() - part.home, part.outward), 0.0) / 40.0;
    }
    part.worry = 0.0;
    if (part.has_clubhouse && left == 0) {
        part.cost += std::max(metres - 90.0, 0.0) / (played == wanted ? 10.0 : 30.0);
    } else if (part.has_clubhouse) {
        // Holes that crowd the clubhouse early would shut out the last ones.
        part.cost += std::max(metres - 700.0, 0.0) / 150.0 +
                     (played % 9 > 1 ? std::max(260.0 - metres, 0.0) / 80.0 : 0.0);
        part.worry = std::max(metres - 160.0 - 200.0 * left, 0.0) / 18.0;
        const Vec2 from = part.holes.back()->green();
        for (int hole = 0; hole + 1 < played; ++hole) {
            const bool bars_the_way =
                part.holes[hole]->is_crossed_by(from, mix(part.home, from, 70.0 / metres));
            part.worry += bars_the_way ? 12.0 / left : 0.0;
        }
    }
}

void keep_cheapest(std::vector<PartRouting>& parts, std::size_t count) {
    std::ranges::stable_sort(parts, {},
                             [](const PartRouting& part) { return part.cost + part.worry; });
    parts.resize(std::min(parts.size(), count));
}

/// The best few ways to add one hole.
std::vector<PartRouting> continuations(PartRouting part, const LandSurvey& land,
                                       const Compromise& compromise, int wanted, Rng& rng) {
    if (part.lengths_left.empty()) {
        const std::array<double, 9>& nine = usual_lengths[part.holes.size() / 9];
        part.lengths_left.assign(nine.begin(), nine.end());
    }
    const HoleRoute* last = part.holes.empty() ? nullptr : part.holes.back().get();
    const Vec2 from = last != nullptr ? last->green() : part.home;
    const double least_walk = last != nullptr      ? 1.4 * last->half_width(last->length())
                              : part.has_clubhouse ? clubhouse_grounds + 12.0
                                                   : 0.0;
    const bool heads_home = part.has_clubhouse && part.holes.size() % 9 >= 6;
    std::vector<PartRouting> found;
    for (int attempt = 0; attempt < compromise.tries; ++attempt) {
        const int slot = rng.below(static_cast<int>(part.lengths_left.size()));
        const double length = compromise.lengths
                                  ? rng.uniform(compromise.lengths->x, compromise.lengths->y)
                                  : part.lengths_left[slot] * rng.uniform(0.97, 1.03);
        const double walk = least_walk + rng.uniform(0.0, compromise.longest_walk);
        const Vec2 tee = from + walk * any_direction(rng);
        const Vec2 way = heads_home && attempt % 2 == 0
                             ? turned(normalize(part.home - tee), rng.uniform(-0.7, 0.7))
                             : any_direction(rng);
        HoleRoute next = any_route(tee, way, length, rng);
        const std::optional<double> cost =
            has_room(part, next) ? cost_on_land(next, land) : std::nullopt;
        if (!cost) {
            continue;
        }
        PartRouting& longer = found.emplace_back(part);
        longer.cost += *cost + walk_cost(part, next, land) + sameness_cost(part, next);
        longer.cost += compromise.lengths ? 40.0 - length / 20.0 : 0.0;
        longer.holes.push_back(std::make_shared<const HoleRoute>(std::move(next)));
        longer.lengths_left.erase(std::ranges::min_element(
            longer.lengths_left, {}, [length](double usual) { return std::abs(usual - length); }));
        weigh_way_home(longer, wanted);
    }
    keep_cheapest(found, most_from_one_parent);
    return found;
}

/// Replaces the beam with routings that are a hole longer, unless there are none.
void add_a_hole(std::vector<PartRouting>& beam, const LandSurvey& land, int wanted, Rng& rng) {
    const bool is_pitch_and_putt =
        std::ranges::all_of(beam.front().holes, [](const auto& hole) { return hole->par() == 3; });
    std::vector<PartRouting> next;
    for (const Compromise& compromise : compromises) {
        if (&compromise == &compromises.back() && !is_pitch_and_putt) {
            break;
        }
        for (const PartRouting& part : beam) {
            std::ranges::move(continuations(part, land, compromise, wanted, rng),
                              std::back_inserter(next));
        }
        if (next.size() >= most_from_one_parent) {
            break;
        }
    }
    if (!next.empty()) {
        keep_cheapest(next, beam_width);
        beam = std::move(next);
    }
}

/// The best of some places, by how much gentle, dry land lies round each. Water in reach is a gain.
PartRouting any_start(const LandSurvey& land, Rng& rng) {
    const bool has_clubhouse = land.dry_area() > 500'000.0;
    const Box2& extent = land.extent();
    const double reach = std::min(550.0, 0.3 * length(extent.size()));
    PartRouting best{extent.centre()};
    double most = -HUGE_VAL;
    for (int attempt = 0; attempt < (has_clubhouse ? 60 : 6); ++attempt) {
        const Vec2 home = extent.low + extent.size() * Vec2{rng.uniform(), rng.uniform()};
        if (has_clubhouse && (land.slope(home) > 0.12 ||
                              std::min(land.from_water(home), land.from_bounds(home)) < 60.0)) {
            continue;
        }
        double merit = 0.0;
        for (int look = 0; look < 80; ++look) {
            const Vec2 point = home + turned({reach * std::sqrt(look / 80.0), 0.0}, 2.4 * look);
            if (land.from_bounds(point) > 0.0 && land.from_water(point) > 0.0) {
                merit += 1.0 - std::min(land.slope(point) / 0.25, 1.0) +
                         (land.from_water(point) < 140.0 ? 1.2 : 0.0);
            }
        }
        if (merit > most) {
            most = merit;
            best = {to_decimetres(home), has_clubhouse,
                    has_clubhouse ? any_direction(rng) : Vec2{}};
        }
    }
    return best;
}

}  // namespace

Routing route_course(const LandSurvey& land, int holes, std::uint64_t seed, int threads,
                     const Progress& progress) {
    LIPOUT_ASSERT(holes >= 1 && holes <= 18);
    std::vector<Rng> streams;
    std::vector<std::vector<PartRouting>> beams;
    for (int start = 0; start < starts_tried; ++start) {
        Rng& rng = streams.emplace_back(seed, start);
        beams.emplace_back(beam_width, any_start(land, rng));
    }
    for (int hole = 0; hole < holes; ++hole) {
        report_progress(progress, "Routing the holes", static_cast<double>(hole) / holes);
        parallel_for(beams.size(), threads, [&](std::size_t i) {
            if (std::ssize(beams[i].front().holes) == hole) {
                add_a_hole(beams[i], land, holes, streams[i]);
            }
        });
    }
    const PartRouting& best =
        std::ranges::min_element(beams, {}, [](const std::vector<PartRouting>& beam) {
            return std::pair{-std::ssize(beam.front().holes), beam.front().cost};
        })->front();
    Routing routing{.clubhouse = best.has_clubhouse ? std::optional(best.home) : std::nullopt};
    for (const auto& hole : best.holes) {
        routing.holes.push_back(*hole);
    }
    return routing;
}

}  // namespace lipout
