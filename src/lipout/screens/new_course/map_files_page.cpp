#include <lipout/screens/new_course/map_files_page.hpp>

#include <lipout/context/loaded_course.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/shell/job.hpp>
#include <lipout/shell/menu.hpp>
#include <lipout/text/paths.hpp>

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>

namespace lipout {
namespace {

class MapFilesPage {
public:
    explicit MapFilesPage(Shelving shelving) : shelving_(std::move(shelving)) {}

    MenuPage page() {
        const auto name_course = [this] {
            return Requests{ask_for_name("Which course", course_,
                                         [this](std::string name) { course_ = std::move(name); })};
        };
        Widget which =
            button("Which course…", {}, "For a map with several: a name or a number.", name_course);
        which.value = course_.empty() ? "The largest" : excerpt(course_, 28);
        return {"A course from files",
                problem_,
                {file_item("Map", map_, ".osm .pbf .geojson .geojsonl .json .xml .gz .zip",
                           "OpenStreetMap data: OSM XML or PBF, Overpass JSON or GeoJSON."),
                 file_item("Elevation", elevation_, height_map_extensions(),
                           "A height map of its ground. With none, the ground is invented."),
                 which,
                 {"Add it", [this] { return import(); }, importing_.is_waiting() ? "reading…" : ""},
                 closing_item(importing_.is_waiting() ? "Cancel" : "Back")}};
    }

private:
    Widget file_item(const std::string& label, std::string& path, const std::string& extensions,
                     std::string detail) {
        const auto choose = [this, label, &path, extensions] {
            path.clear();
            importing_.cancel();
            const auto take = [&path](std::string chosen) { path = std::move(chosen); };
            return Requests{ChooseFile{label, {choosing_, quietly(take)}, extensions}};
        };
        Widget item = button(label + "…", {}, std::move(detail), choose);
        item.value = path.empty() ? "None" : excerpt(file_name_of(path), 32);
        return item;
    }

    Requests import() {
        if (map_.empty()) {
            throw Error("Choose a map first");
        }
        const auto given = [](const std::string& text) {
            return text.empty() ? std::nullopt : std::optional(text);
        };
        const TerrainReading reading{{.elevation = given(elevation_), .course = given(course_)}};
        const auto take = [this](Result<LoadedCoursePtr> loaded) {
            try {
                return Requests{keep(loaded.get())};
            } catch (const Error& error) {
                problem_ = error.what();
                return Requests{};
            }
        };
        problem_.clear();
        importing_.cancel();
        return {OpenCourse{map_, {importing_, take}, std::make_shared<TerrainReading>(reading)}};
    }

    [[nodiscard]] Request keep(const LoadedCoursePtr& loaded) const {
        return open_job(
            loaded->title(),
            [shelving = shelving_, loaded](Transport& /*transport*/, const Progress& /*progress*/) {
                return shelve(shelving, loaded->baked->course);
            });
    }

    Shelving shelving_;
    std::string map_;
    std::string elevation_;
    std::string course_;
    std::string problem_;
    Receiver choosing_;
    Receiver importing_;
};

}  // namespace

Request open_map_files(const Shelving& shelving) {
    return open_menu([files = std::make_shared<MapFilesPage>(shelving)] { return files->page(); });
}

}  // namespace lipout
