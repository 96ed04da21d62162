#include <lipout/context/settings_menu.hpp>

#include <lipout/context/remote_page.hpp>
#include <lipout/context/room_menus.hpp>
#include <lipout/context/server_menu.hpp>
#include <lipout/context/setting_items.hpp>
#include <lipout/shell/labels.hpp>
#include <lipout/shell/menu.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <optional>
#include <string>

namespace lipout {
namespace {

/// Waits for the key or button that an action shall have.
Request catch_key(Action action, bool in_browser) {
    const auto page = [action, in_browser] {
        return MenuPage{std::string(info_of(action).label),
                        in_browser
                            ? "Press its new key. A click leaves it as it is."
                            : "Press its new key or gamepad button. A click leaves it as it is."};
    };
    return open_menu(page, [action](const Input& input) -> Requests {
        if (input.pointer.left.pressed || (input.pressed(Key::escape) && action != Action::pause)) {
            return {ClosePanel{}};
        }
        const Key key = input.press && !input.press->repeat ? input.press->key : Key::none;
        if (key == Key::none || key == Key::shift || key == Key::control ||
            key == Key::pad_trigger) {
            return {};
        }
        return {ChangeSettings{[=](Settings& settings) { settings.bindings.bind(action, key); }},
                ClosePanel{}};
    });
}

MenuPage controls_page(const Context& context) {
    MenuPage page{.title = "Keys and buttons"};
    const Bindings& bindings = context.settings.bindings;
    for (std::size_t index = 0; index < actions.size(); ++index) {
        const auto action = static_cast<Action>(index);
        const Key button = context.in_browser ? Key::none : bindings.key_for(action, true);
        page.items.push_back(
            request_item(std::string(actions[index].label), catch_key(action, context.in_browser)));
        page.items.back().value = name_of(bindings.key_for(action)) +
                                  (button == Key::none ? "" : "  ·  " + name_of(button));
    }
    page.items.push_back(
        request_item("Restore the defaults",
                     ChangeSettings{[](Settings& settings) { settings.bindings = {}; }}));
    page.items.push_back(closing_item("Back"));
    return page;
}

MenuPage settings_page(const Context& context) {
    const Settings& now = context.settings;
    const auto other_units = [](Settings& settings, int /*step*/) {
        settings.units = settings.units == Units::metric ? Units::imperial : Units::metric;
    };
    const auto next_volume = [](Settings& settings, int step) {
        settings.volume =
            cycled(static_cast<int>(std::lround(10.0 * settings.volume)), step, 11) / 10.0;
    };
    const auto next_quality = [](Settings& settings, int step) {
        const int place =
            cycled(settings.quality ? static_cast<int>(*settings.quality) + 1 : 0, step, 4);
        settings.quality =
            place == 0 ? std::nullopt : std::optional(static_cast<Quality>(place - 1));
    };

    const std::string quality(
        quality_names[static_cast<int>(now.quality.value_or(context.quality))]);
    MenuPage page{
        .title = "Settings",
        .items = {
            setting_item("Distances", now.units == Units::metric ? "Metres" : "Yards", other_units),
            difficulty_setting(
                context,
                "From the next round on. It changes the help and the meter, never the ball."),
            setting_item("Volume", fmt::format("{:.0f}%", 100.0 * now.volume), next_volume),
            setting_item("Quality", now.quality ? capitalised(quality) : "Auto (" + quality + ")",
                         next_quality, "Auto goes by the speed of the renderer."),
            switch_item(context, "Full screen", &Settings::full_screen),
            switch_item(context, "Left-handed", &Settings::left_handed,
                        "A draw bends to the right, and an early swing misses to the right. A "
                        "player's own page overrules it."),
            request_item("Keys and buttons…",
                         open_menu([&context] { return controls_page(context); })),
        }};
    if (!context.in_browser) {
        page.items.insert(page.items.end(),
                          {request_item("Launch monitor…", open_monitor_settings(context)),
                           request_item("Simulator room…", open_room_settings(context)),
                           request_item("Phone remote…", open_remote_page(context)),
                           request_item("Map servers…", open_server_settings(context))});
    }
    page.items.push_back(closing_item("Back"));
    return page;
}

}  // namespace

Request open_settings(const Context& context) {
    return open_menu([&context] { return settings_page(context); });
}

}  // namespace lipout
