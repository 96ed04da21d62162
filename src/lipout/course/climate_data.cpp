#include <lipout/course/climate_data.hpp>

#include <lipout/core/embedded.hpp>
#include <lipout/core/error.hpp>
#include <lipout/text/hex_color.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

namespace lipout {

/// The files of assets/climates.
std::span<const EmbeddedFile> climate_files();

namespace {

using ClimateJson = nlohmann::json;

Color color_in(const ClimateJson& text) {
    return parse_hex_color(text.get<std::string>()).value();
}

std::array<Color, 2> colors_in(const ClimateJson& pair) {
    return {color_in(pair.at(0)), color_in(pair.at(1))};
}

template <typename Enum>
Enum named_in(const ClimateJson& name, std::initializer_list<std::string_view> names) {
    const auto found = std::ranges::find(names, name.get<std::string>());
    LIPOUT_ASSERT(found != names.end());
    return static_cast<Enum>(found - names.begin());
}

Species species_in(const ClimateJson& json) {
    return {named_in<TreeForm>(json.at("form"), {"broadleaf", "spruce", "poplar", "bush", "pine",
                                                 "birch", "palm", "cactus", "gorse"}),
            json.at("share"),
            json.value("height", 1.0),
            colors_in(json.at("leaves")),
            color_in(json.value("blossom", "#FFFFFF")),
            json.value("in_blossom", 0.0)};
}

ClimateData climate_in(const ClimateJson& json) {
    const auto turf = [&json](const char* key) { return color_in(json.at("turf").at(key)); };
    const ClimateJson& waste = json.at("waste");
    const ClimateJson& horizon = json.at("horizon");
    ClimateData data{
        .latitude = json.at("latitude"),
        .firmness = json.at("firmness"),
        .wind_mph = {json.at("wind_mph").at(0).get<double>(),
                     json.at("wind_mph").at(1).get<double>()},
        .turf = {turf("tee"), turf("fairway"), turf("rough"), turf("fringe"), turf("green"),
                 turf("sand"), turf("path"), turf("rock"), turf("water")},
        .waste = {colors_in(waste.at("colors")), waste.at("from_m"),
                  named_in<Waste::Cover>(waste.at("cover"), {"grass", "heather", "stones"}),
                  color_in(waste.at("cover_color")), waste.at("cover_share"),
                  waste.at("cover_height_m")},
        .horizon = {horizon.at("hills_m"), horizon.at("ruggedness"), horizon.at("terraces"),
                    horizon.at("woods"), color_in(horizon.at("wood_color")),
                    horizon.at("tree_line_m"), horizon.at("snow_line_m"), horizon.at("haze_m"),
                    horizon.at("clouds")}};
    for (std::size_t kind = 0; kind < data.plants.size(); ++kind) {
        for (const ClimateJson& species : json.at("plants").at(tree_kind_names[kind])) {
            data.plants[kind].push_back(species_in(species));
        }
    }
    return data;
}

}  // namespace

const ClimateData& data_of(Climate climate) {
    static const auto all = [] {
        std::array<ClimateData, climate_names.size()> read;
        std::ranges::transform(climate_names, read.begin(), [](std::string_view name) {
            return climate_in(
                ClimateJson::parse(embedded_bytes(climate_files(), std::string(name) + ".json")));
        });
        return read;
    }();
    return all[static_cast<std::size_t>(climate)];
}

}  // namespace lipout
