#pragma once

#include <app/command.hpp>

#include <lipout/core/progress.hpp>
#include <lipout/course/bake.hpp>
#include <lipout/course/course.hpp>
#include <lipout/formats/terrain_file.hpp>

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace lipout {

struct OpenOptions {
    TerrainOptions terrain;            ///< How to read a mesh or a height map.
    std::optional<SurfaceId> surface;  ///< For ground that names none.

    /// For experiments: a mesh or height map gets a tee and a target, but no cup is cut and no
    /// green or fairway is mown. Other courses are as always.
    bool bare = false;
    bool needs_holes = true;  ///< Refuse a course with no hole that can be played.
};

/// `--up`, `--scale`, `--surface` and the rest, for every command that takes a WHAT.
[[nodiscard]] std::vector<Option> open_options();
[[nodiscard]] OpenOptions read_open_options(const Arguments& arguments);

struct OpenedCourse {
    std::string name;    ///< The built-in name, or the file's name without its folder.
    std::string source;  ///< What opens it again: the built-in name, or an absolute path.
    std::shared_ptr<const Course> course;  ///< It has at least one hole.
    std::shared_ptr<const BakedCourse> baked;

    /// Add this to a position in the world to get the file's own; see `Terrain::origin`.
    Vec3 origin{};

    std::vector<std::string> warnings;  ///< What was wrong with the file, one line each.
    std::optional<TerrainFacts> facts;  ///< What was read and assumed, for a mesh or a height map.
    std::vector<std::filesystem::path> files;  ///< All that were read, to watch for changes.
    bool is_map = false;                       ///< Its warnings are then the repairs.

    /// Sets both `baked` and `course`.
    void keep(BakedCourse made) {
        baked = std::make_shared<const BakedCourse>(std::move(made));
        course = {baked, &baked->course};
    }

    /// For people: the course's own name, if it has one.
    [[nodiscard]] const std::string& title() const {
        return course->name.empty() ? name : course->name;
    }
};

/// Opens WHAT: a built-in name, a course file, a mesh, a height map or a map. Throws `Error`.
/// It prints nothing and shares nothing, so it may run on any thread.
[[nodiscard]] OpenedCourse open_course(const std::string& what, const OpenOptions& options = {},
                                       const Progress& progress = {});

/// The first half of that: the document alone, not yet baked. Sets the name, the files, the
/// warnings and the facts of `opened`.
[[nodiscard]] Course read_course(const std::string& what, const OpenOptions& options,
                                 const Progress& progress, OpenedCourse& opened);

/// The course on a map; of several, the first if `any_course`. Adds to the files and the warnings
/// of `opened`. Throws `Error`.
[[nodiscard]] Course import_map(const SourceFile& map, const OpenOptions& options, bool any_course,
                                const Progress& progress, OpenedCourse& opened);

/// Whether a file starts as a map does, or has a name that only maps have.
[[nodiscard]] bool is_map_on_disk(const std::filesystem::path& file);

/// Whether this file is a map, or has the name of something else that `open_course` reads.
[[nodiscard]] bool can_open(const std::filesystem::path& file);

/// The files of a folder that `can_open`, by name. Throws `Error` if there is none.
[[nodiscard]] std::vector<std::filesystem::path> openable_files(
    const std::filesystem::path& folder);

/// The index of the hole that `--hole` names by its number, or else of the first.
[[nodiscard]] int chosen_hole(const Arguments& arguments, const OpenedCourse& opened);

/// Prints each warning on standard error.
void print_warnings(const OpenedCourse& opened);

}  // namespace lipout
