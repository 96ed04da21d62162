#include <lipout/screens/green/green_screen.hpp>

#include <lipout/context/navigator.hpp>
#include <lipout/shell/labels.hpp>
#include <lipout/shell/theme.hpp>

namespace lipout {

Requests GreenScreen::start() {
    const auto practise = [this](const LoadedCoursePtr& loaded) {
        return Requests{
            short_game_practice(context_, loaded, 0, {.conditions = {.wind_speed = 0.0}})};
    };
    return {OpenCourse{"links", {receiver_, practise}}};
}

Frame GreenScreen::draw(Vec2 viewport, double /*seconds_since_tick*/) const {
    Frame frame;
    draw_caption(frame.overlay, viewport / 2.0, "Mowing the green…", body_style(ui_scale(viewport)),
                 viewport.x);
    return frame;
}

}  // namespace lipout
