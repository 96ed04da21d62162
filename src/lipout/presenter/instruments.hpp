#pragma once

#include <lipout/context/context.hpp>
#include <lipout/play/round.hpp>
#include <lipout/presenter/swing_meter.hpp>
#include <lipout/scene/hole_map.hpp>
#include <lipout/shell/labels.hpp>

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace lipout {

// The parts of the HUD that are drawn from rods. `scale` is `ui_scale(viewport)`.

struct MeterFace {
    MeterReading reading;
    std::optional<double> target;  ///< The power that reaches the target.
    double forgiven = 0.0;         ///< The greatest miss, 0 to 1, that still hits true.
    double length = 0.0;           ///< Metres at full power.
    Units units = Units::imperial;
    Yardstick yardstick = Yardstick::shot;
    std::string prompt;
    std::optional<Color> verdict;  ///< The prompt is one, in this colour.
};

[[nodiscard]] inline Yardstick yardstick_for(Club club) {
    return club == Club::putter ? Yardstick::putt : Yardstick::shot;
}

struct MeterMark {
    double power = 0.0;
    std::string label;
};

/// For a meter `metres` long: at its quarters, or at round distances if it is as short as a putt's,
/// where rounding would make the quarters read unevenly.
[[nodiscard]] std::vector<MeterMark> meter_marks(double metres, Units units, Yardstick yardstick);

void draw_swing_meter(Canvas& canvas, const Box2& box, const MeterFace& face, double scale);

/// An arrow that points where the wind blows, with the compass `heading` up the screen.
void draw_wind_dial(Canvas& canvas, const Box2& box, Vec3 wind, double heading, Units units,
                    double scale);

/// The state of the launch monitor's link, as a light and a word, under the top right `corner`.
/// Nothing is drawn while the link is off.
void draw_link_light(Canvas& canvas, Vec2 corner, const LinkStatus& link, double scale);

/// One way in which the ground tilts under a ball.
struct SlopeNote {
    std::string text;
    double rise = 0.0;  ///< Of its sign, towards the right, as a gradient.
};

/// For a shot along a compass `heading`; none on ground that is all but level.
[[nodiscard]] std::vector<SlopeNote> slope_notes(Vec3 normal, double heading, bool left_handed);

/// How the ground falls across the straight line from a ball to the cup, on average.
[[nodiscard]] SlopeNote break_note(const World& world, Vec3 ball, Vec3 cup);

void draw_slope_note(Canvas& canvas, const Box2& box, const SlopeNote& note, double scale);

struct MapMarks {
    Vec3 ball{};
    Vec3 cup{};
    std::optional<Vec3> aim;
    std::vector<std::span<const Vec3>> paths;  ///< Of the strokes so far.
};

void draw_hole_map(Canvas& canvas, const Box2& box, const HoleMap& map, const MapMarks& marks,
                   double scale);

/// The figures of a stroke that left `start`.
[[nodiscard]] std::vector<Tile> shot_tiles(Vec3 start, const Launch& launch, const Outcome& outcome,
                                           bool putt, Units units);
[[nodiscard]] std::vector<Tile> shot_tiles(const Stroke& stroke, Units units);

}  // namespace lipout
