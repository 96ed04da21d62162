#include <app/open_course.hpp>

#include <app/console.hpp>
#include <app/disk_source.hpp>
#include <lipout/core/error.hpp>
#include <lipout/course/placement.hpp>
#include <lipout/formats/courses/builtin.hpp>
#include <lipout/formats/courses/course_file.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/layout/import.hpp>
#include <lipout/os/files.hpp>
#include <lipout/text/delimited.hpp>
#include <lipout/text/numbers.hpp>
#include <lipout/text/strings.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <climits>
#include <cstddef>
#include <fstream>
#include <list>
#include <string_view>
#include <system_error>
#include <utility>

namespace lipout {
namespace {

/// The files of `TerrainOptions::tiles`, which are valid for as long as this is.
class DiskTiles {
public:
    DiskTiles(const TerrainOptions& options, OpenedCourse& opened) {
        for (const std::string& path : options.tiles.value_or(std::vector<std::string>())) {
            files.push_back(sources_.emplace_back(path, largest_ground_file, opened.files).file());
        }
    }

    std::vector<SourceFile> files;

private:
    std::list<DiskSource> sources_;
};

TerrainFile read_terrain(const SourceFile& source, const TerrainOptions& options,
                         const Progress& progress, OpenedCourse& opened) {
    if (!options.tiles || options.elevation) {
        return parse_terrain(source, options, progress);
    }
    DiskTiles tiles(options, opened);
    tiles.files.insert(tiles.files.begin(), source);
    return parse_tiles(tiles.files, options, progress);
}

Course open_terrain(const SourceFile& source, const OpenOptions& options, const Progress& progress,
                    OpenedCourse& opened) {
    TerrainFile file =
        read_terrain(source, options.terrain, stretch_of(progress, 0.0, 0.9), opened);
    if (options.terrain.elevation) {
        file.warnings.emplace_back("an elevation file goes with a map, and does nothing here");
    }
    opened.origin = file.terrain.origin;
    opened.facts = std::move(file.facts);
    opened.warnings = std::move(file.warnings);

    report_progress(progress, "Placing the tee and the cup", 0.9);
    Course course{.name = decode_text(std::filesystem::path(source.name).stem().string()),
                  .holes = {place_hole(file.terrain)}};
    course.terrain = std::move(file.terrain);
    course.mow = !options.bare;
    course.altitude = opened.facts->is_above_sea ? std::optional(0.0) : std::nullopt;
    course.ground.surface =
        options.surface.value_or(options.bare ? SurfaceId::fairway : SurfaceId::rough);
    return course;
}

[[noreturn]] void refuse_to_open(const std::filesystem::path& path) {
    std::error_code error;
    if (std::filesystem::is_directory(path, error)) {
        fail(path.string(), "is a folder, but a file was expected");
    }
    if (std::filesystem::exists(path, error)) {
        fail(path.string(), "is not an ordinary file");
    }
    fail(path.string(), "no such file{}",
         path.has_extension() || path.has_parent_path() ? ""
                                                        : " or built-in course; see `lipout list`");
}

Crop parse_crop(const std::string& word) {
    std::vector<std::string_view> cells;
    split_cells(word, ',', cells);
    std::vector<int> numbers;
    for (const std::string_view cell : cells) {
        if (const std::optional<long long> number = parse_integer(cell)) {
            numbers.push_back(static_cast<int>(std::clamp<long long>(*number, -1, INT_MAX)));
        }
    }
    if (cells.size() != 4 || numbers.size() != 4) {
        throw UsageError(fmt::format(
            "--crop: \"{}\" is not four whole numbers, COLUMN,ROW,COLUMNS,ROWS", excerpt(word)));
    }
    return {numbers[0], numbers[1], numbers[2], numbers[3]};
}

/// The height maps that follow the one to open, or that of `--elevation`.
std::optional<std::vector<std::string>> read_tiles(const Arguments& arguments) {
    const auto is_height_map = [&arguments](std::string_view name) {
        return is_height_map_file(arguments.text(name).value_or(""));
    };
    const bool takes_tiles = arguments.has("--elevation") || is_height_map("WHAT") ||
                             is_height_map("TERRAIN") || is_height_map("--terrain");
    std::vector<std::string> paths;
    for (const std::string& path : arguments.more()) {
        if (!takes_tiles) {
            throw UsageError(fmt::format(
                "\"{}\" is not expected, unless after --elevation or another height map",
                excerpt(path)));
        }
        if (!path.empty()) {
            paths.push_back(absolute_path(path));
        }
    }
    return paths.empty() ? std::nullopt : std::optional(paths);
}

/// Takes the cup away. Experiments need no ground to tee up on, so a lone wall will do as well.
void strip_for_experiments(BakedCourse& baked) {
    baked.world = baked.world.with_cups({});
    if (baked.holes.empty()) {
        const Vec3 tee = baked.bounds.centre();
        const Vec3 target = tee + heading_vector(0.0);
        baked.holes.push_back({.tee = tee, .cup = target, .pins = {target}, .line = {tee, target}});
    }
}

}  // namespace

std::vector<Option> open_options() {
    std::vector<Option> options{
        {"--up", "y|z", "The up axis of a mesh (default: worked out from its shape)"},
        {"--scale", "K", "Metres in one unit of a mesh or height map (default: 1)"},
        {"--cell-size", "LENGTH",
         "From one cell of a height map to the next (default: the file's, or 2 m)"},
        {"--height", "LENGTH",
         "From black to white in a height map (default: the file's, or 8% of its width)"},
        {"--coding", "brightness|terrarium|terrain-rgb",
         "How a picture's colours give heights (default: worked out from them)"},
        {"--crop", "COLUMN,ROW,COLUMNS,ROWS",
         "A part of a height map, in cells from its north-west corner"},
        {"--surface", "NAME", "For ground that names none: tee, fairway, rough, sand, green..."},
        {.name = "--elevation",
         .value = "FILE",
         .help =
             "For a map: a height map of its ground, or several tiles (default: invented ground)",
         .gathers = is_height_map_file},
        {"--elevation-crs", "CODE", "The coordinate system of that file, such as EPSG:27700"},
        {"--course", "NAME", "For a map with several courses: the name or number of one"},
    };
    return in_group("Ground", std::move(options));
}

OpenOptions read_open_options(const Arguments& arguments) {
    OpenOptions options;
    options.terrain.up = arguments.enumerator<UpAxis>("--up", {"y", "z"});
    options.terrain.scale = arguments.number("--scale", 1e-6, 1e6);
    options.terrain.cell_size = arguments.quantity("--cell-size", "m", 0.001, 10'000.0);
    options.terrain.height = arguments.quantity("--height", "m", 0.0, 100'000.0);
    if (const std::optional<std::string> word = arguments.text("--crop")) {
        options.terrain.crop = parse_crop(*word);
    }
    options.surface = arguments.enumerator<SurfaceId>("--surface", surface_names);
    if (const std::optional<std::string> path = arguments.text("--elevation");
        path && !path->empty()) {
        options.terrain.elevation = absolute_path(*path);  // Saves keep it.
    }
    options.terrain.tiles = read_tiles(arguments);
    options.terrain.coding =
        arguments.enumerator<HeightCoding>("--coding", {"brightness", "terrarium", "terrain-rgb"});
    options.terrain.elevation_system = arguments.text("--elevation-crs");
    options.terrain.course = arguments.text("--course");
    return options;
}

Course read_course(const std::string& what, const OpenOptions& options, const Progress& progress,
                   OpenedCourse& opened) {
    if (std::optional<Course> builtin = builtin_course(what)) {
        opened.name = what;
        return std::move(*builtin);
    }
    const std::filesystem::path path = what;
    if (std::error_code error; !std::filesystem::is_regular_file(path, error)) {
        refuse_to_open(path);
    }
    opened.name = decode_text(path.filename().string());
    const std::size_t limit = is_course_file(what) ? largest_course_file
                              : is_map_file(what)  ? largest_map_file
                                                   : largest_ground_file;
    const DiskSource source(path, limit, opened.files);
    const SourceFile file = source.file();
    if (holds_map(file)) {
        return import_map(file, options, true, progress, opened);
    }
    if (is_course_file(what) ||
        file.bytes.substr(0, 100).find("\"lipout_course\"") != std::string_view::npos) {
        return parse_course(file.bytes, what);
    }
    return open_terrain(file, options, progress, opened);
}

OpenedCourse open_course(const std::string& what, const OpenOptions& options,
                         const Progress& progress) {
    OpenedCourse opened;
    report_progress(progress, "Reading", 0.0);
    const Course course = read_course(what, options, stretch_of(progress, 0.0, 0.5), opened);

    report_progress(progress, "Laying the ground", 0.5);
    BakedCourse baked = bake(course);
    if (options.bare && opened.facts) {
        strip_for_experiments(baked);
    }
    if (baked.holes.empty() && options.needs_holes) {
        fail(what, "has no ground that a tee and a cup can stand on");
    }
    opened.keep(std::move(baked));
    opened.source = opened.files.empty() ? what : absolute_path(what);

    report_progress(progress, "Ready", 1.0);
    return opened;
}

Course import_map(const SourceFile& map, const OpenOptions& options, bool any_course,
                  const Progress& progress, OpenedCourse& opened) {
    ImportOptions wishes{.course = options.terrain.course.value_or(""), .any_course = any_course};
    std::optional<DiskSource> heights;
    std::optional<DiskTiles> tiles;
    if (options.terrain.elevation) {
        heights.emplace(*options.terrain.elevation, largest_ground_file, opened.files);
        wishes.elevation = {heights->file(), options.terrain,
                            tiles.emplace(options.terrain, opened).files};
    }
    ImportedCourse imported = import_course(map, wishes, progress);
    opened.is_map = true;
    opened.warnings = std::move(imported.warnings);
    return std::move(imported.course);
}

bool is_map_on_disk(const std::filesystem::path& file) {
    if (std::error_code error; !std::filesystem::is_regular_file(file, error)) {
        return false;
    }
    std::string start(4096, '\0');  // Little, as this is asked of every file of a folder.
    std::ifstream stream(file, std::ios::binary);
    start.resize(stream.read(start.data(), std::ssize(start)).gcount());
    // Most files with the name of XML are something else.
    return holds_map({has_extension(file.string(), ".xml") ? "" : file.string(), start});
}

bool can_open(const std::filesystem::path& file) {
    return is_course_file(file.string()) || is_terrain_file(file.string()) ||
           has_extension(file.string(), ".json") || is_map_on_disk(file);
}

std::vector<std::filesystem::path> openable_files(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files;
    for (const FolderEntry& entry : list_folder(folder)) {
        if (!entry.is_folder && can_open(entry.path)) {
            files.push_back(entry.path);
        }
    }
    if (files.empty()) {
        fail(folder.string(), "holds no course, mesh or height map ({}, {})", course_file_extension,
             terrain_extensions());
    }
    return files;
}

int chosen_hole(const Arguments& arguments, const OpenedCourse& opened) {
    const std::vector<BakedHole>& holes = opened.baked->holes;
    if (holes.empty()) {
        fail(opened.name, "no hole has both a tee and a cup on the ground");
    }
    const auto number = arguments.integer("--hole", 1, 999);
    if (!number) {
        return 0;
    }
    const auto found = std::ranges::find(holes, *number, &BakedHole::number);
    if (found == holes.end()) {
        const auto [first, last] = std::ranges::minmax_element(holes, {}, &BakedHole::number);
        fail("--hole", "{} has no hole {}; its holes run from {} to {}", opened.name, *number,
             first->number, last->number);
    }
    return static_cast<int>(found - holes.begin());
}

void print_warnings(const OpenedCourse& opened) {
    for (const std::string& warning : opened.warnings) {
        report(fmt::format("{}: warning: {}", opened.name, warning));
    }
}

}  // namespace lipout
