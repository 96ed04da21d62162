#pragma once

#include <lipout/core/progress.hpp>
#include <lipout/course/terrain.hpp>

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace lipout {

inline constexpr std::size_t most_triangles = 20'000'000;
inline constexpr int most_cells_a_side = 16'384;

/// A height map with more cells than one of 1,025 x 1,025 is simplified.
inline constexpr std::size_t height_map_triangle_budget = std::size_t{2} * 1024 * 1024;

/// A file in memory, and the way to those that it names.
struct SourceFile {
    std::string_view name;  ///< For messages. Its extension tells the format.
    std::string_view bytes;

    /// The bytes of a file named relative to this one (materials, a texture, a buffer), or none if
    /// it is missing. It may be empty.
    std::function<std::optional<std::string>(std::string_view name)> read_beside;
};

/// The bytes of a file that `file` names: where it says, or else by its last part, since models
/// often hold paths on their author's disk.
[[nodiscard]] std::optional<std::string> find_beside(const SourceFile& file, std::string_view path);

enum class UpAxis { y, z };

/// A rectangle of the cells of a height map, counted from 0 at its north-west corner.
struct Crop {
    int column = 0;
    int row = 0;
    int columns = 0;
    int rows = 0;
};

/// How the colours of a picture give heights.
enum class HeightCoding { brightness, terrarium, terrain_rgb };

/// What the user knows and the file may not say.
struct TerrainOptions {
    std::optional<UpAxis> up;
    std::optional<double> scale;      ///< Metres in one unit of the file.
    std::optional<double> cell_size;  ///< Metres from one cell of a height map to the next.
    std::optional<double> height;     ///< Metres from black to white in a height map.
    std::optional<Crop> crop;

    // For a map.
    std::optional<std::string> elevation;         ///< The path of its height map.
    std::optional<std::string> elevation_system;  ///< As EPSG:27700; overrules that file's own.
    std::optional<std::string> course;            ///< Which of several.

    std::optional<HeightCoding> coding;

    /// The paths of further tiles of the height map or the elevation, for whoever opens the files.
    std::optional<std::vector<std::string>> tiles;
};

/// What a file held and how it was understood.
struct TerrainFacts {
    std::string format;         ///< Such as "Wavefront OBJ".
    std::size_t triangles = 0;  ///< The file's own, after triangulation, with those of no area.
    Vec3 size{};                ///< Metres, Y up.
    std::optional<UpAxis> up;   ///< Of a mesh.

    /// Of a height map, before any cropping or simplifying.
    struct Cells {
        int columns = 0;
        int rows = 0;
        double lowest = 0.0;  ///< Metres, among the cells that have data.
        double highest = 0.0;
    };
    std::optional<Cells> cells;

    /// The most that simplifying a height map moved any of its cells, in metres, if it had to be.
    std::optional<double> height_error;

    std::vector<std::string> assumptions;  ///< What the file left open, one line each.

    /// For ground too tiny or vast for golf, a `TerrainOptions::scale` that would suit it.
    std::optional<double> suggested_scale;

    bool is_above_sea =
        false;  ///< The file says where on Earth it is, so its heights are altitudes.
};

struct TerrainFile {
    Terrain terrain;
    TerrainFacts facts;
    std::vector<std::string> warnings;
};

/// Throws `Error` if ground of this size, in metres, is past the limit.
void check_ground_size(std::string_view file, Vec3 size);

/// The extensions of the meshes and height maps that can be read, for a message.
[[nodiscard]] std::string terrain_extensions();
[[nodiscard]] std::string height_map_extensions();

/// Whether the extension, in any letter case, is that of a mesh or a height map that can be read.
[[nodiscard]] bool is_terrain_file(std::string_view name);
[[nodiscard]] bool is_height_map_file(std::string_view name);

/// Reads a mesh or a height map. Throws `Error` if nothing usable is in it.
[[nodiscard]] TerrainFile parse_terrain(const SourceFile& file, const TerrainOptions& options = {},
                                        const Progress& progress = {});

/// Reads one or more height maps that say where they lie as one piece of ground. Throws `Error`.
[[nodiscard]] TerrainFile parse_tiles(std::span<const SourceFile> files,
                                      const TerrainOptions& options = {},
                                      const Progress& progress = {});

}  // namespace lipout
