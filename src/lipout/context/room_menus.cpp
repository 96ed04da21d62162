#include <lipout/context/room_menus.hpp>

#include <lipout/context/setting_items.hpp>
#include <lipout/context/shot_tiles.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/shell/menu.hpp>
#include <lipout/text/numbers.hpp>
#include <lipout/text/strings.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace lipout {
namespace {

Widget port_item(const Context& context) {
    // The customary port, and those that connectors offer where it needs a privilege.
    static constexpr std::array ports{921, 9210, 49152};
    const auto next_port = [](Settings& settings, int step) {
        settings.listen_port = next_choice(ports, settings.listen_port, step);
    };
    return setting_item("Port", std::to_string(context.settings.listen_port), next_port,
                        "921 is the custom, but needs a privilege on Linux.");
}

Request ask_for_address(const std::optional<HostAndPort>& present) {
    const auto take = [](const std::string& text) {
        constexpr int usual_port = 2921;
        const auto address = parse_host_and_port(text.find(':') == std::string::npos
                                                     ? fmt::format("{}:{}", trim(text), usual_port)
                                                     : text);
        if (!address) {
            throw Error(fmt::format("\"{}\" is no address; expected one such as 192.168.1.20:2921",
                                    excerpt(text)));
        }
        return Requests{ChangeSettings{[address](Settings& settings) {
            settings.monitor_address = address;
            settings.connect = true;
        }}};
    };
    return ask_for_text("The monitor's address", "Type it, with its port if that is not 2921.",
                        present ? present->text() : "", take);
}

Widget putting_device_item(const Context& context) {
    const std::string& chosen = context.settings.putting_device;
    std::vector<std::string> names = context.link.devices;
    names.insert(names.begin(), "");
    if (std::ranges::count(names, chosen) == 0) {
        names.push_back(chosen);
    }
    const auto next = [names](Settings& settings, int step) {
        settings.putting_device = next_choice(names, settings.putting_device, step);
    };
    return setting_item(
        "Putts come from", chosen.empty() ? "Any device" : excerpt(chosen, 20), next,
        "With two devices connected, this one sends the putts and the other all the rest.");
}

MenuPage monitor_page(const Context& context) {
    const Settings& now = context.settings;
    const Request ask = ask_for_address(now.monitor_address);
    Widget address = request_item("Its address…", ask);
    address.value = now.monitor_address ? excerpt(now.monitor_address->text(), 28) : "";
    const char* server = "For a monitor that is the server. Lipout connects again by itself.";
    return {
        .title = "Launch monitor",
        .text = context.link.detail,
        .items = {
            switch_item(context, "Listen", &Settings::listen,
                        "Takes shots from a connector that speaks Open Connect."),
            port_item(context),
            switch_item(context, "Also from other computers", &Settings::listen_to_network,
                        "The protocol has no password: anyone on the network can then hit shots."),
            now.monitor_address
                ? switch_item(context, "Connect to a monitor", &Settings::connect, server)
                : request_item("Connect to a monitor…", ask, server),
            address, putting_device_item(context),
            switch_item(context, "Mirror its shots", &Settings::mirror_monitor,
                        "For a connector that swaps left and right for a left-hander."),
            closing_item("Back")}};
}

MenuPage tiles_page(const Context& context) {
    const std::vector<std::string>& chosen = context.settings.room.tiles;
    MenuPage page{.title = "Tiles",
                  .text = fmt::format("{} of up to {} are chosen.", chosen.size(), most_tiles)};
    for (const TileKind& kind : tile_kinds()) {
        const auto toggle = [id = std::string(kind.id)](Settings& settings, int /*step*/) {
            if (std::erase(settings.room.tiles, id) == 0 &&
                settings.room.tiles.size() < most_tiles) {
                settings.room.tiles.push_back(id);
            }
        };
        page.items.push_back(setting_item(std::string(kind.label),
                                          std::ranges::count(chosen, kind.id) > 0 ? "Shown" : "–",
                                          toggle));
    }
    page.items.push_back(closing_item("Back"));
    return page;
}

/// In steps of 5 cm or 3 inches.
Widget length_item(const Context& context, std::string label, double RoomSettings::*length,
                   Vec2 limits, std::string detail) {
    const bool is_metric = context.settings.units == Units::metric;
    const double step_size = is_metric ? 0.05 : 3.0 * unit::inch;
    const double metres = context.settings.room.*length;
    const long inches = std::lround(std::abs(metres) / unit::inch);
    std::string value = is_metric ? fmt::format("{:.2f} m", std::abs(metres))
                                  : fmt::format("{} ft {} in", inches / 12, inches % 12);
    if (limits.x < 0.0) {
        value = inches == 0 ? "In the middle" : value + (metres < 0.0 ? " left" : " right");
    }
    const auto change = [=](Settings& settings, int step) {
        double& now = settings.room.*length;
        now = std::clamp(rounded((std::round(now / step_size) + step) * step_size, 4), limits.x,
                         limits.y);
    };
    return setting_item(std::move(label), value, change, std::move(detail));
}

MenuPage room_page(const Context& context) {
    const RoomSettings& room = context.settings.room;
    const auto flag_item = [&room](std::string label, bool RoomSettings::*flag,
                                   std::string detail) {
        return setting_item(
            std::move(label), room.*flag ? "On" : "Off",
            [flag](Settings& settings, int /*step*/) {
                settings.room.*flag = !(settings.room.*flag);
            },
            std::move(detail));
    };
    const auto resize = [](Settings& settings, int step) {
        settings.room.text_size =
            std::clamp(rounded(settings.room.text_size + 0.05 * step, 2),
                       RoomSettings::text_sizes.x, RoomSettings::text_sizes.y);
    };
    return {.title = "Simulator room",
            .text = "The picture is like this whenever a launch monitor is connected.",
            .items = {
                request_item("Tiles…", open_menu([&context] { return tiles_page(context); }),
                             "Which figures of the ball and the club are shown."),
                flag_item("Draw the club", &RoomSettings::shows_delivery,
                          "Its face, path and attack, if the monitor measures them."),
                setting_item("Text size", fmt::format("{:.0f}%", 100.0 * room.text_size), resize,
                             "Panels that no longer fit are left out."),
                length_item(context, "Width of the picture", &RoomSettings::screen_width,
                            RoomSettings::screen_lengths, "As it is on the screen."),
                length_item(context, "The ball lies", &RoomSettings::offset, RoomSettings::offsets,
                            "Straight ahead of it on the screen is then the line of aim."),
                flag_item("True field of view", &RoomSettings::has_true_view,
                          "A ball meets the screen where it goes on in the picture."),
                length_item(context, "From ball to screen", &RoomSettings::screen_distance,
                            RoomSettings::screen_lengths, "For the true field of view."),
                closing_item("Back")}};
}

}  // namespace

Request open_monitor_settings(const Context& context) {
    return open_menu([&context] { return monitor_page(context); });
}

Request open_room_settings(const Context& context) {
    return open_menu([&context] { return room_page(context); });
}

}  // namespace lipout
