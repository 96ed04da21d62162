#include <lipout/fetch/heights.hpp>

#include <lipout/fetch/downloader.hpp>
#include <lipout/fetch/globe.hpp>
#include <lipout/fetch/height_tiles.hpp>
#include <lipout/fetch/url.hpp>
#include <lipout/formats/rasters/readers.hpp>
#include <lipout/geo/geo.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace lipout {
namespace {

constexpr double most_survey_pixels = 2000.0;  ///< A side, which is the service's own limit.

/// Rough boxes round the United States. They take in neighbours, for which the survey has no data.
constexpr std::array<Box2, 4> surveyed_lands{{{{-125.0, 24.3}, {-66.8, 49.4}},   // Forty-eight.
                                              {{-170.0, 52.0}, {-130.0, 71.5}},  // Alaska.
                                              {{-160.5, 18.8}, {-154.7, 22.4}},  // Hawaii.
                                              {{-67.4, 17.6}, {-64.5, 18.6}}}};  // Antilles.

void check_survey_size(std::string_view host, double columns, double rows) {
    check_raster_size(host, columns, rows);
    if (std::max(columns, rows) > 2.0 * most_survey_pixels) {
        throw Error(fmt::format("{} sent {} x {} cells, which is far more than it was asked for",
                                host, columns, rows));
    }
}

Raster read_survey_reply(std::string_view body, const std::string& host) {
    // An error may come as JSON, with status 200.
    if (!body.starts_with("II") && !body.starts_with("MM")) {
        throw Error(fmt::format("{} sent \"{}\", but a GeoTIFF was expected", host, gist_of(body)));
    }
    Raster raster = geo(host).read_raster({host + ".tif", body}, check_survey_size, {});
    if (!raster.place || raster.place->system.empty()) {
        throw Error(fmt::format("{} sent a TIFF that does not say where it lies", host));
    }
    raster.name = host;
    raster.white.reset();
    raster.height_unit = std::string("metre");
    clear_blanks(raster);
    return raster;
}

Raster fetch_survey(Transport& transport, const std::string& server, const Box2& places,
                    const Progress& progress) {
    constexpr double cell_size = 2.0;  // Metres: finer than the ground of a course is sampled.
    const Vec2 metres = places.size() * degree_size(places.centre().y);
    const Vec2 pixels =
        metres / std::max(cell_size, std::max(metres.x, metres.y) / most_survey_pixels);
    const std::string query = fmt::format(
        "bbox={:.5f},{:.5f},{:.5f},{:.5f}&bboxSR=4326&imageSR=3857&size={:.0f},{:.0f}"
        "&format=tiff&pixelType=F32&f=image",
        places.low.x, places.low.y, places.high.x, places.high.y, pixels.x, pixels.y);
    const HttpRequest request{with_query(server, query), std::size_t{32} << 20, 60.0};
    Raster raster;
    download(
        transport, {request, "the heights", 30.0 * seconds_a_day},
        [&](std::string_view body) { raster = read_survey_reply(body, host_of(server)); },
        progress);
    return raster;
}

/// Past its border the survey gives no data, or zeros.
bool is_mostly_surveyed(const Raster& raster) {
    const std::span<const float> cells = raster.values.cells();
    return 10 * std::ranges::count_if(cells, [](float height) { return std::abs(height) > 0.0F; }) >
           8 * std::ssize(cells);
}

}  // namespace

FetchedHeights fetch_heights(Transport& transport, const Servers& servers, const Box2& places,
                             const Progress& progress) {
    FetchedHeights heights;
    const auto is_here = [&](const Box2& land) { return land.contains(places.centre()); };
    if (!servers.survey.empty() && std::ranges::any_of(surveyed_lands, is_here)) {
        try {
            if (Raster raster = fetch_survey(transport, servers.survey, places, progress);
                is_mostly_surveyed(raster)) {
                return {std::move(raster), "heights from USGS 3DEP"};
            }
        } catch (const DownloadError& problem) {
            heights.warnings.push_back(
                fmt::format("the heights may be coarser than the survey's: {}", problem.what()));
        }
    }
    if (servers.tiles.empty()) {
        throw DownloadError("no server of heights was given");
    }
    heights.raster = fetch_height_tiles(transport, servers.tiles, places, progress);
    if (std::ranges::all_of(heights.raster.values.cells(),
                            [](float height) { return std::isnan(height); })) {
        throw DownloadError(heights.raster.name + " has only empty tiles for this place");
    }
    heights.credit = host_of(servers.tiles) == host_of(public_tile_server)
                         ? "heights from mapterhorn.com/attribution"
                         : "heights from " + host_of(servers.tiles);
    return heights;
}

}  // namespace lipout
