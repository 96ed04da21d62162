#include <lipout/game/round/play_mode.hpp>

#include <lipout/game/hud/help.hpp>
#include <lipout/game/menus/settings_menu.hpp>

namespace lipout {
namespace {

/// Up by 5 mph, and from 25 mph to calm. A calm becomes a wind in the face.
Vec3 stronger_wind(Vec3 wind, double heading) {
    constexpr double step = 5.0 * unit::mph;
    const double steps = std::floor(length(wind) / step + 0.01) + 1.0;
    const Vec3 way = wind == Vec3{} ? -heading_vector(heading) : normalize(wind);
    return steps > 5.0 ? Vec3{} : way * (steps * step);
}

}  // namespace

ActionButtons PlayMode::buttons(const HudLayout& layout) const {
    ActionButtons top;
    top.add(context_, Action::next_terrain, "Terrain");
    top.add(context_, Action::back_to_tee, "Tee");
    top.add(context_, Action::camera, "Camera");
    top.add(context_, Action::help, "Help");
    top.add(context_, Action::pause, "Pause");
    lay_out_row(top.buttons, {layout.wind.low.x - 8.0 * layout.scale, layout.wind.low.y},
                Align::right, layout.scale);
    if (stage_ != Stage::address) {
        return top;
    }

    const Swing& swing = address_.swing();
    ActionButtons shot;
    if (swing.kind == SwingKind::putt) {
        shot.add(context_, Action::shot_kind, "Scale");
    } else {
        const bool draws = (swing.curve < 0.0) != context_.settings.left_handed;
        shot.add(context_, Action::shot_kind, capitalised(name_of(swing.kind)));
        shot.add(context_, Action::shot_curve,
                 swing.curve == 0.0 ? "Straight"
                 : draws            ? "Draw"
                                    : "Fade");
        shot.add(context_, Action::shot_height,
                 swing.height == 0.0  ? "Mid"
                 : swing.height > 0.0 ? "High"
                                      : "Low");
    }
    lay_out_row(shot.buttons, layout.club.low - Vec2{0.0, 35.0 * layout.scale}, Align::left,
                layout.scale);
    top.add(shot);
    return top;
}

std::optional<Action> PlayMode::action_at(Vec2 point, const HudLayout& layout) const {
    if (layout.wind.contains(point)) {
        const bool on_dial = point.x < layout.wind.low.x + layout.wind.size().y;
        return on_dial ? Action::wind_direction : Action::wind_speed;
    }
    const ActionButtons shown = buttons(layout);
    const std::optional<std::size_t> index = button_at(shown.buttons, point);
    return index ? std::optional(shown.actions[*index]) : std::nullopt;
}

Requests PlayMode::click(Vec2 point, const HudLayout& layout) {
    const bool planning = stage_ == Stage::address && !address_.meter().active;
    if (const std::optional<Action> action = action_at(point, layout)) {
        if (planning) {
            address_.choose(bag_, *action);
        }
        return act(*action);
    }
    if (planning) {
        const Vec2 spot = map_.plan_from_picture((point - layout.map.low) / layout.map.size());
        const Vec3 level = at_height(spot, address_.lie().position.y);
        address_.aim_at(bag_, course().world.ball_position_at(spot).value_or(level));
    }
    return {};
}

Requests PlayMode::act(Action action) {
    const Vec3 wind = round_.hole().air.wind;
    switch (action) {
        case Action::next_terrain:
            return {NextVenue{}};
        case Action::back_to_tee:
            round_ = back_to_tee(round_, course());
            return begin_hole();
        case Action::camera:
            camera_.next_view();
            return {Notice{"Camera: " +
                           std::string(camera_view_names[static_cast<int>(camera_.view())])}};
        case Action::wind_speed:
            round_ = with_wind(round_, stronger_wind(wind, address_.swing().heading));
            return {};
        case Action::wind_direction:
            round_ = with_wind(round_, angleAxis(-pi / 4.0, up) * wind);
            return {};
        case Action::open_file:
            return {ChooseFile{.title = "Open a terrain or a course"}};
        case Action::help:
            return {open_help(context_)};
        case Action::pause:
            return {open_menu([this] { return pause_page(); })};
        default:
            return {};
    }
}

MenuPage PlayMode::pause_page() {
    const auto item = [this](Action action) {
        return closing_item(std::string(info_of(action).label),
                            [this, action] { return act(action); });
    };
    return {.title = "Paused",
            .items = {closing_item("Resume"), item(Action::back_to_tee), item(Action::next_terrain),
                      item(Action::open_file), request_item("Settings", open_settings(context_)),
                      item(Action::help), request_item("Quit", Quit{})}};
}

}  // namespace lipout
