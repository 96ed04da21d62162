#include <lipout/core/error.hpp>
#include <lipout/formats/rasters/readers.hpp>
#include <lipout/geo/geo.hpp>

#include <algorithm>
#include <cmath>

namespace lipout {
namespace {

/// A tile, and the way between its cells and those of the grid that it joins.
class PlacedTile {
public:
    PlacedTile(const Raster& tile, const Georeference& grid) : own_(*tile.place), grid_(grid) {
        if (own_.system != grid.system && !own_.system.empty() && !grid.system.empty()) {
            to_grid_ = geo(tile.name).projection(tile.name, own_.system, grid.system);
        }
        edges_ = {Vec2(-0.5), Vec2(tile.values.columns(), tile.values.rows()) - 0.5};
        for (const Vec2 cell : {edges_.low, edges_.high, Vec2(edges_.low.x, edges_.high.y),
                                Vec2(edges_.high.x, edges_.low.y)}) {
            const Vec2 position = own_.position_of(cell);
            reach_.add(grid.cell_at(to_grid_ ? to_grid_->forward(position) : position));
        }
    }

    /// In the grid's cells.
    [[nodiscard]] const Box2& reach() const { return reach_; }

    /// None if the tile does not lie there. Cells that line up but for rounding do so exactly.
    [[nodiscard]] std::optional<Vec2> cell_under(Vec2 grid_cell) const {
        const Vec2 position = grid_.position_of(grid_cell);
        const Vec2 cell = own_.cell_at(to_grid_ ? to_grid_->inverse(position) : position);
        const Vec2 tidy = glm::round(256.0 * cell) / 256.0;
        return edges_.contains(tidy) ? std::optional(tidy) : std::nullopt;
    }

private:
    Georeference own_;
    Georeference grid_;
    std::optional<Projection> to_grid_;
    Box2 edges_;
    Box2 reach_;
};

/// The middles of the cells that lie in both, as a box that may be inside out.
Box2 cells_within(const Box2& a, const Box2& b) {
    return {glm::ceil(glm::max(a.low, b.low)), glm::floor(glm::min(a.high, b.high))};
}

/// The cells of `all` that are near the `needed` points, if some are.
Box2 needed_cells(const Box2& all, const Raster& base, std::span<const Vec2> needed) {
    const std::optional<Projection> to_grid =
        needed.empty() || base.place->system.empty()
            ? std::nullopt
            : geo(base.name).projection(base.name, wgs84, base.place->system);
    Box2 wanted;
    for (const Vec2 point : to_grid ? needed : std::span<const Vec2>()) {
        wanted.add(base.place->cell_at(to_grid->forward(point)));
    }
    constexpr double margin = 4.0;
    const Box2 part = cells_within(all, {wanted.low - margin, wanted.high + margin});
    return part.high.x > part.low.x && part.high.y > part.low.y ? part : cells_within(all, all);
}

/// What turns the values of `tile` into those of `base`. One that names no unit has the other's.
float level_ratio(const Raster& tile, const Raster& base) {
    if (tile.white.has_value() != base.white.has_value()) {
        fail(tile.name, "cannot be joined to {}: one holds heights and one is a picture",
             base.name);
    }
    const std::optional<double> own = length_unit_in(tile.height_unit);
    const std::optional<double> wanted = length_unit_in(base.height_unit);
    return static_cast<float>(tile.white      ? *base.white / *tile.white
                              : own && wanted ? *own / *wanted
                                              : 1.0);
}

/// All but the values of the joined raster: the finest tile's, and what only others say.
Raster common_ground(const std::vector<Raster>& tiles) {
    for (const Raster& tile : tiles) {
        if (!tile.place) {
            fail(tile.name, "does not say where it lies, so it cannot be joined to other tiles");
        }
    }
    const Raster* finest = &tiles.front();
    for (const Raster& tile : tiles) {
        const Vec2 size = PlacedTile(tile, *finest->place).reach().size();
        if (size.x * size.y < 0.5 * static_cast<double>(tile.values.cells().size())) {
            finest = &tile;
        }
    }
    Raster whole{.white = finest->white,
                 .height_unit = finest->height_unit,
                 .place = finest->place,
                 .cells_are_areas = finest->cells_are_areas,
                 .name = fmt::format("{} with {} more", tiles.front().name, tiles.size() - 1),
                 .format = finest->format,
                 .assumptions = finest->assumptions};
    for (const Raster& tile : tiles) {
        whole.height_unit = whole.height_unit.empty() ? tile.height_unit : whole.height_unit;
        whole.place->system =
            whole.place->system.empty() ? tile.place->system : whole.place->system;
        for (const std::string& warning : tile.warnings) {
            whole.warnings.push_back(fmt::format("{}: {}", tile.name, warning));
        }
    }
    return whole;
}

}  // namespace

Raster join_tiles(std::vector<Raster> tiles, std::span<const Vec2> needed) {
    Raster whole = common_ground(tiles);
    std::vector<PlacedTile> placed;
    Box2 all;
    for (const Raster& tile : tiles) {
        all.add(placed.emplace_back(tile, *whole.place).reach().low);
        all.add(placed.back().reach().high);
    }
    const Box2 cells = needed_cells(all, whole, needed);
    check_raster_size(whole.name, cells.size().x + 1.0, cells.size().y + 1.0);
    whole.values = {static_cast<int>(cells.size().x) + 1, static_cast<int>(cells.size().y) + 1,
                    no_data};
    whole.place->first = whole.place->position_of(cells.low);
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        // Surveys ship masks and counts on the very grid of their heights.
        const auto twin = std::ranges::find_if(placed, [&](const PlacedTile& other) {
            return distance(other.reach().low, placed[i].reach().low) +
                       distance(other.reach().high, placed[i].reach().high) <
                   0.01;
        });
        if (const auto first = static_cast<std::size_t>(twin - placed.begin()); first < i) {
            whole.warnings.push_back(
                fmt::format("{} is left out: {} has its ground", tiles[i].name, tiles[first].name));
            continue;
        }
        clear_blanks(tiles[i]);
        const float ratio = level_ratio(tiles[i], whole);
        const Box2 part = cells_within(cells, placed[i].reach());
        for (Vec2 at = part.low; at.y <= part.high.y; ++at.y) {
            for (at.x = part.low.x; at.x <= part.high.x; ++at.x) {
                const glm::ivec2 index{at - cells.low};
                float& value = whole.values(index.x, index.y);
                if (const auto cell = std::isnan(value) ? placed[i].cell_under(at) : std::nullopt) {
                    value = ratio * height_in(tiles[i].values, *cell);
                }
            }
        }
    }
    return whole;
}

}  // namespace lipout
