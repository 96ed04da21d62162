#pragma once

#include <lipout/formats/tables/shot_row.hpp>
#include <lipout/play/club_data.hpp>
#include <lipout/shell/labels.hpp>

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace lipout {

/// All that is known of a shot.
struct ShotReport {
    Launch launch;                  ///< As it was measured, with its heading from the line of aim.
    std::optional<ShotRow> flight;  ///< Once the ball has landed.
    ClubData club;
    bool is_rolling = false;  ///< Its total is not to be told yet.
    bool is_putt = false;
};

/// A figure that the player may choose to see.
struct TileKind {
    std::string_view id;  ///< Its name in the settings file.
    std::string_view label;
    std::optional<Figure> (*figure)(const ShotReport&, Units);
};

[[nodiscard]] std::span<const TileKind> tile_kinds();

/// In the order of `tile_kinds`. One that is not known has a dash, as all have with no `report`.
[[nodiscard]] std::vector<Tile> tiles_of(const std::optional<ShotReport>& report,
                                         std::span<const std::string> ids, Units units);

/// All that are known.
[[nodiscard]] std::vector<Tile> known_tiles(const std::optional<ShotReport>& report, Units units);

}  // namespace lipout
