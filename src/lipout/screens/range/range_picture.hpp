#pragma once

#include <lipout/screens/range/range_tee.hpp>
#include <lipout/screens/range/slider_page.hpp>

#include <cstdint>

namespace lipout {

enum class RangePage : std::uint8_t { tee, sliders, clubs };

/// The range borrows the keys of a round's actions that it has no use for.
inline constexpr Action next_ball_key = Action::back_to_tee;

/// The range as it is seen at one moment.
struct RangePicture {
    const Context& context;
    const RangeTee& tee;
    const SliderPage& sliders;
    const HoleMap& map;
    RangePage page;

    [[nodiscard]] HudLayout layout_for(Vec2 viewport) const;
    [[nodiscard]] Hud hud() const;
    [[nodiscard]] Frame draw(const HudLayout& layout, Widgets buttons, Vec2 pointer,
                             double seconds_since_tick) const;

private:
    void draw_field(Frame& frame, Vec2 viewport) const;
    void draw_page(Canvas& canvas, const HudLayout& layout) const;
};

}  // namespace lipout
