#include <lipout/game/settings.hpp>

#include <lipout/core/error.hpp>
#include <lipout/formats/text/json.hpp>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <vector>

namespace lipout {
namespace {

/// The keys of one settings file, with errors that name the file and the key.
struct SettingsReader {
    const Json& json;
    std::string_view file;

    [[noreturn]] void refuse(const char* key, std::string_view expected) const {
        fail(file, "\"{}\" is {:.40}, but must be {}", key, dump_json(json[key]), expected);
    }

    [[nodiscard]] bool flag(const char* key, bool usual) const {
        if (json.contains(key) && !json[key].is_boolean()) {
            refuse(key, "true or false");
        }
        return json.value(key, usual);
    }

    [[nodiscard]] double number(const char* key, double usual, double least, double most) const {
        if (json.contains(key) &&
            !(json[key].is_number() && json[key] >= least && json[key] <= most)) {
            refuse(key, fmt::format("a number from {} to {}", least, most));
        }
        return json.value(key, usual);
    }

    /// The index among `words`; 0 if the key is missing.
    [[nodiscard]] int choice(const char* key, const std::vector<std::string>& words) const {
        if (!json.contains(key)) {
            return 0;
        }
        const auto found = std::find(words.begin(), words.end(), json[key]);
        if (found == words.end()) {
            refuse(key, "one of " + dump_json(words));
        }
        return static_cast<int>(found - words.begin());
    }

    void read_keys(const char* table, bool gamepad, Bindings& bindings) const {
        const Json keys = json.value(table, Json::object());
        if (!keys.is_object()) {
            refuse(table, "an object of actions and their keys");
        }
        for (std::size_t index = 0; index < actions.size(); ++index) {
            const std::string id(actions[index].id);
            if (!keys.contains(id)) {
                continue;
            }
            const auto key =
                keys[id].is_string() ? key_named(keys[id].get<std::string>()) : std::nullopt;
            if (!key || (*key != Key::none && is_gamepad(*key) != gamepad)) {
                SettingsReader{keys, file}.refuse(
                    id.c_str(),
                    gamepad ? R"(a button such as "Pad A")" : R"(a key such as "Space" or "T")");
            }
            if (*key != Key::none) {
                bindings.bind(static_cast<Action>(index), *key);
            }
        }
    }
};

}  // namespace

std::string write_settings(const Settings& settings) {
    Json json{
        {"format", "lipout-settings"},
        {"version", settings_version},
        {"units", settings.units == Units::metric ? "metres" : "yards"},
        {"volume", settings.volume},
        {"quality", settings.quality ? quality_names[static_cast<int>(*settings.quality)] : "auto"},
        {"difficulty", difficulty_names[static_cast<int>(settings.difficulty)]},
        {"full_screen", settings.full_screen},
        {"left_handed", settings.left_handed},
        {"listen", settings.listen},
        {"listen_port", settings.listen_port},
        {"mirror_monitor", settings.mirror_monitor}};
    for (std::size_t index = 0; index < actions.size(); ++index) {
        const std::string id(actions[index].id);
        json["keys"][id] = name_of(settings.bindings.key_for(static_cast<Action>(index)));
        json["buttons"][id] = name_of(settings.bindings.key_for(static_cast<Action>(index), true));
    }
    return dump_json(json, 2) + '\n';
}

Settings parse_settings(std::string_view bytes, std::string_view file) {
    const Json json = parse_json(bytes, file);
    if (!json.is_object()) {
        fail(file, "holds no settings; expected a JSON object");
    }
    const SettingsReader reader{json, file};
    if (const double version = reader.number("version", 1, 1, 1e6); version > settings_version) {
        fail(file, "is version {}, from a newer Lipout; this one reads up to version {}", version,
             settings_version);
    }
    Settings settings;
    settings.units = static_cast<Units>(reader.choice("units", {"yards", "metres"}));
    settings.volume = reader.number("volume", settings.volume, 0.0, 1.0);
    if (const int quality = reader.choice("quality", {"auto", "low", "medium", "high"});
        quality > 0) {
        settings.quality = static_cast<Quality>(quality - 1);
    }
    if (json.contains("difficulty")) {
        settings.difficulty = static_cast<Difficulty>(
            reader.choice("difficulty", {difficulty_names.begin(), difficulty_names.end()}));
    }
    settings.full_screen = reader.flag("full_screen", false);
    settings.left_handed = reader.flag("left_handed", false);
    settings.listen = reader.flag("listen", false);
    settings.listen_port =
        static_cast<int>(reader.number("listen_port", settings.listen_port, 1, 65535));
    settings.mirror_monitor = reader.flag("mirror_monitor", false);
    reader.read_keys("keys", false, settings.bindings);
    reader.read_keys("buttons", true, settings.bindings);
    return settings;
}

}  // namespace lipout
