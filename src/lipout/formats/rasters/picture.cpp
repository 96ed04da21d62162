#include <lipout/core/error.hpp>
#include <lipout/formats/images/image.hpp>
#include <lipout/formats/rasters/readers.hpp>
#include <lipout/geo/projection.hpp>
#include <lipout/text/numbers.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace lipout {
namespace {

/// Red, green and blue are the digits of one number, to base 256.
struct ColorCode {
    HeightCoding coding;
    std::string_view name;
    double step;   ///< Metres in one of blue.
    double black;  ///< Metres.

    [[nodiscard]] double height(Color color) const { return black + step * number(color); }
    [[nodiscard]] static int number(Color color) {
        return color.red << 16 | color.green << 8 | color.blue;
    }
};

constexpr std::array<ColorCode, 2> color_codes{{
    {HeightCoding::terrarium, "Terrarium", 1.0 / 256.0, -32'768.0},
    {HeightCoding::terrain_rgb, "Terrain-RGB", 0.1, -10'000.0},
}};

/// Whether the colours give heights that the Earth has, and behave as digits do: green wraps round
/// where red steps, and blue is no mere tint. Black is no data.
bool follows_code(const Raster& raster, const ColorCode& code) {
    std::size_t pixels = 0;
    std::size_t unearthly = 0;
    int wraps_less_jumps = 0;
    bool has_land = false;
    bool blue_is_green = true;
    bool blue_varies = false;
    bool green_varies = false;
    std::optional<Color> before;
    for (std::size_t i = 0; i < raster.colors.cells().size(); ++i) {
        const Color color = raster.colors.cells()[i];
        if (std::isnan(raster.values.cells()[i]) || ColorCode::number(color) == 0) {
            continue;
        }
        const Color last = std::exchange(before, color).value_or(color);
        ++pixels;
        unearthly += code.height(color) < -11'000.0 || code.height(color) > 9000.0 ? 1 : 0;
        has_land = has_land || code.height(color) > -500.0;
        blue_is_green = blue_is_green && color.blue == color.green && color.blue != 0;
        blue_varies = blue_varies || color.blue != last.blue || color.blue == 0;
        green_varies = green_varies || color.green != last.green;
        if (color.red != last.red && i % raster.colors.columns() != 0) {
            const int rise = std::abs(ColorCode::number(color) - ColorCode::number(last));
            wraps_less_jumps += rise < 1 << 15 ? 1 : -1;
        }
    }
    return has_land && unearthly <= pixels / 1000 && wraps_less_jumps >= 0 && !blue_is_green &&
           (blue_varies || !green_varies);
}

/// Of a web map's tile, by a path that ends as 14/8556/5762.png or 14-8556-5762@2x.webp does.
std::optional<Georeference> tile_place(const Raster& raster) {
    std::string_view path = raster.name;
    path = path.substr(0, path.rfind('.'));
    path.remove_suffix(path.ends_with("@2x") ? 3 : 0);
    std::array<double, 3> row_column_zoom{};
    for (double& number : row_column_zoom) {
        const std::size_t start = path.find_last_not_of("0123456789") + 1;
        number = parse_number(path.substr(start)).value_or(-1.0);
        path = path.substr(0, std::max<std::size_t>(start, 1) - 1);
    }
    const auto [row, column, zoom] = row_column_zoom;
    const Vec2 share = Vec2(column, row) / std::exp2(std::min(zoom, 30.0));
    // Dates and counters give tiles near the poles, if any.
    if (zoom < 8.0 || zoom > 22.0 || !Box2{{0.0, 0.2}, {1.0, 0.8}}.contains(share)) {
        return std::nullopt;
    }
    const Vec2 cell =
        web_mercator_width / std::exp2(zoom) / Vec2(raster.values.columns(), raster.values.rows());
    return Georeference{(web_mercator_width * (share - 0.5) + cell / 2.0) * Vec2(1.0, -1.0),
                        {cell.x, 0.0},
                        {0.0, -cell.y},
                        "EPSG:3857"};
}

}  // namespace

void decode_colors(Raster& raster, std::optional<HeightCoding> coding) {
    const std::span<const Color> colors = raster.colors.cells();
    const auto code = std::ranges::find_if(color_codes, [&](const ColorCode& each) {
        return coding ? each.coding == coding : follows_code(raster, each);
    });
    if (code == color_codes.end()) {
        if (!coding && std::ranges::any_of(
                           colors, [](Color c) { return c.red != c.green || c.green != c.blue; })) {
            raster.warnings.emplace_back(
                "the picture is in colour; its brightness is taken as height (--coding changes "
                "it)");
        }
        return;
    }
    if (colors.empty()) {
        fail(raster.name, "has no colours, so it cannot be {}; leave out --coding", code->name);
    }
    for (std::size_t i = 0; i < colors.size(); ++i) {
        float& value = raster.values.cells()[i];
        const bool blank = std::isnan(value) || ColorCode::number(colors[i]) == 0;
        value = blank ? no_data : static_cast<float>(code->height(colors[i]));
    }
    raster.white.reset();
    raster.height_unit = std::string("metre");
    if (!coding) {
        raster.assumptions.push_back(
            fmt::format("the colours are heights, coded as {} (--coding changes it)", code->name));
    }
    if (const auto place = raster.place ? std::nullopt : tile_place(raster)) {
        raster.place = place;
        raster.assumptions.emplace_back("the file's name gives a tile's zoom, column and row");
    }
}

Raster parse_height_picture(const SourceFile& file, const Progress& progress) {
    report_progress(progress, reading_heights, 0.0);
    const GreyImage image = decode_grey_image(file.bytes, file.name);
    const bool is_png = file.bytes.starts_with("\x89PNG");
    const bool is_jpeg = file.bytes.starts_with("\xFF\xD8");
    // A side file's scale and no-data value are for the file's own levels.
    constexpr std::size_t png_depth_at = 24;
    const float level = is_jpeg || (is_png && file.bytes[png_depth_at] != 16) ? 257.0F : 1.0F;
    Raster raster{.values = {image.levels.columns(), image.levels.rows()},
                  .colors = image.colored ? decode_image(file.bytes, file.name) : Image(),
                  .white = 65'535.0 / level};
    for (std::size_t i = 0; i < image.levels.cells().size(); ++i) {
        const bool clear = !image.opaque.cells().empty() && image.opaque.cells()[i] == 0;
        raster.values.cells()[i] =
            clear ? no_data : static_cast<float>(image.levels.cells()[i]) / level;
    }
    // The decoder is content with less than the whole of a file.
    const std::size_t end_mark = file.bytes.rfind(is_png ? "IEND\xAE\x42\x60\x82" : "\xFF\xD9");
    if (end_mark == std::string_view::npos && (is_png || is_jpeg)) {
        raster.warnings.emplace_back("the picture has no end mark, so it may be cut off");
    }
    return with_side_files(std::move(raster), file);
}

}  // namespace lipout
