#include <lipout/layout/sites.hpp>

#include <lipout/core/portable_math.hpp>
#include <lipout/core/units.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/geo/projection.hpp>
#include <lipout/layout/club_courses.hpp>
#include <lipout/layout/hole_tags.hpp>
#include <lipout/maps/chains.hpp>
#include <lipout/shapes/polygon.hpp>
#include <lipout/text/strings.hpp>

#include <algorithm>
#include <array>
#include <functional>
#include <iterator>
#include <map>
#include <set>

namespace lipout {
namespace {

using Features = std::vector<const MapFeature*>;

/// Metres from the centre of a round Earth, where neither the poles nor 180° are special.
Vec3 in_space(Vec2 place) {
    const Vec2 angles = place * unit::degree;
    return earth_radius * Vec3(portable::cos(angles.y) * portable::cos(angles.x),
                               portable::cos(angles.y) * portable::sin(angles.x),
                               portable::sin(angles.y));
}

bool is_played_on(MapKind kind) {
    return kind == MapKind::hole || kind == MapKind::tee || kind == MapKind::pin ||
           kind == MapKind::green || kind == MapKind::fairway;
}

/// Groups the golf that is no further apart than a long walk to the next tee.
std::vector<Features> clusters_of(const Map& map) {
    constexpr double cell_size = 450.0;
    using Cell = std::array<int, 3>;
    std::map<Cell, Features> cells;
    for (const MapFeature& feature : map.features) {
        if (is_played_on(feature.kind) || feature.kind == MapKind::clubhouse) {
            const glm::ivec3 cell{glm::floor(in_space(spot_of(feature)) / cell_size)};
            cells[{cell.x, cell.y, cell.z}].push_back(&feature);
        }
    }
    std::vector<Features> clusters;
    while (!cells.empty()) {
        Features& cluster = clusters.emplace_back();
        for (std::vector<Cell> waiting{cells.begin()->first}; !waiting.empty();) {
            const auto entry = cells.extract(waiting.back());
            waiting.pop_back();
            if (entry) {
                cluster.insert(cluster.end(), entry.mapped().begin(), entry.mapped().end());
                const Cell& cell = entry.key();
                for (int i = 0; i < 27; ++i) {
                    waiting.push_back(
                        {cell[0] + i % 3 - 1, cell[1] + i / 3 % 3 - 1, cell[2] + i / 9 - 1});
                }
            }
        }
    }
    return clusters;
}

struct CourseOutline {
    const MapFeature* feature = nullptr;
    Polyline ring;
    Box2 box;
};

/// The smallest first, so that a course is found before the resort round it.
std::vector<CourseOutline> outlines_on(const Map& map) {
    std::vector<CourseOutline> outlines;
    for (const MapFeature& feature : map.features) {
        if (feature.kind == MapKind::course) {
            for (const Polyline& ring : closed_rings(feature.parts)) {
                outlines.push_back({&feature, ring, bounds_of(ring)});
            }
        }
    }
    std::ranges::stable_sort(outlines, {}, [](const CourseOutline& outline) {
        return outline.box.size().x * outline.box.size().y;
    });
    return outlines;
}

int count_holes(const Features& features) {
    const auto count = [&](MapKind kind) {
        return static_cast<int>(std::ranges::count(features, kind, &MapFeature::kind));
    };
    const int lines = static_cast<int>(std::ranges::count_if(
        features, [](const MapFeature* feature) { return is_hole_line(*feature); }));
    const int targets =
        std::max({count(MapKind::green), count(MapKind::pin), count(MapKind::hole)});
    return lines > 0 ? lines : std::min(targets, count(MapKind::tee) + count(MapKind::fairway));
}

/// One site for each outline that the features of a cluster lie in, and one for the rest.
std::vector<Site> split_by_outline(const Features& cluster,
                                   const std::vector<CourseOutline>& outlines) {
    Box2 box;
    for (const MapFeature* feature : cluster) {
        box.add(spot_of(*feature));
    }
    std::vector<CourseOutline> near;
    std::ranges::copy_if(outlines, std::back_inserter(near),
                         [&](const CourseOutline& outline) { return overlap(outline.box, box); });

    std::map<std::pair<std::string_view, const MapFeature*>, Site> sites;
    for (const MapFeature* feature : cluster) {
        const Vec2 spot = spot_of(*feature);
        const auto around = std::ranges::find_if(near, [spot](const CourseOutline& outline) {
            return outline.box.contains(spot) && contains(outline.ring, spot);
        });
        const MapFeature* outline = around == near.end() ? nullptr : around->feature;
        const std::string_view name =
            outline == nullptr ? "" : first_tag(outline->tags, {"golf:course:name", "name"});
        Site& site = sites[{name, name.empty() ? outline : nullptr}];
        site.course = name;
        site.features.push_back(feature);
        if (outline != nullptr) {
            site.features.push_back(outline);
        }
    }
    std::vector<Site> list;
    for (auto& [key, site] : sites) {
        site.holes = count_holes(site.features);
        list.push_back(std::move(site));
    }
    return list;
}

/// Whether it is a mere part of a neighbour: holes across the road, or a back nine.
bool is_stray(const Site& site) {
    int first = 1000;
    for (const MapFeature* feature : site.features) {
        if (feature->kind == MapKind::hole) {
            first = std::min(first, number_in(tag(feature->tags, "ref"), 1, 99).value_or(1));
        }
    }
    const bool has_lines = first < 1000;
    return site.holes == 0 || (site.course.empty() && (site.holes < 9 || (has_lines && first > 1)));
}

/// Gives each feature of a stray site to the site of the nearest feature that is not in one.
void adopt_strays(std::vector<Site>& sites) {
    std::ranges::stable_sort(sites, std::greater(), &Site::holes);
    const auto strays = std::stable_partition(sites.begin(), sites.end(),
                                              [](const Site& site) { return !is_stray(site); });
    const auto kept = static_cast<std::size_t>(std::max<std::ptrdiff_t>(strays - sites.begin(), 1));
    std::vector<std::pair<Vec3, std::size_t>> homes;
    for (std::size_t i = 0; i < kept; ++i) {
        constexpr std::size_t most_a_site = 200;
        const Features& features = sites[i].features;
        for (std::size_t k = 0; k < features.size(); k += 1 + features.size() / most_a_site) {
            homes.emplace_back(in_space(spot_of(*features[k])), i);
        }
    }
    for (std::size_t i = kept; i < sites.size(); ++i) {
        for (const MapFeature* feature : sites[i].features) {
            const Vec3 spot = in_space(spot_of(*feature));
            const auto home = std::ranges::min_element(
                homes, {}, [spot](const auto& each) { return distance(each.first, spot); });
            sites[home->second].features.push_back(feature);
        }
    }
    sites.resize(kept);
}

/// A course whose holes lie in several outlines comes in parts, which have no number in common.
void join_parts(std::vector<Site>& sites) {
    const auto numbers_of = [](const Site& site) {
        std::set<std::optional<int>> numbers;
        for (const MapFeature* feature : site.features) {
            if (is_hole_line(*feature)) {
                numbers.insert(hole_number_of(feature->tags));
            }
        }
        return numbers;
    };
    std::map<std::string, Site*> firsts;
    for (Site& site : sites) {
        Site* first = firsts.try_emplace(site.course, &site).first->second;
        if (first == &site || site.course.empty()) {
            continue;
        }
        std::set<std::optional<int>> numbers = numbers_of(*first);
        std::set<std::optional<int>> shared = numbers_of(site);
        numbers.merge(shared);
        if (shared.empty()) {
            first->features.insert(first->features.end(), site.features.begin(),
                                   site.features.end());
            first->order.clear();
            site.features.clear();
        }
    }
}

std::string_view club_name_on(const MapFeature& feature) {
    const std::string_view name =
        first_tag(feature.tags, {"name", "official_name", "name:en", "short_name"});
    std::string letters(name);
    std::erase(letters, ' ');
    constexpr std::string_view says_nothing =
        "clubhouse golfclubhouse club-house clubhaus clubhuis klubbhus casaclub proshop restaurant";
    return name.empty() || is_among(letters, says_nothing) ? tag(feature.tags, "operator") : name;
}

/// That of the largest outline that it lies in, or else of its clubhouse.
std::string_view club_of(const Site& site, const std::vector<CourseOutline>& outlines) {
    std::string_view club;
    for (const MapKind kind : {MapKind::clubhouse, MapKind::course}) {
        for (const MapFeature* feature : site.features) {
            const bool is_named = !tag(feature->tags, "name").empty();
            if (feature->kind == kind && (club.empty() || (kind == MapKind::course && is_named))) {
                club = club_name_on(*feature);
            }
        }
    }
    const auto played = std::ranges::find_if(
        site.features, [](const MapFeature* feature) { return is_played_on(feature->kind); });
    const Vec2 spot = spot_of(**played);
    for (const CourseOutline& outline : outlines) {
        if (outline.box.contains(spot) && contains(outline.ring, spot) &&
            !tag(outline.feature->tags, "name").empty()) {
            club = club_name_on(*outline.feature);
        }
    }
    return club;
}

/// Names the sites that still have none after a club nearby that is mapped only as a point, or by
/// an outline with no holes in it. Scraps at the edge of a map stay as they are.
void name_after_neighbours(std::vector<Site>& sites, const Map& map) {
    std::set<const MapFeature*> taken;
    for (const Site& site : sites) {
        taken.insert(site.features.begin(), site.features.end());
    }
    std::vector<std::pair<Vec3, std::string_view>> clubs;
    for (const MapFeature& feature : map.features) {
        if (feature.kind == MapKind::course && !taken.contains(&feature) &&
            !club_name_on(feature).empty()) {
            clubs.emplace_back(in_space(spot_of(feature)), club_name_on(feature));
        }
    }
    for (Site& site : sites) {
        if (!site.club.empty() || (site.holes <= 2 && sites.size() > 1)) {
            continue;
        }
        double nearest = 400.0;
        for (const MapFeature* feature : site.features) {
            const Vec3 spot = in_space(spot_of(*feature));
            for (const auto& [place, name] : clubs) {
                if (distance(place, spot) < nearest) {
                    nearest = distance(place, spot);
                    site.club = excerpt(name, 100);
                }
            }
        }
    }
}

void drop_repeats(Site& site) {
    std::ranges::sort(site.features);
    site.features.erase(std::unique(site.features.begin(), site.features.end()),
                        site.features.end());
}

}  // namespace

std::string Site::name() const {
    if (lowercase(course).find(lowercase(club)) != std::string::npos) {
        return course;
    }
    return course.empty() ? club : club + ", " + course;
}

std::vector<Site> find_sites(const Map& map) {
    const std::vector<CourseOutline> outlines = outlines_on(map);
    const CourseSplitter splitter(map);
    std::vector<Site> all;
    for (const Features& cluster : clusters_of(map)) {
        std::vector<Site> clubs = split_by_outline(cluster, outlines);
        adopt_strays(clubs);
        std::vector<Site> sites;
        for (Site& club : clubs) {
            drop_repeats(club);
            std::ranges::move(splitter.courses_of(club), std::back_inserter(sites));
        }
        join_parts(sites);
        for (Site& site : sites) {
            drop_repeats(site);
            site.holes = count_holes(site.features);
            if (site.holes > 0) {
                site.club = excerpt(club_of(site, outlines), 100);
                site.course = excerpt(site.course, 100);
                all.push_back(std::move(site));
            }
        }
    }
    name_after_neighbours(all, map);
    // Hole lines are surer than a guess from greens, some of which are for practice.
    std::ranges::stable_sort(all, std::greater(), [](const Site& site) {
        return site.holes *
               (std::ranges::count(site.features, MapKind::hole, &MapFeature::kind) > 0 ? 3 : 2);
    });
    return all;
}

}  // namespace lipout
