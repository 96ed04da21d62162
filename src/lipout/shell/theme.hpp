#pragma once

#include <lipout/core/color.hpp>
#include <lipout/core/vec.hpp>

#include <algorithm>

namespace lipout {

namespace theme {
/// Dark enough that `text` and `muted` keep a contrast of 4.5:1 over white.
inline constexpr Color strip = rgb(0x0e1a1c, 0.80);
inline constexpr Color panel = rgb(0x101d20, 0.96);
inline constexpr Color raised = rgb(0xffffff, 0.10);
inline constexpr Color well = rgb(0x050b0c);
inline constexpr Color shade = rgb(0x050b0c, 0.45);
inline constexpr Color text = rgb(0xffffff);
inline constexpr Color muted = rgb(0xc3d2cd);
inline constexpr Color accent = rgb(0xffd24a);
inline constexpr Color on_accent = rgb(0x1b1a10);
inline constexpr Color problem = rgb(0xff9d8a);
inline constexpr Color good = rgb(0x8fe3a4);
inline constexpr Color tracer = rgb(0xff4f7b);
}  // namespace theme

/// Pixels to one unit of layout. Screens are laid out for at least 960 by 540 units; a window
/// of 720 rows has 1 pixel to the unit, and smaller ones shrink less than in proportion.
/// In a compact layout there are at least 740 by 390 units, or 390 across if it is upright.
[[nodiscard]] double ui_scale(Vec2 viewport);

/// Says how to lay out whatever is updated or drawn while it lives. The game opens one for the
/// display, and each screen, panel or menu another inside that.
class LayoutScope {
public:
    [[nodiscard]] static LayoutScope of_display(bool is_small, bool has_finger = false) {
        return {is_small, false, has_finger};
    }

    /// Compact on a small display, such as a phone's, if the part has such a layout.
    [[nodiscard]] static LayoutScope of_part(bool can_be_compact);

    LayoutScope(const LayoutScope&) = delete;
    LayoutScope& operator=(const LayoutScope&) = delete;
    ~LayoutScope();

    /// The pointer is a finger, so no key is named.
    [[nodiscard]] static bool has_finger();

    [[nodiscard]] static bool is_compact();
    [[nodiscard]] static bool is_upright(Vec2 viewport) {
        return is_compact() && viewport.x < viewport.y;
    }

private:
    LayoutScope(bool is_small, bool is_compact, bool has_finger);

    const LayoutScope* outer_;
    bool is_small_;
    bool is_compact_;
    bool has_finger_;
};

[[nodiscard]] inline Box2 box_at(Vec2 corner, Vec2 size) {
    return {corner, corner + size};
}

[[nodiscard]] inline Box2 box_around(Vec2 centre, Vec2 size) {
    return {centre - size / 2.0, centre + size / 2.0};
}

}  // namespace lipout
