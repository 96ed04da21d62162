#include <lipout/context/server_menu.hpp>

#include <lipout/fetch/url.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/shell/menu.hpp>
#include <lipout/text/strings.hpp>

#include <fmt/core.h>

#include <string>

namespace lipout {
namespace {

Servers servers_of(const Settings& settings) {
    return public_servers_or(settings.map_server, settings.height_server);
}

std::string hosts_of(const Servers& servers) {
    return std::string(trim(fmt::format("{} {} {}", host_of(servers.map), host_of(servers.tiles),
                                        host_of(servers.survey))));
}

Widget server_item(const Context& context, const std::string& label, std::string Settings::*address,
                   void (*check)(std::string_view, std::string_view), const std::string& prompt) {
    const auto take = [label, address, check](const std::string& typed) {
        const std::string url(trim(typed));
        if (!url.empty()) {
            check(url, label);
        }
        return Requests{ChangeSettings{[=](Settings& settings) { settings.*address = url; }}};
    };
    const std::string& present = context.settings.*address;
    Widget item = request_item(
        label + "…",
        ask_for_text(label, prompt + " Leave it empty for the public one.", present, take), prompt);
    item.value = present.empty() ? "Public" : excerpt(host_of(present), 30);
    return item;
}

MenuPage servers_page(const Context& context) {
    const auto restore = [](Settings& settings) {
        settings.map_server.clear();
        settings.height_server.clear();
        settings.agreed_servers.clear();
    };
    return {"Map servers",
            "They are asked only when you add a course from its place.",
            {server_item(context, "Map server", &Settings::map_server, check_map_server,
                         "The address of an Overpass interpreter."),
             server_item(context, "Height server", &Settings::height_server, check_tile_server,
                         "The address of Terrarium tiles, with {z}, {x} and {y}."),
             request_item("Restore the defaults", ChangeSettings{restore},
                          "The public servers, and the question before they are first asked."),
             closing_item("Back")}};
}

std::string consent_text(const Servers& servers) {
    std::string text = fmt::format(
        "These will be told the place, and will see your internet address:\n"
        "•  {}, for the map\n•  {}, for heights\n",
        host_of(servers.map), host_of(servers.tiles));
    if (!servers.survey.empty()) {
        text += fmt::format("•  {}, for heights in the United States\n", host_of(servers.survey));
    }
    return text +
           "They are asked only when you add a course. Map servers, in the settings, "
           "chooses others.";
}

}  // namespace

Request open_server_settings(const Context& context) {
    return open_menu([&context] { return servers_page(context); });
}

Requests with_consent(const Context& context,
                      const std::function<Requests(const Servers&)>& fetch) {
    const Servers servers = servers_of(context.settings);
    const std::string hosts = hosts_of(servers);
    if (context.settings.agreed_servers == hosts) {
        return fetch(servers);
    }
    const auto agree = [=] {
        const auto note = [hosts](Settings& settings) { settings.agreed_servers = hosts; };
        return Requests{ChangeSettings{note}} + fetch(servers);
    };
    return {open_page({"Fetch from the internet?",
                       consent_text(servers),
                       {closing_item("Not now"), closing_item("Yes, ask them", agree)}})};
}

}  // namespace lipout
