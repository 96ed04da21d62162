#include <lipout/layout/import.hpp>

#include <lipout/core/error.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/layout/climate_choice.hpp>
#include <lipout/layout/pairing.hpp>
#include <lipout/layout/routing.hpp>
#include <lipout/layout/scenery.hpp>
#include <lipout/layout/site_choice.hpp>
#include <lipout/layout/tee_sets.hpp>
#include <lipout/shapes/polygon.hpp>
#include <lipout/text/strings.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <iterator>
#include <set>
#include <span>
#include <utility>

namespace lipout {
namespace {

/// The end of a list of courses: those that are no more than an outline.
std::string outlines_only(const Map& map, const std::vector<Site>& sites) {
    std::set<std::string> names;
    for (const MapFeature& feature : map.features) {
        if (feature.kind == MapKind::course) {
            names.insert(excerpt(tag(feature.tags, "name"), 100));
        }
    }
    for (const Site& site : sites) {
        names.erase(site.club);
        names.erase(site.course);
    }
    names.erase("");
    return names.empty() ? "" : fmt::format("; no holes are mapped for {}", fmt::join(names, ", "));
}

Site chosen_site(const std::vector<Site>& sites, const Map& map, const ImportOptions& options,
                 std::string_view file, Repairs& repairs) {
    if (sites.empty()) {
        const bool has_outline =
            std::ranges::count(map.features, MapKind::course, &MapFeature::kind) > 0;
        fail(file,
             "has {}: hole lines (golf=hole), or greens with tees or fairways, were expected{}",
             has_outline ? "a golf course but none of its holes" : "no golf",
             map.warnings.empty() ? "" : "; " + map.warnings.front());
    }
    if (!options.course.empty()) {
        return site_called(sites, options.course, file);
    }
    // The edge of an extract often catches a hole or two of the course next door.
    const bool rest_are_scraps = std::all_of(sites.begin() + 1, sites.end(), [&](const Site& site) {
        return site.name().empty() && site.holes <= 2 && sites.front().holes >= 6;
    });
    if (!rest_are_scraps && !options.any_course) {
        fail(file, "has {} courses; give --course a name or a number: {}{}", sites.size(),
             list_of(sites), outlines_only(map, sites));
    }
    if (sites.size() > 1) {
        repairs.add(
            fmt::format("the first of {} courses is taken, and --course chooses another: {}",
                        sites.size(), list_of(sites)));
    }
    return sites.front();
}

std::vector<HoleLine> holes_on(const Site& site, const SitePlan& plan, std::string_view file,
                               Repairs& repairs) {
    const auto refuse_past = [file](std::size_t count, std::size_t a_hole) {
        if (count > most_holes_a_site * a_hole) {
            fail(file, "has a course of more than {} holes, which is the limit", most_holes_a_site);
        }
    };
    for (const MapKind kind :
         {MapKind::hole, MapKind::green, MapKind::pin, MapKind::fairway, MapKind::tee}) {
        constexpr std::size_t most_a_hole = 6;
        refuse_past(std::ranges::count(plan.all(kind), true, &PlanFeature::own),
                    kind == MapKind::hole ? 1 : most_a_hole);
    }
    std::vector<HoleLine> holes = mapped_holes(plan, repairs);
    number_along(holes, site.order);
    std::ranges::move(paired_holes(plan, holes), std::back_inserter(holes));
    refuse_past(holes.size(), 1);
    if (holes.empty()) {
        fail(file, "has no hole lines, and no tee or fairway that leads to a green");
    }
    const std::span<const PlanFeature> clubhouses = plan.all(MapKind::clubhouse);
    return in_order_of_play(std::move(holes), clubhouses.empty()
                                                  ? std::nullopt
                                                  : std::optional(clubhouses.front().middle()));
}

Hole hole_along(const HoleLine& mapped, Repairs& repairs) {
    Polyline line = mapped.line;
    std::ranges::transform(line, line.begin(), to_centimetres);
    const int number = mapped.number.value_or(0);
    for (const std::string& repair : mapped.repairs) {
        repairs.add_hole(number, repair);
    }
    if (!mapped.par) {
        repairs.add_hole(number, "there is no par, so it is taken from the length");
    }
    return {.number = number,
            .name = mapped.name,
            .par = mapped.par.value_or(par_for_length(polyline_length(line))),
            .tee = Spot{line.front()},
            .turns = {line.begin() + 1, line.end() - 1},
            .pins = {Spot{line.back()}}};
}

/// Only if every hole has one of its own.
void add_stroke_indices(Course& course, std::span<const HoleLine> holes) {
    std::vector<int> indices;
    for (const HoleLine& hole : holes) {
        const std::optional<int> index = hole.source == nullptr
                                             ? std::nullopt
                                             : number_in(tag(hole.source->tags, "handicap"), 1, 99);
        if (!index || std::ranges::count(indices, *index) > 0) {
            return;
        }
        indices.push_back(*index);
    }
    for (std::size_t place = 0; place < indices.size(); ++place) {
        course.holes[place].stroke_index = indices[place];
    }
}

std::string description_of(const Course& course, Vec2 place, bool real_ground) {
    return fmt::format("{}, par {}, at {:.4f}, {:.4f}{}",
                       count_text(std::ssize(course.holes), "hole"), total_par(course), place.y,
                       place.x, real_ground ? "" : ", on invented ground");
}

Repairs repairs_of(const Map& map) {
    Repairs repairs;
    for (const std::string& warning : map.warnings) {
        repairs.add(warning);
    }
    return repairs;
}

ImportedCourse course_on(const Map& map, const Site& site, std::string_view file,
                         const std::optional<Elevation>& elevation, Repairs repairs,
                         const Progress& progress) {
    const SitePlan plan(map, site, file, repairs);
    std::vector<HoleLine> holes = holes_on(site, plan, file, repairs);
    const MownGround mown = mown_ground(plan, holes, repairs);

    std::filesystem::path stem = std::filesystem::path(file).stem();
    stem = has_extension(stem.string(), ".osm .geojson .json") ? stem.stem() : stem;
    Course course{.name = site.name().empty() ? excerpt(stem.string(), 100) : site.name(),
                  .credit = std::string(map_credit),
                  .ground = {.extent = plan.extent()}};
    std::vector<Polyline> lines;
    for (const HoleLine& hole : holes) {
        course.holes.push_back(hole_along(hole, repairs));
        lines.push_back(hole.line);
    }
    course.description = description_of(course, plan.on_globe({}), elevation.has_value());
    if (elevation) {
        SampledHeights heights =
            sampled_heights(*elevation, plan, lines, repairs, stretch_of(progress, 0.4, 0.7));
        course.ground.samples = std::move(heights.field);
        course.altitude = heights.altitude;
    } else {
        course.ground.undulation = {.height = 3.0, .wavelength = 170.0};
        repairs.add(
            "there is no elevation file, so the gentle rise and fall of the ground is invented");
    }

    course.latitude = std::round(100.0 * plan.on_globe({}).y) / 100.0;
    course.climate = climate_for(course, plan, lines);

    report_progress(progress, "Laying out the course", 0.7);
    const OutOfBounds out = out_of_bounds_of(plan, mown, lines, repairs);
    add_regions(course, plan, mown, lines, out);
    add_penalty_areas(course, plan, mown, out);
    add_paths(course, plan, mown);
    add_buildings(course, plan, mown, lines, repairs);
    report_progress(progress, "Planting the trees", 0.8);
    add_trees(course, plan, mown, lines, repairs);
    report_progress(progress, "Placing the pins", 0.9);
    settle_pins(course, plan, mown, repairs);
    add_tee_sets(course, plan);
    add_stroke_indices(course, holes);
    return {std::move(course), repairs.lines()};
}

}  // namespace

ImportedCourse import_course(const SourceFile& file, const ImportOptions& options,
                             const Progress& progress) {
    const Map map = parse_map(file, stretch_of(progress, 0.0, 0.3));
    Repairs repairs = repairs_of(map);
    report_progress(progress, "Finding the holes", 0.3);
    const Site site = chosen_site(find_sites(map), map, options, file.name, repairs);
    return course_on(map, site, file.name, options.elevation, std::move(repairs), progress);
}

ImportedCourse import_site(const Map& map, const Site& site, std::string_view name,
                           const std::optional<Elevation>& elevation, const Progress& progress) {
    report_progress(progress, "Finding the holes", 0.3);
    return course_on(map, site, name, elevation, repairs_of(map), progress);
}

ImportedCourse import_land(const Map& map, Vec2 place, double width, const Elevation& elevation,
                           const Progress& progress) {
    Repairs repairs = repairs_of(map);
    const SitePlan plan(map, place, width, repairs);
    // With no holes yet, the heights and the climate are judged along lines across the middle.
    std::vector<Polyline> lines;
    for (const double share : {-0.3, 0.0, 0.3}) {
        lines.push_back({width * Vec2(-0.3, share), width * Vec2(0.0, share)});
        lines.push_back({width * Vec2(0.0, share), width * Vec2(0.3, share)});
    }
    SampledHeights heights = sampled_heights(elevation, plan, lines, repairs, progress);
    Course land{.credit = std::string(map_credit),
                .ground = {.extent = plan.extent(), .samples = std::move(heights.field)},
                .altitude = heights.altitude,
                .latitude = std::round(100.0 * place.y) / 100.0};
    land.climate = climate_for(land, plan, lines);
    add_regions(land, plan, {}, {}, {});
    std::erase_if(land.regions,
                  [](const Region& region) { return region.surface != SurfaceId::water; });
    add_buildings(land, plan, {}, {}, repairs);
    return {std::move(land), repairs.lines()};
}

}  // namespace lipout
