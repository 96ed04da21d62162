#include <lipout/course/climate_data.hpp>

#include <lipout/core/embedded.hpp>
#include <lipout/formats/text/json_fields.hpp>
#include <lipout/text/hex_color.hpp>

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>

namespace lipout {

/// The files of assets/climates.
std::span<const EmbeddedFile> climate_files();

namespace {

void read_color(const JsonReader& fields, std::string_view key, Color& color) {
    std::string text;
    fields.usually(key, text, "#FFFFFF");
    color = parse_hex_color(text).value();
}

void read_colors(const JsonReader& fields, std::string_view key, std::array<Color, 2>& colors) {
    std::vector<std::string> texts;
    fields(key, texts);
    colors = {parse_hex_color(texts.at(0)).value(), parse_hex_color(texts.at(1)).value()};
}

}  // namespace

void describe(const JsonReader& fields, Species& species) {
    static constexpr std::array<std::string_view, 9> forms{
        "broadleaf", "spruce", "poplar", "bush", "pine", "birch", "palm", "cactus", "gorse"};
    fields("form", species.form, {.names = forms});
    fields("share", species.share, {0.0, 1.0});
    fields.usually("height", species.height, 1.0, {0.01, 2.0});
    read_colors(fields, "leaves", species.leaves);
    read_color(fields, "blossom", species.blossom);
    fields.usually("in_blossom", species.in_blossom, 0.0, {0.0, 1.0});
}

void describe(const JsonReader& fields, std::array<std::vector<Species>, 4>& plants) {
    for (std::size_t kind = 0; kind < plants.size(); ++kind) {
        fields(tree_kind_names[kind], plants[kind]);
    }
}

void describe(const JsonReader& fields, TurfColors& turf) {
    read_color(fields, "tee", turf.tee);
    read_color(fields, "fairway", turf.fairway);
    read_color(fields, "rough", turf.rough);
    read_color(fields, "fringe", turf.fringe);
    read_color(fields, "green", turf.green);
    read_color(fields, "sand", turf.sand);
    read_color(fields, "path", turf.path);
    read_color(fields, "rock", turf.rock);
    read_color(fields, "water", turf.water);
}

void describe(const JsonReader& fields, Waste& waste) {
    static constexpr std::array<std::string_view, 3> covers{"grass", "heather", "stones"};
    read_colors(fields, "colors", waste.colors);
    fields("from_m", waste.from);
    fields("cover", waste.cover, {.names = covers});
    read_color(fields, "cover_color", waste.cover_color);
    fields("cover_share", waste.cover_share, {0.0, 1.0});
    fields("cover_height_m", waste.cover_height);
}

void describe(const JsonReader& fields, Horizon& horizon) {
    fields("hills_m", horizon.hills);
    fields("ruggedness", horizon.ruggedness, {0.0, 1.0});
    fields("terraces", horizon.terraces, {0.0, 1.0});
    fields("woods", horizon.woods, {0.0, 1.0});
    read_color(fields, "wood_color", horizon.wood_color);
    fields("tree_line_m", horizon.tree_line);
    fields("snow_line_m", horizon.snow_line);
    fields("haze_m", horizon.haze);
    fields("clouds", horizon.clouds, {0.0, 1.0});
}

const ClimateData& data_of(Climate climate) {
    static const auto all = [] {
        std::array<ClimateData, climate_names.size()> read;
        std::ranges::transform(climate_names, read.begin(), [](std::string_view name) {
            const std::string file = std::string(name) + ".json";
            const Json json = parse_json(embedded_bytes(climate_files(), file), file);
            const JsonReader fields(json, file);
            ClimateData data;
            fields("latitude", data.latitude, {-90.0, 90.0});
            fields("firmness", data.firmness, {0.5, 1.5});
            fields("wind_mph", data.wind_mph);
            fields("turf", data.turf);
            fields("waste", data.waste);
            fields("plants", data.plants);
            fields("horizon", data.horizon);
            return data;
        });
        return read;
    }();
    return all[static_cast<std::size_t>(climate)];
}

}  // namespace lipout
