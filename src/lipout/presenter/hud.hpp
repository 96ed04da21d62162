#pragma once

#include <lipout/play/bag.hpp>
#include <lipout/play/club_data.hpp>
#include <lipout/presenter/instruments.hpp>
#include <lipout/shell/widgets.hpp>

#include <optional>
#include <string>
#include <vector>

namespace lipout {

/// The parts that only a simulator room has. One for which there is no space has an empty box.
struct RoomPanels {
    std::vector<Box2> tiles;
    std::vector<Box2> standings;
    Box2 delivery;
    Box2 caption;
    Box2 menu;
};

/// Where the parts of the HUD stand, round the edges of the window.
struct HudLayout {
    explicit HudLayout(Vec2 size);

    /// Makes the map small enough to fit, with the monitor's light under it, over `floor` pixels
    /// down and clear of `keep_clear`.
    void fit_map(double floor);

    /// `box`, moved down past `keep_clear` if it would cover that.
    [[nodiscard]] Box2 cleared(const Box2& box) const;
    [[nodiscard]] bool is_clear(const Box2& box) const;

    /// Pixels down to the top of a course's credit, which stands on `pin`.
    [[nodiscard]] double credit_top(std::string_view credit) const;

    /// Where `Hud::banner` stands.
    [[nodiscard]] Box2 banner() const;

    /// The top right corner of the row of buttons.
    [[nodiscard]] Vec2 top_buttons() const { return wind.low - Vec2{8.0 * scale, 0.0}; }

    Vec2 viewport;
    double scale;
    std::optional<Box2> keep_clear;  ///< Where the flag stands in the picture.
    Box2 hole;
    Box2 board;  ///< Left free under the standings, for a leaderboard; usually empty.
    Box2 wind;
    Box2 map;
    Box2 club;
    Box2 meter;
    Box2 pin;
    std::optional<RoomPanels> room;  ///< See `room_layout`.
};

/// The picture for `HudLayout::map`. `hole` is an index in `BakedCourse::holes`.
[[nodiscard]] HoleMap hud_map(const CourseScene& scene, int hole);

[[nodiscard]] Widget action_button(const Context& context, Action action, std::string label,
                                   bool lit = false);

/// In the meter's place, for a screen that has none.
[[nodiscard]] Widgets foot_buttons(std::vector<Widget> buttons, Vec2 viewport);

/// A heading and a lesser line.
struct Legend {
    std::string heading;
    std::string line;
};

/// All that the HUD says in one frame. Parts that are empty are not drawn.
struct Hud {
    Legend hole;
    Legend club;
    Legend pin;
    std::vector<SlopeNote> slopes;       ///< Of the lie.
    std::vector<std::string> standings;  ///< A line for each player.
    int standing_in_play = 0;
    bool map_shows_heights = false;
    std::optional<Vec3> wind;
    double heading = 0.0;  ///< Of the camera.
    const HoleMap* map = nullptr;
    MapMarks marks;
    std::optional<MeterFace> meter;
    std::vector<Tile> tiles;
    std::string tiles_heading;  ///< Whose they are, where that could be in doubt.
    bool teaches_controls = false;
    std::string hand_swing;  ///< How the mouse or the stick swings, for that lesson.
    std::string aim;         ///< Over the meter.
    std::string hint;        ///< In the meter's place, or over it if there is one and no `aim`.
    Legend banner;           ///< Large, over the middle of the window.
    double banner_size = 1.0;
    std::string credit;
    std::optional<Color> color;  ///< Of the player whom `hole` names, in a room.
    ClubData delivery;
    Widgets buttons;
    Vec2 pointer{};
};

void draw_hud(Canvas& canvas, const HudLayout& layout, const Hud& hud, const Context& context);

void draw_banner(Canvas& canvas, Vec2 centre, const Legend& banner, double scale, double width);

/// The kind, the curve and the height of the swing, in a row over the club.
void add_shot_buttons(Widgets& widgets, const Context& context, const Swing& swing,
                      bool left_handed, const HudLayout& layout);

/// The club, its length, and what the lie costs.
[[nodiscard]] Legend club_legend(const Bag& bag, const Swing& swing, SurfaceId lie, Units units);

}  // namespace lipout
