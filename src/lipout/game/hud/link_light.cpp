#include <lipout/game/hud/link_light.hpp>

#include <lipout/game/ui/widgets.hpp>

#include <string_view>

namespace lipout {

void draw_link_light(Canvas& canvas, Vec2 corner, const LinkStatus& link, double scale) {
    using State = LinkStatus::State;
    if (link.state == State::off) {
        return;
    }
    const bool failed = link.state == State::failed;
    const bool connected = link.state == State::connected;
    const std::string_view word = failed ? "Link failed" : connected ? "Monitor on" : "No monitor";
    const Box2 box = box_at(corner - Vec2{132.0 * scale, 0.0}, Vec2{132.0, 26.0} * scale);
    draw_strip(canvas, box, scale);
    const Vec2 light{box.low.x + 16.0 * scale, box.centre().y};
    canvas.fill_disc(light, 5.0 * scale,
                     failed      ? theme::problem
                     : connected ? theme::good
                                 : theme::accent);
    canvas.text(light + Vec2{13.0 * scale, 0.0}, word, label_style(scale));
}

}  // namespace lipout
