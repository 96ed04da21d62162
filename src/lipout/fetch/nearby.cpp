#include <lipout/fetch/nearby.hpp>

#include <lipout/core/error.hpp>
#include <lipout/fetch/globe.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/layout/site_choice.hpp>
#include <lipout/maps/chains.hpp>
#include <lipout/shapes/polygon.hpp>
#include <lipout/text/strings.hpp>

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

namespace lipout {
namespace {

bool is_outline(const MapFeature& feature) {
    return feature.kind == MapKind::course;
}

/// In metres east and north of `place`.
Polyline seen_from(Vec2 place, Polyline line) {
    const Vec2 degree = degree_size(place.y);
    for (Vec2& point : line) {
        point = (unwrapped(point, place) - place) * degree;
    }
    return line;
}

bool outline_holds(const MapFeature& feature, Vec2 place) {
    return is_outline(feature) &&
           std::ranges::any_of(closed_rings(feature.parts),
                               [place](const Polyline& ring) { return contains(ring, place); });
}

/// Metres to the nearest of its features, and then to the nearest that is played on: several
/// courses may share one outline.
std::pair<double, double> distances_to(const Site& site, Vec2 place) {
    double nearest = HUGE_VAL;
    double played = HUGE_VAL;
    for (const MapFeature* feature : site.features) {
        nearest = outline_holds(*feature, place) ? 0.0 : nearest;
        for (const Polyline& part : feature->parts) {
            const Polyline line = seen_from(place, part);
            const double metres = distance_to_polyline(line, {});
            nearest = std::min(nearest, metres);
            played = is_outline(*feature) ? played : std::min(played, metres);
        }
    }
    return {nearest, played};
}

/// The clubs whose holes are not on this map, as sites with none.
std::vector<Site> bare_clubs(const Map& map, const std::vector<Site>& sites) {
    std::vector<Site> clubs;
    for (const MapFeature& feature : map.features) {
        const std::string name = excerpt(tag(feature.tags, "name"), 100);
        const auto is_part_of = [&](const Site& site) {
            return (!name.empty() && (site.club == name || site.course == name)) ||
                   std::ranges::count(site.features, &feature) > 0 ||
                   outline_holds(feature, spot_of(*site.features.front()));
        };
        if (is_outline(feature) && std::ranges::none_of(sites, is_part_of) &&
            std::ranges::none_of(clubs, is_part_of)) {
            clubs.push_back({.club = name, .features = {&feature}});
        }
    }
    return clubs;
}

NearbyCourse summary_of(const Site& site, Vec2 place) {
    const Box2 places = places_of(site, place);
    return {.name = site.name().empty() ? "Course at " + place_text(places.centre()) : site.name(),
            .loops = site.course,
            .holes = site.holes,
            .distance = distances_to(site, place).first,
            .places = places};
}

}  // namespace

std::string holes_text(const NearbyCourse& course) {
    return course.holes == 0 ? "no holes mapped" : count_text(course.holes, "hole");
}

NearbyCourses::NearbyCourses(Map map, Vec2 place) : map_(std::move(map)), place_(place) {
    std::vector<Site> sites = find_sites(map_);
    const std::vector<Site> clubs = bare_clubs(map_, sites);
    sites.insert(sites.end(), clubs.begin(), clubs.end());
    std::vector<std::pair<std::pair<double, double>, std::size_t>> order;
    order.reserve(sites.size());
    for (std::size_t i = 0; i < sites.size(); ++i) {
        order.emplace_back(distances_to(sites[i], place), i);
    }
    std::ranges::sort(order);
    for (const auto& [distances, index] : order) {
        if (distances.first <= nearby_reach) {
            sites_.push_back(std::move(sites[index]));
        }
    }
}

std::vector<NearbyCourse> NearbyCourses::all() const {
    std::vector<NearbyCourse> courses;
    courses.reserve(sites_.size());
    for (const Site& site : sites_) {
        courses.push_back(summary_of(site, place_));
    }
    return courses;
}

NearbyCourse NearbyCourses::chosen(std::string_view wish, std::string_view where) const {
    LIPOUT_ASSERT(!sites_.empty());
    if (!wish.empty()) {
        return summary_of(site_called(sites_, wish, where), place_);
    }
    const std::vector<NearbyCourse> courses = all();
    const auto found = std::ranges::find_if(courses, [](const NearbyCourse& course) {
        return course.distance == 0.0 || course.holes > 0;
    });
    return found == courses.end() ? courses.front() : *found;
}

Box2 places_of(const Site& site, Vec2 place) {
    Box2 box;
    for (const MapFeature* feature : site.features) {
        if (is_outline(*feature) && site.holes > 0) {
            continue;
        }
        for (const Polyline& part : feature->parts) {
            for (const Vec2 point : part) {
                box.add(unwrapped(point, place));
            }
        }
    }
    return box;
}

Site site_of(const NearbyCourse& course, const Map& map) {
    constexpr double slack = 400.0;  // Metres, for a club that is mapped as a point.
    const Vec2 middle = course.places.centre();
    std::vector<Site> sites = find_sites(map);
    const auto is_namesake = [&](const Site& site) { return site.name() == course.name; };
    std::erase_if(sites, [&](const Site& site) {
        return !overlap(places_of(site, middle), widened(course.places, slack));
    });
    if (std::ranges::any_of(sites, is_namesake)) {
        std::erase_if(sites, std::not_fn(is_namesake));
    } else if (course.loops.find(" + ") != std::string::npos && !sites.empty()) {
        return site_called(sites, course.loops, course.name);
    } else if (course.holes == 0) {
        // The holes of the club next door will not do.
        std::erase_if(sites, [&](const Site& site) {
            return !site.club.empty() && site.club != course.name && site.course != course.name;
        });
    }
    if (sites.empty()) {
        fail(course.name,
             "its holes are not on the map; hole lines (golf=hole), or greens with tees or "
             "fairways, were expected. Choose another course, or have one designed here");
    }
    return *std::ranges::min_element(sites, {}, [middle](const Site& site) {
        return distance(places_of(site, middle).centre(), middle);
    });
}

}  // namespace lipout
