#include <lipout/course/tees.hpp>

#include <lipout/course/tee_places.hpp>
#include <lipout/text/strings.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <functional>
#include <numeric>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace lipout {
namespace {

std::optional<BakedTee> stated_tee(const BakedCourse& baked, const BakedHole& hole,
                                   const Hole& source, const TeeSet& set) {
    const auto found = std::ranges::find_if(
        source.tees, [&set](const HoleTee& tee) { return equal_ignoring_case(tee.set, set.name); });
    const auto floor = found == source.tees.end() ? std::nullopt : floor_of(baked, found->spot);
    return floor ? std::optional(tee_at(hole, floor->position)) : std::nullopt;
}

/// A tee that is made lies between those of the sets on either side of it.
std::vector<BakedTee> tees_for(const BakedCourse& baked, const BakedHole& hole,
                               const Hole& source) {
    const std::size_t count = baked.tee_sets.size();
    std::vector<std::optional<BakedTee>> stated;
    stated.reserve(baked.tee_sets.size());
    for (const TeeSet& set : baked.tee_sets) {
        stated.push_back(stated_tee(baked, hole, source, set));
    }
    std::vector tees{stated.front().value_or(BakedTee{hole.tee, 1, hole.length})};
    for (std::size_t set = 1; set < count; ++set) {
        std::size_t next = set;
        while (next + 1 < count && !stated[next]) {
            ++next;
        }
        const BakedTee& behind = tees.back();
        const double least = stated[next] ? stated[next]->length : 0.0;
        const double end = stated[next] ? least : usual_share(next, count) * hole.length;
        const double wanted = std::lerp(behind.length, std::min(end, behind.length),
                                        1.0 / static_cast<double>(next - set + 1));
        tees.push_back(stated[set]
                           ? *stated[set]
                           : made_tee(baked, hole, behind, {wanted, least, set + 1 == count}));
    }
    return tees;
}

/// `name`, or one like it that no set has.
std::string unused_name(const BakedCourse& baked, const std::string& name) {
    std::string free = name;
    const auto has_it = [&free](const TeeSet& set) { return equal_ignoring_case(set.name, free); };
    for (int number = 2; std::ranges::any_of(baked.tee_sets, has_it); ++number) {
        free = name + ' ' + std::to_string(number);
    }
    return free;
}

/// `back` and `forward` mean the ends, so a set between them that has such a name needs another.
void rename_misplaced_ends(BakedCourse& baked) {
    for (std::size_t place = 0; place < baked.tee_sets.size(); ++place) {
        TeeSet& set = baked.tee_sets[place];
        if (find_tee_set(baked, set.name) != place) {
            set.color = color_of(set);
            set.name = unused_name(baked, is_among(set.name, "back") ? "rear" : "front");
        }
    }
}

void add_set_for_short_hitters(BakedCourse& baked) {
    std::vector<BakedTee> tees;
    bool is_needed = false;
    for (const BakedHole& hole : baked.holes) {
        const BakedTee& last = tees.emplace_back(hole.tees.back());
        if (!last.is_made && !suits_short_hitters(baked, hole, last)) {
            const BakedTee nearer = made_tee(baked, hole, last, {last.length, 0.0, true});
            if (suits_short_hitters(baked, hole, nearer)) {
                tees.back() = nearer;
                is_needed = true;
            }
        }
    }
    if (is_needed) {
        baked.tee_sets.push_back({unused_name(baked, "short")});
        for (std::size_t index = 0; index < tees.size(); ++index) {
            baked.holes[index].tees.push_back(tees[index]);
        }
    }
}

void put_longest_first(BakedCourse& baked) {
    std::vector<std::size_t> order(baked.tee_sets.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater{},
                             [&](std::size_t set) { return length_of(baked, set); });
    const auto reorder = [&order](auto& list) {
        std::ranges::transform(order, list.begin(),
                               [before = list](std::size_t set) { return before[set]; });
    };
    reorder(baked.tee_sets);
    for (BakedHole& hole : baked.holes) {
        reorder(hole.tees);
    }
}

std::size_t set_nearest_to_own_tees(const BakedCourse& course) {
    std::vector<double> apart(course.tee_sets.size());
    for (const BakedHole& hole : course.holes) {
        for (std::size_t set = 0; set < apart.size(); ++set) {
            apart[set] += distance(tee_of(hole, set).position, hole.tee);
        }
    }
    return std::ranges::min_element(apart) - apart.begin();
}

}  // namespace

std::vector<TeeSet> tee_sets_of(const Course& course) {
    std::vector<TeeSet> sets = course.tee_sets;
    if (sets.empty()) {
        sets = {{"back"}, {"middle"}, {"forward"}};
        sets.resize(course.kind == CourseKind::golf ? sets.size() : 1);
    }
    return sets;
}

std::optional<std::size_t> find_tee_set(const BakedCourse& course, std::string_view name) {
    const std::vector<TeeSet>& sets = course.tee_sets;
    if (name.empty()) {
        return set_nearest_to_own_tees(course);
    }
    if (is_among(name, "back forward")) {
        return is_among(name, "back") ? 0 : sets.size() - 1;
    }
    const auto found = std::ranges::find_if(
        sets, [name](const TeeSet& set) { return equal_ignoring_case(set.name, name); });
    if (found != sets.end()) {
        return found - sets.begin();
    }
    return is_among(name, "middle") ? std::optional(sets.size() / 2) : std::nullopt;
}

BakedTee tee_of(const BakedHole& hole, std::size_t set) {
    return set < hole.tees.size() ? hole.tees[set] : BakedTee{hole.tee, 1, hole.length};
}

double length_of(const BakedCourse& course, std::size_t set) {
    double metres = 0.0;
    for (const BakedHole& hole : course.holes) {
        metres += tee_of(hole, set).length;
    }
    return metres;
}

std::optional<Color> tee_color_named(std::string_view word) {
    static constexpr auto colors =
        std::to_array<std::pair<std::string_view, Color>>({{"black", rgb(0x24282B)},
                                                           {"blue", rgb(0x3478D8)},
                                                           {"white", rgb(0xFBF7EC)},
                                                           {"yellow", rgb(0xF7D633)},
                                                           {"gold", rgb(0xD4A52C)},
                                                           {"silver grey gray", rgb(0xB9BEC4)},
                                                           {"green", rgb(0x1E8F4E)},
                                                           {"orange", rgb(0xF07B2A)},
                                                           {"red", rgb(0xD8322A)},
                                                           {"purple violet", rgb(0x8E5BD9)},
                                                           {"pink", rgb(0xEE82B4)},
                                                           {"bronze copper brown", rgb(0xA5673F)}});
    const auto found = std::ranges::find_if(
        colors, [word](const auto& entry) { return is_among(word, entry.first); });
    return found == colors.end() ? std::nullopt : std::optional(found->second);
}

Color color_of(const TeeSet& set) {
    const std::string_view word = set.name == "middle"    ? "yellow"
                                  : set.name == "forward" ? "red"
                                  : set.name == "short"   ? "orange"
                                                          : std::string_view(set.name);
    return set.color.value_or(tee_color_named(word).value_or(rgb(0xFBF7EC)));
}

double usual_share(std::size_t set, std::size_t count) {
    constexpr double forward = 0.75;  // 4,900 of 6,500 yards.
    return set == 0
               ? 1.0
               : std::lerp(1.0, forward, static_cast<double>(set) / static_cast<double>(count - 1));
}

double length_from(const BakedHole& hole, const BakedTee& tee) {
    double metres = plan_distance(tee.position, hole.line[tee.first_turn]);
    for (std::size_t i = tee.first_turn + 1; i < hole.line.size(); ++i) {
        metres += plan_distance(hole.line[i - 1], hole.line[i]);
    }
    return metres;
}

void set_out_tees(BakedCourse& baked, std::span<const Hole* const> sources) {
    baked.tee_sets = tee_sets_of(baked.course);
    for (std::size_t index = 0; index < sources.size(); ++index) {
        baked.holes[index].tees = tees_for(baked, baked.holes[index], *sources[index]);
    }
    put_longest_first(baked);
    if (baked.course.kind == CourseKind::golf) {
        add_set_for_short_hitters(baked);
    }
    rename_misplaced_ends(baked);
}

}  // namespace lipout
