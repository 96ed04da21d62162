#include <lipout/fetch/height_tiles.hpp>

#include <lipout/core/portable_math.hpp>
#include <lipout/core/units.hpp>
#include <lipout/fetch/downloader.hpp>
#include <lipout/fetch/url.hpp>
#include <lipout/formats/images/image.hpp>
#include <lipout/formats/rasters/readers.hpp>
#include <lipout/geo/projection.hpp>

#include <webp/decode.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>
#include <vector>

// Positions are on the square of Web Mercator: 0 to 1 from the north-west corner of the world.

namespace lipout {
namespace {

constexpr int finest_tile_zoom = 15;   // 512 pixels are then 2.4 m each at the equator.
constexpr int coarsest_tile_zoom = 8;  // And here 300 m.

Vec2 mercator_position(Vec2 place) {
    const double sine = portable::sin(std::clamp(place.y, -85.0, 85.0) * unit::degree);
    return {place.x / 360.0 + 0.5, 0.5 - portable::log((1.0 + sine) / (1.0 - sine)) / (4.0 * pi)};
}

struct TileAddress {
    int zoom = 0;
    glm::ivec2 index{};  ///< Its column may lie past either side of the world.

    [[nodiscard]] TileAddress parent() const { return {zoom - 1, index >> 1}; }

    [[nodiscard]] std::string url(std::string server) const {
        const int column = index.x & ((1 << zoom) - 1);
        for (const auto& [mark, number] :
             {std::pair("{z}", zoom), std::pair("{x}", column), std::pair("{y}", index.y)}) {
            for (std::size_t at = 0; (at = server.find(mark)) != std::string::npos;) {
                server.replace(at, 3, std::to_string(number));
            }
        }
        return server;
    }
};

struct HeightTile {
    TileAddress address;
    Grid<float> heights;

    [[nodiscard]] Vec2 pixels() const { return {heights.columns(), heights.rows()}; }
    [[nodiscard]] double pixels_round_world() const { return std::ldexp(pixels().x, address.zoom); }
};

Image decode_webp_tile(std::string_view bytes, const std::string& host) {
    const auto* const data = reinterpret_cast<const std::uint8_t*>(bytes.data());
    int columns = 0;
    int rows = 0;
    if (WebPGetInfo(data, bytes.size(), &columns, &rows) != 0) {
        if (std::max(columns, rows) > most_tile_pixels_a_side) {
            throw Error(fmt::format("{} sent a tile of {} x {} pixels, but the limit is {} a side",
                                    host, columns, rows, most_tile_pixels_a_side));
        }
        Image image(columns, rows);
        if (WebPDecodeRGBAInto(
                data, bytes.size(), reinterpret_cast<std::uint8_t*>(image.cells().data()),
                image.cells().size_bytes(), columns * static_cast<int>(sizeof(Color))) != nullptr) {
            return image;
        }
    }
    throw Error(fmt::format("{} sent a tile that is cut off or damaged", host));
}

Grid<float> terrarium_heights(std::string_view bytes, const std::string& host) {
    const bool is_webp = bytes.starts_with("RIFF");
    if (!is_webp && !bytes.starts_with("\x89PNG")) {
        throw Error(fmt::format("{} sent \"{}\", but a PNG or WebP picture was expected", host,
                                gist_of(bytes)));
    }
    Raster raster{.colors = is_webp ? decode_webp_tile(bytes, host)
                                    : decode_image(bytes, host, most_tile_pixels_a_side)};
    raster.values = {raster.colors.columns(), raster.colors.rows()};
    decode_colors(raster, HeightCoding::terrarium);
    const std::span<float> heights = raster.values.cells();
    std::size_t unearthly = 0;
    for (std::size_t i = 0; i < heights.size(); ++i) {
        const bool is_clear = raster.colors.cells()[i].alpha == 0;
        if (is_clear || heights[i] < -11'000.0F || heights[i] > 9000.0F) {
            heights[i] = no_data;
            unearthly += is_clear ? 0 : 1;
        }
    }
    if (unearthly > heights.size() / 100) {
        throw Error(fmt::format(
            "{} sent a picture whose colours are no heights in the Terrarium coding", host));
    }
    return std::move(raster.values);
}

/// Those of the finest zoom at which a few will do.
std::vector<TileAddress> tiles_over(const Box2& area) {
    constexpr int most_wanted = 16;
    for (int zoom = finest_tile_zoom;; --zoom) {
        const glm::ivec2 first{glm::floor(area.low * std::exp2(zoom))};
        const glm::ivec2 count = glm::ivec2{glm::floor(area.high * std::exp2(zoom))} - first + 1;
        if (static_cast<double>(count.x) * count.y <= most_wanted) {
            std::vector<TileAddress> tiles(count.x * static_cast<std::size_t>(count.y));
            for (int i = 0; i < std::ssize(tiles); ++i) {
                tiles[i] = {zoom, first + glm::ivec2(i % count.x, i / count.x)};
            }
            return tiles;
        }
    }
}

/// Gathers tiles, and asks for none twice.
class TileGatherer {
public:
    TileGatherer(Transport& transport, const std::string& server)
        : transport_(transport), server_(server) {}

    /// The tile, or its nearest ancestor. Over the open sea there may be none.
    void add(TileAddress address, const Progress& progress) {
        for (; address.zoom >= coarsest_tile_zoom; address = address.parent()) {
            const std::string url = address.url(server_);
            if (!asked_.insert(url).second) {
                return;
            }
            const auto read = [&](std::string_view body) {
                tiles_.push_back({address, terrarium_heights(body, host_of(url))});
            };
            const HttpRequest request{url, std::size_t{32} << 20, 30.0};
            if (download(transport_, {request, "the heights", 30.0 * seconds_a_day, true}, read,
                         progress)) {
                return;
            }
            missing_.push_back(url);
        }
    }

    /// The finest first.
    [[nodiscard]] std::vector<HeightTile> finish() && {
        if (tiles_.empty()) {
            throw DownloadError(host_of(server_) + " has no tile of heights for this place");
        }
        // Only a server that has given a tile is believed about those that it lacks.
        for (const std::string& url : missing_) {
            note_missing(transport_, url);
        }
        std::ranges::stable_sort(tiles_, std::greater(), &HeightTile::pixels_round_world);
        return std::move(tiles_);
    }

private:
    Transport& transport_;
    const std::string& server_;
    std::set<std::string> asked_;
    std::vector<std::string> missing_;
    std::vector<HeightTile> tiles_;
};

float height_among(const std::vector<HeightTile>& tiles, Vec2 position) {
    for (const HeightTile& tile : tiles) {
        const Vec2 share = position * std::ldexp(1.0, tile.address.zoom) - Vec2(tile.address.index);
        if (Box2{Vec2(0.0), Vec2(1.0)}.contains(share)) {
            if (const float height = height_in(tile.heights, share * tile.pixels() - 0.5);
                !std::isnan(height)) {
                return height;
            }
        }
    }
    return no_data;
}

/// On the pixels of the finest tile, so that those are not blurred.
Raster tile_mosaic(const std::vector<HeightTile>& tiles, const Box2& area, double longitude) {
    constexpr double most_cells = 2048.0;
    const double world = std::min(tiles.front().pixels_round_world(),
                                  most_cells / std::max({area.size().x, area.size().y, 1e-9}));
    const Vec2 first = glm::floor(area.low * world) - 0.5;
    const glm::ivec2 count{glm::ceil(area.high * world - first) + 1.0};
    Raster raster{.values = {count.x, count.y}, .height_unit = "metre"};
    for (int row = 0; row < count.y; ++row) {
        for (int column = 0; column < count.x; ++column) {
            raster.values(column, row) = height_among(tiles, (first + Vec2(column, row)) / world);
        }
    }
    // The meridian of the system runs through the area, which 180° then cannot cut in two.
    const Vec2 origin = mercator_position({longitude, 0.0});
    raster.place =
        Georeference{.first = web_mercator_width * (first / world - origin) * Vec2(1.0, -1.0),
                     .column_step = {web_mercator_width / world, 0.0},
                     .row_step = {0.0, -web_mercator_width / world},
                     .system = fmt::format("+proj=webmerc +lon_0={:.0f} +datum=WGS84", longitude)};
    return raster;
}

}  // namespace

Raster fetch_height_tiles(Transport& transport, const std::string& server, const Box2& places,
                          const Progress& progress) {
    Box2 area;
    area.add(mercator_position(places.low));
    area.add(mercator_position(places.high));
    const std::vector<TileAddress> wanted = tiles_over(area);
    const double step = 1.0 / static_cast<double>(wanted.size());
    TileGatherer gatherer(transport, server);
    double done = 0.0;
    for (const TileAddress& address : wanted) {
        gatherer.add(address, stretch_of(progress, done, done + step));
        done += step;
    }
    Raster raster = tile_mosaic(std::move(gatherer).finish(), area, std::round(places.centre().x));
    raster.name = host_of(server);
    return raster;
}

}  // namespace lipout
