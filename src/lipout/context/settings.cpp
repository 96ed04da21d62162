#include <lipout/context/settings.hpp>

#include <lipout/context/shot_tiles.hpp>
#include <lipout/fetch/servers.hpp>
#include <lipout/formats/text/json.hpp>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <functional>

namespace lipout {
namespace {

/// The keys of one settings file. A wrong value gives way to the usual one, and is noted.
struct SettingsReader {
    const Json& json;
    std::vector<std::string>& faults;

    /// Whether `key` is there with a value that `is_right`.
    template <typename Check>
    [[nodiscard]] bool has(const std::string& key, std::string_view expected,
                           Check is_right) const {
        if (!json.contains(key)) {
            return false;
        }
        if (is_right(json[key])) {
            return true;
        }
        faults.push_back(
            fmt::format("\"{}\" is {:.40}, but must be {}", key, dump_json(json[key]), expected));
        return false;
    }

    [[nodiscard]] bool flag(const char* key, bool usual = false) const {
        return has(key, "true or false", std::mem_fn(&Json::is_boolean)) ? json[key].get<bool>()
                                                                         : usual;
    }

    [[nodiscard]] std::string text(const char* key) const {
        return has(key, "a text", std::mem_fn(&Json::is_string)) ? json[key].get<std::string>()
                                                                 : "";
    }

    /// It may be empty.
    [[nodiscard]] std::string address(const char* key, std::string_view expected,
                                      bool (*is_address)(std::string_view)) const {
        const auto is_right = [is_address](const Json& value) {
            return value.is_string() &&
                   (value.get<std::string>().empty() || is_address(value.get<std::string>()));
        };
        return has(key, expected, is_right) ? text(key) : "";
    }

    [[nodiscard]] RoomSettings room() const {
        const auto is_tile = [](const Json& id) {
            return id.is_string() &&
                   std::ranges::count(tile_kinds(), id.get<std::string>(), &TileKind::id) > 0;
        };
        const auto are_tiles = [&is_tile](const Json& list) {
            return list.is_array() && list.size() <= most_tiles &&
                   std::all_of(list.begin(), list.end(), is_tile);
        };
        const RoomSettings usual;
        return {has("tiles", fmt::format(R"(a list of up to {} names such as "carry")", most_tiles),
                    are_tiles)
                    ? json["tiles"].get<std::vector<std::string>>()
                    : usual.tiles,
                flag("draw_club", usual.shows_delivery),
                number("text_size", usual.text_size, RoomSettings::text_sizes),
                flag("true_view"),
                number("screen_width_m", usual.screen_width, RoomSettings::screen_lengths),
                number("screen_distance_m", usual.screen_distance, RoomSettings::screen_lengths),
                number("screen_offset_m", usual.offset, RoomSettings::offsets)};
    }

    [[nodiscard]] double number(const char* key, double usual, Vec2 limits) const {
        const auto is_right = [&](const Json& value) {
            return value.is_number() && value >= limits.x && value <= limits.y;
        };
        return has(key, fmt::format("a number from {} to {}", limits.x, limits.y), is_right)
                   ? json[key].get<double>()
                   : usual;
    }

    /// The index among `words`.
    [[nodiscard]] int choice(const char* key, int usual,
                             const std::vector<std::string>& words) const {
        const auto place = [&](const Json& value) {
            return static_cast<int>(
                std::ranges::find(words, value,
                                  [](const std::string& word) { return Json(word); }) -
                words.begin());
        };
        const auto is_right = [&](const Json& value) { return place(value) < std::ssize(words); };
        return has(key, "one of " + dump_json(words), is_right) ? place(json[key]) : usual;
    }

    void read_keys(const char* table, bool gamepad, Bindings& bindings) const {
        if (!has(table, "an object of actions and their keys", std::mem_fn(&Json::is_object))) {
            return;
        }
        const SettingsReader keys{json[table], faults};
        const char* expected =
            gamepad ? R"(a button such as "Pad A")" : R"(a key such as "Space" or "T")";
        for (std::size_t index = 0; index < actions.size(); ++index) {
            std::optional<Key> key;
            const auto is_right = [&](const Json& value) {
                key = value.is_string() ? key_named(value.get<std::string>()) : std::nullopt;
                return key && (*key == Key::none || is_gamepad(*key) == gamepad);
            };
            if (keys.has(std::string(actions[index].id), expected, is_right) && key != Key::none) {
                bindings.bind(static_cast<Action>(index), *key);
            }
        }
    }
};

}  // namespace

std::string write_settings(const Settings& settings) {
    Json json{
        {"format", "lipout-settings"},
        {"version", settings_format.newest},
        {"units", settings.units == Units::metric ? "metres" : "yards"},
        {"volume", settings.volume},
        {"quality", settings.quality ? quality_names[static_cast<int>(*settings.quality)] : "auto"},
        {"difficulty", difficulty_names[static_cast<int>(settings.difficulty)]},
        {"full_screen", settings.full_screen},
        {"left_handed", settings.left_handed},
        {"listen", settings.listen},
        {"listen_port", settings.listen_port},
        {"listen_to_network", settings.listen_to_network},
        {"connect", settings.connect},
        {"monitor_address", settings.monitor_address ? settings.monitor_address->text() : ""},
        {"putting_device", settings.putting_device},
        {"mirror_monitor", settings.mirror_monitor},
        {"tiles", settings.room.tiles},
        {"draw_club", settings.room.shows_delivery},
        {"text_size", settings.room.text_size},
        {"true_view", settings.room.has_true_view},
        {"screen_width_m", settings.room.screen_width},
        {"screen_distance_m", settings.room.screen_distance},
        {"screen_offset_m", settings.room.offset},
        {"map_server", settings.map_server},
        {"height_server", settings.height_server},
        {"agreed_servers", settings.agreed_servers}};
    for (std::size_t index = 0; index < actions.size(); ++index) {
        const std::string id(actions[index].id);
        json["keys"][id] = name_of(settings.bindings.key_for(static_cast<Action>(index)));
        json["buttons"][id] = name_of(settings.bindings.key_for(static_cast<Action>(index), true));
    }
    return dump_json(json, 2) + '\n';
}

ReadSettings parse_settings(std::string_view bytes, std::string_view file) {
    const Json json = parse_json(bytes, file);
    if (!json.is_object()) {
        fail(file, "holds no settings; expected a JSON object");
    }
    ReadSettings read;
    const SettingsReader reader{json, read.faults};
    if (reader.has("version", "a number", std::mem_fn(&Json::is_number))) {
        check_version(settings_format, whole_number(json["version"]), file);
    }
    Settings& settings = read.settings;
    settings.units = static_cast<Units>(reader.choice("units", 0, {"yards", "metres"}));
    settings.volume = reader.number("volume", settings.volume, {0.0, 1.0});
    if (const int quality = reader.choice("quality", 0, {"auto", "low", "medium", "high"});
        quality > 0) {
        settings.quality = static_cast<Quality>(quality - 1);
    }
    settings.difficulty =
        static_cast<Difficulty>(reader.choice("difficulty", static_cast<int>(settings.difficulty),
                                              {difficulty_names.begin(), difficulty_names.end()}));
    settings.full_screen = reader.flag("full_screen");
    settings.left_handed = reader.flag("left_handed");
    settings.listen = reader.flag("listen");
    settings.listen_port =
        static_cast<int>(reader.number("listen_port", settings.listen_port, {1.0, 65535.0}));
    settings.listen_to_network = reader.flag("listen_to_network");
    settings.connect = reader.flag("connect");
    const auto is_host_and_port = [](std::string_view text) {
        return parse_host_and_port(text).has_value();
    };
    settings.monitor_address =
        parse_host_and_port(reader.address("monitor_address", "HOST:PORT", is_host_and_port));
    settings.putting_device = reader.text("putting_device");
    settings.mirror_monitor = reader.flag("mirror_monitor");
    settings.room = reader.room();
    settings.map_server = reader.address("map_server", "an http or https address", is_map_server);
    settings.height_server = reader.address(
        "height_server", "an http or https address with {z}, {x} and {y}", is_tile_server);
    settings.agreed_servers = reader.text("agreed_servers");
    reader.read_keys("keys", false, settings.bindings);
    reader.read_keys("buttons", true, settings.bindings);
    return read;
}

}  // namespace lipout
