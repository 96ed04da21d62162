#pragma once

#include <lipout/presenter/hud.hpp>
#include <lipout/shell/notices.hpp>
#include <lipout/view/camera.hpp>

#include <cstddef>
#include <optional>

namespace lipout {

// The HUD of a simulator room, which is read from the mat. It has no meter and names no keys.

/// The camera as it must be for the room's screen.
[[nodiscard]] Camera room_camera(Camera camera, Vec2 viewport, const RoomSettings& room);

/// What the panels must make way for, and how many there are.
struct RoomNeeds {
    std::optional<Box2> pin;
    std::optional<Vec2> ball;
    std::size_t standings = 0;
    bool has_delivery = false;
    bool has_tiles = true;
};

/// No panel covers another, the ball or the pin. The least needed give way first.
[[nodiscard]] HudLayout room_layout(Vec2 viewport, const RoomSettings& room,
                                    const RoomNeeds& needs);

/// Between the panels on the left and those on the right.
[[nodiscard]] NoticeLane room_lane(Vec2 viewport, const RoomSettings& room);

/// Whether there is a face, a path or an attack to draw.
[[nodiscard]] bool has_delivery(const ClubData& club);

/// For a layout from `room_layout`.
void draw_room_hud(Canvas& canvas, const HudLayout& layout, const Hud& hud, const Context& context);

/// The one that leads a mouse to all the rest.
[[nodiscard]] Widgets room_buttons(const HudLayout& layout);

}  // namespace lipout
