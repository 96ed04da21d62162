#include <lipout/formats/terrain_file.hpp>

#include <lipout/core/error.hpp>
#include <lipout/formats/meshes/obj.hpp>
#include <lipout/formats/rasters/picture.hpp>
#include <lipout/formats/text/strings.hpp>

#include <algorithm>
#include <array>

namespace lipout {
namespace {

/// It has one of the two readers.
struct TerrainFormat {
    std::string_view extension;
    std::string_view name;
    Model (*read_model)(const SourceFile&, const Progress&) = nullptr;
    Raster (*read_raster)(const SourceFile&, const Progress&) = nullptr;
};

constexpr std::array terrain_formats{
    TerrainFormat{.extension = ".obj", .name = "Wavefront OBJ", .read_model = parse_obj},
    TerrainFormat{.extension = ".png", .name = "PNG", .read_raster = parse_height_picture},
};

const TerrainFormat* terrain_format_of(std::string_view name) {
    const std::string small = lowercase(name);
    const auto* const found = std::ranges::find_if(
        terrain_formats,
        [&](const TerrainFormat& format) { return small.ends_with(format.extension); });
    return found == terrain_formats.end() ? nullptr : found;
}

}  // namespace

std::string terrain_extensions() {
    std::string list;
    for (const TerrainFormat& format : terrain_formats) {
        list += list.empty() ? "" : " ";
        list += format.extension;
    }
    return list;
}

bool is_terrain_file(std::string_view name) {
    return terrain_format_of(name) != nullptr;
}

TerrainFile parse_terrain(const SourceFile& file, const TerrainOptions& options,
                          const Progress& progress) {
    const TerrainFormat* format = terrain_format_of(file.name);
    if (format == nullptr) {
        fail(file.name, "is not a mesh or a height map of a known kind ({})", terrain_extensions());
    }
    if (file.bytes.empty()) {
        fail(file.name, "is empty, but a {} file was expected", format->name);
    }
    const Progress reading = stretch_of(progress, 0.0, 0.7);
    TerrainFile result =
        format->read_model != nullptr
            ? terrain_from_model(format->read_model(file, reading), file.name, options)
            : terrain_from_raster(format->read_raster(file, reading), file.name, options);
    result.facts.format = format->name;
    return result;
}

}  // namespace lipout
