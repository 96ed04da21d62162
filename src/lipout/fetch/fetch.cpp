#include <lipout/fetch/fetch.hpp>

#include <lipout/fetch/downloader.hpp>
#include <lipout/fetch/globe.hpp>
#include <lipout/fetch/heights.hpp>
#include <lipout/fetch/overpass.hpp>
#include <lipout/layout/import.hpp>

#include <algorithm>
#include <utility>

namespace lipout {
namespace {

/// Metres round the golf: its scenery, and room to smooth the heights at the edge of that.
constexpr double fetch_margin = 200.0;

/// Checked before a server is asked for so much.
void check_fetched_width(const Box2& places, std::string_view name) {
    const Vec2 size = places.size() * degree_size(places.centre().y);
    if (const double width = std::max(size.x, size.y); width > widest_site) {
        fail(name, "is {:.1f} km across, but the limit is {:g} km", width / 1000.0,
             widest_site / 1000.0);
    }
}

FetchedCourse credited(ImportedCourse imported, const FetchedHeights& heights) {
    imported.course.credit += "; " + heights.credit;
    imported.warnings.insert(imported.warnings.begin(), heights.warnings.begin(),
                             heights.warnings.end());
    return {std::move(imported.course), std::move(imported.warnings)};
}

}  // namespace

NearbyCourses fetch_nearby(Transport& transport, const Servers& servers, Vec2 place,
                           const Progress& progress) {
    // Further than the reach, so that a course at its edge is seen whole.
    const Box2 places = widened({place, place}, nearby_reach + 1500.0);
    return {fetch_golf_index(transport, servers.map, places, progress), place};
}

FetchedCourse fetch_course(Transport& transport, const Servers& servers, const NearbyCourse& wanted,
                           const Progress& progress) {
    check_fetched_width(wanted.places, wanted.name);
    // The index may have had only the middles of the turf, or the club as a point.
    const double reach = fetch_margin + (wanted.holes > 0 ? 150.0 : 1000.0);
    const Map map = fetch_whole_map(transport, servers.map, widened(wanted.places, reach),
                                    stretch_of(progress, 0.0, 0.35));
    Site site = site_of(wanted, map);
    site.club = site.name().empty() ? wanted.name : site.club;
    const Box2 places = places_of(site, unwrapped(wanted.places.centre(), {}));
    check_fetched_width(places, wanted.name);

    const Progress laying_out = stretch_of(progress, 0.7, 1.0);
    std::optional<FetchedHeights> heights;
    try {
        heights = fetch_heights(transport, servers, widened(places, fetch_margin),
                                stretch_of(progress, 0.35, 0.7));
    } catch (const DownloadError& problem) {
        ImportedCourse flat = import_site(map, site, wanted.name, std::nullopt, laying_out);
        return {std::move(flat.course), std::move(flat.warnings), problem.what()};
    }
    return credited(
        import_site(map, site, wanted.name, Elevation{.raster = &heights->raster}, laying_out),
        *heights);
}

FetchedCourse fetch_land(Transport& transport, const Servers& servers, Vec2 place,
                         const Progress& progress) {
    const Box2 places = widened({place, place}, fetched_land_width / 2.0 + fetch_margin);
    const FetchedHeights heights =
        fetch_heights(transport, servers, places, stretch_of(progress, 0.0, 0.4));
    const Map map = fetch_whole_map(transport, servers.map, places, stretch_of(progress, 0.4, 0.8));
    ImportedCourse land = import_land(map, place, fetched_land_width, {.raster = &heights.raster},
                                      stretch_of(progress, 0.8, 1.0));
    land.course.name = "Course at " + place_text(place);
    return credited(std::move(land), heights);
}

}  // namespace lipout
