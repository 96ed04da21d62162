#include <lipout/layout/elevation.hpp>

#include <lipout/core/error.hpp>
#include <lipout/formats/rasters/mending.hpp>
#include <lipout/formats/rasters/raster.hpp>
#include <lipout/geo/geo.hpp>

#include <algorithm>
#include <cmath>
#include <functional>
#include <iterator>
#include <optional>
#include <utility>

namespace lipout {
namespace {

/// From a point of the plan to the column and row of a raster.
using CellFinder = std::function<Vec2(Vec2)>;

/// With the border cells reaching half a cell further out, and a little more for rounding.
bool lies_on(const Grid<float>& values, Vec2 cell) {
    return Box2{Vec2(-0.6), Vec2(values.columns(), values.rows()) - 0.4}.contains(cell);
}

std::string globe_extent(const Box2& box) {
    return fmt::format("latitude {:.4f} to {:.4f}, longitude {:.4f} to {:.4f}", box.low.y,
                       box.high.y, box.low.x, box.high.x);
}

[[noreturn]] void refuse_extent(std::string_view file, const Heights& heights,
                                const Georeference& place, const SitePlan& plan,
                                const Polyline& played) {
    Box2 course;
    for (const Vec2 point : played) {
        course.add(plan.on_globe(point));
    }
    const std::optional<Projection> to_globe =
        place.system.empty() ? std::nullopt : geo(file).projection(file, place.system, wgs84);
    const Shape frame =
        shape_of({Vec2(-0.5), Vec2(heights.values.columns(), heights.values.rows()) - 0.5});
    Box2 own;
    for (const Vec2 cell : frame.outer) {
        own.add(to_globe ? to_globe->forward(place.position_of(cell)) : place.position_of(cell));
    }
    fail(file, "does not cover the course: it spans {}, but the course spans {}",
         to_globe ? globe_extent(own)
                  : fmt::format("x {:.0f} to {:.0f}, y {:.0f} to {:.0f} in a system that it does "
                                "not name (see --elevation-crs)",
                                own.low.x, own.high.x, own.low.y, own.high.y),
         globe_extent(course));
}

/// The systems that a file which names none may well be in: the UTM zones at the course.
std::vector<std::string> likely_systems(Vec2 place) {
    const int zone = static_cast<int>(std::floor((place.x + 180.0) / 6.0));
    std::vector<std::string> systems;
    for (const int shift : {0, 59, 1}) {
        systems.push_back(
            fmt::format("EPSG:{}", (place.y < 0.0 ? 32701 : 32601) + (zone + shift) % 60));
    }
    systems.emplace_back(wgs84);
    return systems;
}

CellFinder georeferenced(std::string_view file, const Heights& heights, const Georeference& place,
                         const SitePlan& plan, const Polyline& played, Repairs& repairs) {
    for (const std::string& system :
         place.system.empty() ? likely_systems(plan.on_globe({})) : std::vector{place.system}) {
        const std::optional<Projection> projection = geo(file).projection(file, wgs84, system);
        if (!projection) {
            continue;
        }
        CellFinder finder = [&plan, place, to_file = *projection](Vec2 point) {
            return place.cell_at(to_file.forward(plan.on_globe(point)));
        };
        if (std::ranges::all_of(
                played, [&](Vec2 point) { return lies_on(heights.values, finder(point)); })) {
            if (place.system.empty()) {
                repairs.add(fmt::format(
                    "the elevation file names no coordinate system; {} fits, and is assumed",
                    system));
            }
            return finder;
        }
    }
    refuse_extent(file, heights, place, plan, played);
}

/// For a picture that says nothing of where it lies.
CellFinder centred(const Elevation& elevation, const Heights& heights, const Box2& extent,
                   const Polyline& played, Repairs& repairs) {
    const Vec2 last = Vec2(heights.values.columns(), heights.values.rows()) - 1.0;
    const Vec2 cell_size = elevation.options.cell_size ? heights.cell_size : extent.size() / last;
    CellFinder finder = [=](Vec2 point) {
        return (point - extent.centre()) / cell_size + last / 2.0;
    };
    if (!std::ranges::all_of(played,
                             [&](Vec2 point) { return lies_on(heights.values, finder(point)); })) {
        fail(elevation.file.name,
             "does not cover the course: it spans {:.0f} x {:.0f} m, but the course and its margin "
             "span {:.0f} x {:.0f} m",
             last.x * cell_size.x, last.y * cell_size.y, extent.size().x, extent.size().y);
    }
    repairs.add(fmt::format(
        "the elevation file does not say where it lies, so it is {} the course, north up",
        elevation.options.cell_size ? "centred on" : "stretched over"));
    return finder;
}

Raster read_tiles(const Elevation& elevation, const SitePlan& plan, const Progress& progress) {
    std::vector<SourceFile> files{elevation.file};
    std::ranges::copy(elevation.tiles, std::back_inserter(files));
    Polyline corners = shape_of(plan.extent()).outer;
    for (Vec2& corner : corners) {
        corner = plan.on_globe(corner);
    }
    return parse_raster(files, elevation.options, progress, corners);
}

/// Tells of ground within a wild shot of the holes that has no heights, as when a tile is missing.
void check_surroundings(const Heights& heights, const CellFinder& cell_at, const Polyline& played,
                        Repairs& repairs) {
    constexpr double reach = 100.0;  // Metres.
    for (const Vec2 way : {Vec2(1, 0), Vec2(-1, 0), Vec2(0, 1), Vec2(0, -1)}) {
        if (!std::ranges::all_of(played, [&](Vec2 point) {
                return lies_on(heights.values, cell_at(point + reach * way));
            })) {
            repairs.add(
                fmt::format("the elevation file ends within {:g} m of a hole, and its last heights "
                            "are carried on; is a tile missing?",
                            reach));
            return;
        }
    }
}

Heights in_metres(Raster& raster, const Elevation& elevation, Repairs& repairs) {
    TerrainOptions options = elevation.options;
    if (raster.white && !options.height) {
        options.height = 30.0;
        repairs.add(
            "the elevation file gives no heights in metres, so white is 30 m over black (--height "
            "changes it)");
    }
    Heights heights = take_heights(raster, options);
    for (const std::string& warning : raster.warnings) {
        repairs.add("the elevation file: " + warning);
    }
    for (const std::string& assumption : raster.assumptions) {
        if (assumption.find("feet") != std::string::npos) {
            repairs.add("the elevation file gives no unit: " + assumption +
                        " (--height changes it)");
        } else if (assumption.find("--coding") != std::string::npos) {
            repairs.add("the elevation file: " + assumption);
        }
    }
    return heights;
}

}  // namespace

SampledHeights sampled_heights(const Elevation& elevation, const SitePlan& plan,
                               std::span<const Polyline> lines, Repairs& repairs,
                               const Progress& progress) {
    Raster raster = elevation.raster != nullptr
                        ? *elevation.raster
                        : read_tiles(elevation, plan, stretch_of(progress, 0.0, 0.6));
    const Heights heights = in_metres(raster, elevation, repairs);
    Polyline played;
    for (const Polyline& line : lines) {
        std::ranges::copy(with_steps(line, 50.0), std::back_inserter(played));
    }
    const CellFinder cell_at =
        heights.place ? georeferenced(raster.name, heights, *heights.place, plan, played, repairs)
                      : centred(elevation, heights, plan.extent(), played, repairs);
    const auto blanks = std::ranges::count_if(
        played, [&](Vec2 point) { return std::isnan(height_in(heights.values, cell_at(point))); });
    if (2 * blanks > std::ssize(played)) {
        fail(raster.name, "does not cover the course: it has no data under {}% of the holes",
             100 * blanks / std::ssize(played));
    }
    if (blanks > 0) {
        repairs.add(
            "the elevation file has gaps under the holes, which are filled from the ground around "
            "them");
    }

    if (heights.place) {
        check_surroundings(heights, cell_at, played, repairs);
    }

    const Vec2 size = plan.extent().size();
    const double source_cell = 1.0 / distance(cell_at({}), cell_at(Vec2(std::sqrt(0.5))));
    const double cell = std::ceil(
        std::max(std::clamp(source_cell / 4.0, 3.0, 8.0), std::max(size.x, size.y) / 1000.0));
    const glm::ivec2 count{glm::ceil(size / cell) + 1.0};
    HeightField field{
        .heights = {count.x, count.y}, .corner = plan.extent().low, .cell_size = Vec2(cell)};
    for (int row = 0; row < count.y; ++row) {
        report_progress(progress, "Shaping the ground", 0.6 + 0.4 * row / count.y);
        for (int column = 0; column < count.x; ++column) {
            field.heights(column, row) =
                height_in(heights.values, cell_at(sample_position(field, column, row)));
        }
    }
    fill_gaps(field.heights);

    // Large cells show as facets, and heights in whole metres as terraces.
    const double reach = std::clamp(std::max(0.7 * source_cell, 12.0 * heights.step), cell, 60.0);
    blur(field.heights, static_cast<int>(std::lround(reach / cell)));
    if (reach > 1.5 * cell) {
        blur(field.heights, static_cast<int>(std::lround(reach / cell)));
        repairs.add(
            fmt::format("the elevation file is coarse (cells of {:.0f} m), so it is smoothed",
                        std::ceil(source_cell)));
    }
    const float lowest = std::floor(std::ranges::min(field.heights.cells()));
    for (float& height : field.heights.cells()) {
        height -= lowest;
    }
    return {std::move(field), heights.place
                                  ? std::optional(std::clamp<double>(lowest, -500.0, 9000.0))
                                  : std::nullopt};
}

}  // namespace lipout
