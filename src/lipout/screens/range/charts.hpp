#pragma once

#include <lipout/formats/tables/shot_row.hpp>
#include <lipout/play/practice.hpp>
#include <lipout/shell/labels.hpp>

#include <span>
#include <string_view>
#include <vector>

namespace lipout {

struct ClubCharts {
    std::span<const ClubRecord> records;  ///< Longest first.
    std::string_view in_hand;             ///< The club to pick out.
    Units units = Units::imperial;
};

/// A card with the clubs' landings seen from above, beside a chart of their carries and the gaps.
void draw_club_charts(Canvas& canvas, const Box2& card, const ClubCharts& charts, double scale);

/// A flight seen from the side, to scale, over the one `before` it.
void draw_side_view(Canvas& canvas, const Box2& box, std::span<const Vec3> flight,
                    std::span<const Vec3> before, Units units, double scale);

[[nodiscard]] std::vector<Tile> launch_tiles(const Launch& launch, Units units);
[[nodiscard]] std::vector<Tile> flight_tiles(const ShotRow& row, Units units);
void draw_tile_column(Canvas& canvas, Vec2 corner, std::span<const Tile> tiles, double scale);

}  // namespace lipout
