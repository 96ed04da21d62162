#include <lipout/formats/terrain_file.hpp>

#include <lipout/core/error.hpp>
#include <lipout/formats/meshes/gltf.hpp>
#include <lipout/formats/meshes/obj.hpp>
#include <lipout/formats/meshes/ply.hpp>
#include <lipout/formats/meshes/stl.hpp>
#include <lipout/formats/rasters/readers.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/geo/geo.hpp>
#include <lipout/text/strings.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace lipout {
namespace {

/// It has one of the two readers, unless it is an archive.
struct TerrainFormat {
    std::string_view name;
    std::string_view extensions;  ///< With spaces between them.
    std::string_view signature;   ///< How its files start, in small letters, if they all do alike.
    FileModel (*read_model)(const SourceFile&, const Progress&) = nullptr;
    Raster (*read_raster)(const SourceFile&, const Progress&) = nullptr;
};

constexpr std::array<TerrainFormat, 17> terrain_formats{{
    {"Wavefront OBJ", ".obj", "", parse_obj},
    {"STL", ".stl", "", parse_stl},
    {"PLY", ".ply", "ply\n", parse_ply},
    {"glTF", ".gltf", "", parse_gltf},
    {"GLB", ".glb", "gltf\2", parse_gltf},
    {"PNG", ".png", "\x89png", nullptr, parse_height_picture},
    {"JPEG", ".jpg .jpeg", "", nullptr, parse_height_picture},
    {"RAW", ".raw .r16", "", nullptr, parse_raw_heights},
    {"SRTM", ".hgt", "", nullptr, parse_with_gdal},
    {"Esri ASCII grid", ".asc", "ncols", nullptr, parse_ascii_grid},
    {"XYZ grid", ".xyz", "", nullptr, parse_xyz_grid},
    {"GeoTIFF", ".tif .tiff", "", nullptr, parse_with_gdal},
    {"BIL", ".bil", "", nullptr, parse_with_gdal},
    {"FLT", ".flt", "", nullptr, parse_with_gdal},
    {"IMG", ".img", "", nullptr, parse_with_gdal},
    {"WebP", ".webp", "riff", nullptr, parse_with_gdal},
    {"archive", ".zip .gz"},
}};

std::string extensions_of_formats(bool with_meshes) {
    std::string list;
    for (const TerrainFormat& format : terrain_formats) {
        if (with_meshes || format.read_model == nullptr) {
            list += list.empty() ? "" : " ";
            list += format.extensions;
        }
    }
    return list;
}

/// Without those that need GDAL, if there is none.
std::string readable_extensions() try {
    static_cast<void>(geo(""));
    return extensions_of_formats(true);
} catch (const Error&) {
    std::string list;
    for (const TerrainFormat& format : terrain_formats) {
        if (format.read_model != nullptr ||
            (format.read_raster != nullptr && format.read_raster != parse_with_gdal)) {
            list += list.empty() ? "" : " ";
            list += format.extensions;
        }
    }
    return list;
}

const TerrainFormat* format_by_extension(std::string_view name) {
    for (const TerrainFormat& format : terrain_formats) {
        if (has_extension(name, format.extensions)) {
            return &format;
        }
    }
    return nullptr;
}

/// By its first bytes, since files are misnamed, or else by its name.
const TerrainFormat& format_of(const SourceFile& file) {
    const std::string start = lowercase(file.bytes.substr(0, 8));
    for (const TerrainFormat& format : terrain_formats) {
        if (!format.signature.empty() && start.starts_with(format.signature)) {
            return format;
        }
    }
    if (file.bytes.substr(0, 1024).find("<VRTDataset") != std::string_view::npos) {
        fail(file.name,
             "is a VRT, which may point at any file or URL, and so is refused; give the tiles "
             "themselves");
    }
    const TerrainFormat* format =
        format_by_extension(has_extension(file.name, ".txt .csv") ? ".xyz" : file.name);
    if (format == nullptr) {
        fail(file.name, "is not a kind of file that Lipout opens; ground may be {}",
             readable_extensions());
    }
    if (file.bytes.empty()) {
        fail(file.name, "is empty, but {} data was expected", format->name);
    }
    if (file.bytes.starts_with("version https://git-lfs")) {
        fail(file.name, "is only a Git LFS pointer; `git lfs pull` fetches the file itself");
    }
    return *format;
}

/// A round factor that would make tiny or vast ground the size of a hole or two.
std::optional<double> suiting_scale(const Terrain& terrain) {
    const Vec2 size = plan(terrain.bounds().size());
    const double across = std::max(size.x, size.y);
    if (across <= 0.0 || (across >= 10.0 && across <= 5000.0)) {
        return std::nullopt;
    }
    const double exact = (across < 10.0 ? 400.0 : 1500.0) / across;
    const double decade = std::pow(10.0, std::floor(std::log10(exact)));
    return decade * (exact >= 5.0 * decade ? 5.0 : exact >= 2.0 * decade ? 2.0 : 1.0);
}

TerrainFile with_suggested_scale(TerrainFile file, const TerrainOptions& options) {
    if (const std::optional<double> factor = suiting_scale(file.terrain)) {
        file.facts.suggested_scale = *factor * options.scale.value_or(1.0);
    }
    return file;
}

/// As a mask or a shaded picture does, and few surveys of heights.
bool holds_only_bytes(const Raster& tile) {
    return std::ranges::all_of(tile.values.cells(), [](float value) {
        return std::isnan(value) ||
               (value >= 0.0F && value <= 255.0F && value == std::round(value));
    });
}

Raster read_tile(const SourceFile& file, const TerrainOptions& options, const Progress& progress) {
    const TerrainFormat& format = format_of(file);
    if (format.read_raster == nullptr) {
        fail(file.name, "is {}, but a height map was expected",
             format.read_model != nullptr ? "a mesh" : "an archive within an archive");
    }
    Raster raster = format.read_raster(file, progress);
    raster.name = file.name;
    raster.format = format.name;
    decode_colors(raster, options.coding);
    raster.colors = {};
    if (const auto& system = options.elevation_system; system && raster.place) {
        if (!geo(file.name).projection("--elevation-crs", wgs84, *system)) {
            fail("--elevation-crs", "\"{}\" is not known; a code such as EPSG:27700 was expected",
                 excerpt(*system));
        }
        raster.place->system = *system;
    }
    return raster;
}

}  // namespace

std::optional<std::string> find_beside(const SourceFile& file, std::string_view path) {
    if (!file.read_beside) {
        return std::nullopt;
    }
    std::optional<std::string> bytes = file.read_beside(path);
    const std::size_t last_folder = path.find_last_of("/\\");
    return bytes || last_folder == std::string_view::npos
               ? std::move(bytes)
               : file.read_beside(path.substr(last_folder + 1));
}

void check_ground_size(std::string_view file, Vec3 size) {
    constexpr double widest = 2e6;
    if (!is_finite(size) || std::max({size.x, size.y, size.z}) > widest) {
        fail(file, "is {:.4g} m across, but the limit is {:g} km; --scale shrinks it",
             std::max({size.x, size.y, size.z}), widest / 1000.0);
    }
}

std::string terrain_extensions() {
    return extensions_of_formats(true);
}

std::string height_map_extensions() {
    return extensions_of_formats(false);
}

bool is_terrain_file(std::string_view name) {
    return format_by_extension(name) != nullptr;
}

bool is_height_map_file(std::string_view name) {
    const TerrainFormat* format = format_by_extension(name);
    return format != nullptr && format->read_model == nullptr;
}

Raster parse_raster(std::span<const SourceFile> files, const TerrainOptions& options,
                    const Progress& progress, std::span<const Vec2> needed) {
    constexpr std::size_t most_cells = std::size_t{1} << 29;
    LIPOUT_ASSERT(!files.empty());
    std::vector<Raster> tiles;
    std::size_t cells = 0;
    for (std::size_t i = 0; i < files.size(); ++i) {
        const double share = 1.0 / static_cast<double>(files.size());
        const double done = share * static_cast<double>(i);
        const auto read = [&](const SourceFile& file) {
            tiles.push_back(read_tile(file, options, stretch_of(progress, done, done + share)));
            cells += tiles.back().values.cells().size();
            if (cells > most_cells) {
                fail(file.name, "brings the tiles past {} cells, which is the limit", most_cells);
            }
        };
        if (const TerrainFormat& format = format_of(files[i]);
            !format.read_model && !format.read_raster) {
            const std::ptrdiff_t before = std::ssize(tiles);
            for_each_packed(files[i], read);
            std::stable_partition(tiles.begin() + before, tiles.end(),
                                  std::not_fn(holds_only_bytes));
        } else {
            read(files[i]);
        }
    }
    return tiles.size() == 1 ? std::move(tiles.front()) : join_tiles(std::move(tiles), needed);
}

TerrainFile parse_tiles(std::span<const SourceFile> files, const TerrainOptions& options,
                        const Progress& progress) {
    return with_suggested_scale(terrain_from_raster(parse_raster(files, {.coding = options.coding},
                                                                 stretch_of(progress, 0.0, 0.7)),
                                                    options, stretch_of(progress, 0.7, 1.0)),
                                options);
}

TerrainFile parse_terrain(const SourceFile& file, const TerrainOptions& options,
                          const Progress& progress) {
    const TerrainFormat& format = format_of(file);
    if (format.read_model == nullptr) {
        return parse_tiles({&file, 1}, options, progress);
    }
    TerrainFile result = terrain_from_model(format.read_model(file, stretch_of(progress, 0.0, 0.7)),
                                            file.name, options);
    result.facts.format = format.name;
    return with_suggested_scale(std::move(result), options);
}

}  // namespace lipout
