#include <lipout/layout/tee_sets.hpp>

#include <lipout/course/landscape.hpp>
#include <lipout/course/tees.hpp>
#include <lipout/layout/hole_tags.hpp>
#include <lipout/layout/turf.hpp>
#include <lipout/shapes/polygon.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <functional>
#include <map>
#include <numeric>
#include <span>
#include <string>
#include <vector>

namespace lipout {
namespace {

struct MappedTee {
    Vec2 position{};
    double share = 1.0;   ///< Of the hole's length that is left from it.
    bool is_own = false;  ///< The hole's line starts on it.
    std::vector<std::string> colors;
};

using TeesByHole = std::vector<std::vector<MappedTee>>;

/// Each goes to the hole whose number it bears, or else to the one whose first half it is nearest.
TeesByHole tees_by_hole(const Course& course, const SitePlan& site) {
    constexpr double furthest = 45.0;  // Metres from the line of play.
    const Landscape landscape(course);
    TeesByHole tees(course.holes.size());
    for (const PlanFeature& tee : site.all(MapKind::tee)) {
        const Vec2 middle = tee.middle();
        const auto misfit = [&](const Hole& hole) {
            const Polyline line = plan_of_play(hole);
            const Polyline start{line.front(), point_along(line, 0.45 * polyline_length(line))};
            const bool is_named = hole_number_of(tee.source->tags) == hole.number;
            return (is_named ? 0.3 : 1.0) *
                   (distance_to_polyline(start, middle) + 0.1 * distance(line.front(), middle));
        };
        const auto hole = std::ranges::min_element(course.holes, {}, misfit);
        const Vec3 normal = landscape.normal(middle);
        if (!tee.own || is_for_practice(tee.source->tags) || misfit(*hole) > furthest ||
            length(plan(normal)) > 0.08 * normal.y) {
            continue;
        }
        Polyline line = plan_of_play(*hole);
        const double whole = polyline_length(line);
        const bool is_own = tee.distance_to(line.front()) < 3.0;
        line.front() = is_own ? line.front() : to_centimetres(middle);
        tees[hole - course.holes.begin()].push_back(
            {line.front(), polyline_length(line) / whole, is_own, tee_colors_of(tee.source->tags)});
    }
    return tees;
}

struct MappedSet {
    std::string name;
    double share = 1.0;  ///< On average.
};

/// The colours that a third of the holes have, the longest first.
std::vector<MappedSet> colored_sets(const TeesByHole& tees) {
    std::map<std::string, std::vector<double>> shares;
    for (const std::vector<MappedTee>& of_hole : tees) {
        for (const MappedTee& tee : of_hole) {
            for (const std::string& color : tee.colors) {
                shares[color].push_back(tee.share);
            }
        }
    }
    std::vector<MappedSet> sets;
    for (const auto& [color, found] : shares) {
        if (3 * found.size() >= tees.size() && sets.size() + 2 < most_tee_sets) {
            sets.push_back({color, std::accumulate(found.begin(), found.end(), 0.0) /
                                       static_cast<double>(found.size())});
        }
    }
    std::ranges::stable_sort(sets, std::greater{}, &MappedSet::share);
    return sets;
}

std::vector<MappedSet> three_sets_or_more(std::vector<MappedSet> sets) {
    if (sets.empty() || sets.front().share < 0.97) {
        sets.insert(sets.begin(), {"back"});
    }
    if (sets.size() < 3 && sets.back().share > 0.85) {
        sets.push_back({"forward", usual_share(2, 3)});
    }
    if (sets.size() < 3) {
        sets.insert(sets.begin() + 1, {"middle", (sets.front().share + sets.back().share) / 2.0});
    }
    return sets;
}

/// A set takes the tee of its colour, or else one with no colour that is about its length. They
/// choose from the front, so that the short hitters get the shortest.
void share_out(Hole& hole, const std::vector<MappedTee>& tees, std::span<const MappedSet> sets) {
    constexpr double tolerance = 0.13;  // Of the hole's length.
    double ahead = 0.0;
    for (std::size_t set = sets.size(); set-- > 0;) {
        const auto misfit = [&](const MappedTee& tee) {
            if (std::ranges::count(tee.colors, sets[set].name) > 0) {
                return -1.0;
            }
            const bool is_spoken_for = std::ranges::any_of(sets, [&tee](const MappedSet& other) {
                return std::ranges::count(tee.colors, other.name) > 0;
            });
            const bool is_free = set > 0 && !is_spoken_for && tee.share > ahead && tee.share < 1.0;
            return is_free ? std::abs(tee.share - sets[set].share) : HUGE_VAL;
        };
        const auto best = std::ranges::min_element(tees, {}, misfit);
        if (best != tees.end() && misfit(*best) < tolerance) {
            ahead = best->share;
            if (set > 0 || !best->is_own) {
                hole.tees.insert(hole.tees.begin(), {sets[set].name, {best->position}});
            }
        }
    }
}

}  // namespace

void add_tee_sets(Course& course, const SitePlan& site) {
    const TeesByHole tees = tees_by_hole(course, site);
    const std::vector<MappedSet> sets = three_sets_or_more(colored_sets(tees));
    for (const MappedSet& set : sets) {
        course.tee_sets.push_back({set.name});
    }
    for (std::size_t index = 0; index < tees.size(); ++index) {
        share_out(course.holes[index], tees[index], sets);
    }
}

}  // namespace lipout
