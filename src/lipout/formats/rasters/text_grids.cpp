#include <lipout/core/error.hpp>
#include <lipout/formats/rasters/readers.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/formats/text/fields.hpp>
#include <lipout/formats/text/plain_text.hpp>
#include <lipout/text/delimited.hpp>
#include <lipout/text/strings.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <utility>

namespace lipout {
namespace {

using GridHeader = std::map<std::string, double, std::less<>>;

/// Takes the lines of a name and a number off the front of `text`.
GridHeader take_grid_header(std::string_view& text, std::string& height_unit) {
    GridHeader header;
    for (std::string_view rest = text; skip_space(rest) && !take_field(rest); text = rest) {
        const std::string name = lowercase(take_word(rest));
        if (const std::optional<double> value = take_field(rest)) {
            header[name] = *value;
        } else if (is_among(name, "zunit zunits z_unit z_units")) {
            height_unit = take_word(rest);
        }
    }
    return header;
}

double grid_setting(const GridHeader& header, std::string_view name, std::string_view other_name,
                    std::string_view file) {
    const auto found = header.contains(name) ? header.find(name) : header.find(other_name);
    if (found == header.end() || !std::isfinite(found->second)) {
        fail(file, "has no number for {}, which the header of an Esri ASCII grid needs", name);
    }
    return found->second;
}

Georeference grid_place(const GridHeader& header, double rows, const SourceFile& file) {
    const Vec2 cell{grid_setting(header, "cellsize", "dx", file.name),
                    grid_setting(header, "cellsize", "dy", file.name)};
    if (std::min(cell.x, cell.y) <= 0.0) {
        fail(file.name, "has a cellsize of {}, but it must be above 0", std::min(cell.x, cell.y));
    }
    const Vec2 south_west{grid_setting(header, "xllcorner", "xllcenter", file.name) +
                              (header.contains("xllcorner") ? cell.x / 2.0 : 0.0),
                          grid_setting(header, "yllcorner", "yllcenter", file.name) +
                              (header.contains("yllcorner") ? cell.y / 2.0 : 0.0)};
    return {south_west + Vec2(0.0, (rows - 1.0) * cell.y), {cell.x, 0.0}, {0.0, -cell.y}};
}

/// Which columns hold the easting, the northing and the height.
using XyzColumns = std::array<std::size_t, 3>;
constexpr XyzColumns usual_xyz_columns{0, 1, 2};

void split_xyz_line(std::string_view line, std::vector<std::string_view>& cells) {
    split_cells(line, guess_separator(line), cells);
    if (cells.size() < 3) {
        cells.clear();
        while (skip_space(line)) {
            const std::string_view word = take_word(line);
            if (!cells.empty() && (word.front() == '(' || word.front() == '[')) {  // Its unit.
                const std::size_t rest = word.find_first_of(")]") == std::string_view::npos
                                             ? line.find_first_of(")]") + 1
                                             : 0;
                line.remove_prefix(rest);
                cells.back() = {cells.back().data(), line.data()};
            } else {
                cells.push_back(word);
            }
        }
    }
}

/// What a heading such as `id,Northing,Easting,Elevation` says, if it names all three.
std::optional<XyzColumns> named_columns(const std::vector<std::string_view>& cells) {
    constexpr std::array<std::string_view, 3> names{
        "x e east easting lon long lng longitude rechtswert ostwert",
        "y n north northing lat latitude hochwert nordwert",
        "z h height elev elevation alt altitude höhe hoehe"};
    XyzColumns columns{};
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const auto found = std::ranges::find_if(cells, [&](std::string_view cell) {
            return is_among(cell.substr(0, cell.find_first_of(" _([")), names[axis]);
        });
        if (found == cells.end()) {
            return std::nullopt;
        }
        columns[axis] = static_cast<std::size_t>(found - cells.begin());
    }
    return columns;
}

/// A height that is blank or not a number is `no_data`. If there is no point, `cells` has the
/// line's.
std::optional<Vec3> xyz_point(std::string_view line, const XyzColumns& columns,
                              std::vector<std::string_view>& cells) {
    std::string_view rest = line;
    const std::array fields{take_field(rest), take_field(rest), take_field(rest)};
    const bool parted_by_commas = line.find(", ") != std::string_view::npos;
    if (fields[2] && !parted_by_commas && columns == usual_xyz_columns) {
        return Vec3(*fields[0], *fields[1], *fields[2]);
    }
    split_xyz_line(line, cells);
    if (cells.size() <= std::ranges::max(columns)) {
        return std::nullopt;
    }
    const std::optional<double> x = cell_number(cells[columns[0]]);
    const std::optional<double> y = cell_number(cells[columns[1]]);
    if (!x || !y) {
        return std::nullopt;
    }
    return Vec3(*x, *y, cell_number(cells[columns[2]]).value_or(no_data));
}

/// Keeps the units that a line of headings gives. One that names the columns overrules a title.
void take_units(const std::vector<std::string_view>& cells, const XyzColumns& columns,
                Raster& raster) {
    if (cells.size() <= std::ranges::max(columns)) {
        return;
    }
    const bool names_columns = named_columns(cells).has_value();
    if (names_columns || length_unit_in(cells[columns[0]])) {
        raster.place->unit = length_unit_in(cells[columns[0]]);
    }
    if (names_columns || length_unit_in(cells[columns[2]])) {
        raster.height_unit = length_unit_in(cells[columns[2]]) ? cells[columns[2]] : "";
    }
}

/// Of a line such as "# elevations in feet".
std::optional<std::string> height_unit_in_title(std::string_view line) {
    for (std::string_view word = take_word(line); !word.empty(); word = take_word(line)) {
        if (is_among(word, "z height heights elevation elevations")) {
            std::string_view rest = line;
            return is_among(take_word(rest), "in are unit: units:") && length_unit_in(rest)
                       ? std::optional(std::string(rest))
                       : std::nullopt;
        }
    }
    return std::nullopt;
}

std::vector<Vec3> xyz_points(std::string_view text, std::string_view file, Raster& raster,
                             const Progress& progress) {
    constexpr std::size_t most_headings = 50;
    std::vector<Vec3> points;
    std::vector<std::string_view> cells;
    XyzColumns columns = usual_xyz_columns;
    Lines lines(text);
    std::string plain;
    std::string titled_unit;
    while (std::optional<std::string_view> line = lines.next()) {
        report_line(progress, reading_heights, lines, text);
        if (std::ranges::any_of(*line, [](unsigned char byte) { return byte > 127; })) {
            line = plain = plain_forms(decode_text(*line));
        }
        const std::optional<Vec3> point = xyz_point(*line, columns, cells);
        if (point && std::isfinite(point->x + point->y)) {
            points.push_back(*point);
            continue;
        }
        const bool is_blank =
            line->find_first_not_of(" \t,;\"") == std::string_view::npos || line->starts_with('#');
        const bool is_stump = lines.rest().empty() && ends_in_mid_line(text);
        if (!is_blank && !is_stump && (!points.empty() || lines.number() > most_headings)) {
            fail(at_line(file, lines.number()), "has \"{}\" where x, y and a height were expected",
                 excerpt(*line));
        }
        if (points.empty()) {
            columns = named_columns(cells).value_or(columns);
            take_units(cells, columns, raster);
            titled_unit = height_unit_in_title(*line).value_or(titled_unit);
        }
    }
    raster.height_unit = raster.height_unit.empty() ? titled_unit : raster.height_unit;
    return points;
}

/// Evenly spaced values along one axis.
struct GridAxis {
    double low = 0.0;
    double step = 1.0;
    double count = 1.0;
};

GridAxis grid_axis(const std::vector<Vec3>& points, int axis) {
    std::vector<double> values(points.size());
    std::ranges::transform(points, values.begin(), [axis](Vec3 point) { return point[axis]; });
    std::ranges::sort(values);
    const double span = values.back() - values.front();
    std::vector<double> gaps;
    for (std::size_t i = 1; i < values.size(); ++i) {
        if (values[i] - values[i - 1] > span / (4.0 * most_cells_a_side)) {
            gaps.push_back(values[i] - values[i - 1]);
        }
    }
    if (gaps.empty()) {
        return {.low = values.front(), .count = span > 0.0 ? 4.0 * most_cells_a_side : 1.0};
    }
    // Coordinates are printed rounded, so the usual gap only counts the steps; the span sizes them.
    std::ranges::sort(gaps);
    double steps = 0.0;
    for (const double gap : gaps) {
        steps += std::round(gap / gaps[(gaps.size() - 1) / 2]);
    }
    return {values.front(), span / steps, steps + 1.0};
}

}  // namespace

Raster parse_ascii_grid(const SourceFile& file, const Progress& progress) {
    std::string storage;
    const std::string_view whole = narrow_text(file.bytes, storage);
    std::string_view text = whole;
    Raster raster{.cells_are_areas = true};
    const GridHeader header = take_grid_header(text, raster.height_unit);
    const double columns = std::floor(grid_setting(header, "ncols", "", file.name));
    const double rows = std::floor(grid_setting(header, "nrows", "", file.name));
    check_raster_size(file.name, columns, rows);
    raster.place = grid_place(header, rows, file);
    const auto count = static_cast<std::size_t>(columns * rows);
    if (text.size() < 2 * count - 1) {
        fail(file.name, "is cut off: {} bytes cannot hold {} x {} heights", text.size(), columns,
             rows);
    }

    const double blank = header.contains("nodata_value") ? header.at("nodata_value") : no_data;
    raster.values = {static_cast<int>(columns), static_cast<int>(rows), no_data};
    for (std::size_t i = 0; i < count; ++i) {
        report_now_and_then(progress, reading_heights, i, count);
        if (const std::optional<double> value = take_field(text)) {
            raster.values.cells()[i] = *value == blank ? no_data : static_cast<float>(*value);
        } else if (const std::string_view word = take_word(text); text.empty()) {
            fail(file.name, "is cut off after {} of its {} heights", i, count);
        } else {
            fail(at_line(file.name, 1 + std::count(whole.data(), word.data(), '\n')),
                 "has \"{}\" where a height was expected", excerpt(word));
        }
    }
    if (take_field(text)) {
        raster.warnings.push_back(
            fmt::format("there are more heights than the header's {} x {}", columns, rows));
    } else if (ends_in_mid_line(whole)) {
        raster.warnings.emplace_back(no_last_line_ending);
    }
    return with_side_files(std::move(raster), file);
}

Raster parse_xyz_grid(const SourceFile& file, const Progress& progress) {
    std::string storage;
    const std::string_view text = narrow_text(file.bytes, storage);
    Raster raster{.place = Georeference()};
    const std::vector<Vec3> points = xyz_points(text, file.name, raster, progress);
    if (points.empty()) {
        fail(file.name, "has no line of x, y and a height");
    }
    const GridAxis east = grid_axis(points, 0);
    const GridAxis north = grid_axis(points, 1);
    const auto refuse_scatter = [&] {
        fail(file.name,
             "has {} points that do not lie on a regular grid; make a raster or a mesh of them "
             "first",
             points.size());
    };
    constexpr double most_cells_a_point = 20.0;
    if (east.count * north.count > most_cells_a_point * static_cast<double>(points.size())) {
        refuse_scatter();
    }
    check_raster_size(file.name, east.count, north.count);

    Georeference& place = *raster.place;
    place.first = {east.low, north.low + (north.count - 1.0) * north.step};
    place.column_step.x = east.step;
    place.row_step.y = -north.step;
    raster.values = {static_cast<int>(east.count), static_cast<int>(north.count), no_data};
    const Box2 grid{{0.0, 0.0}, {east.count - 1.0, north.count - 1.0}};
    for (const Vec3& point : points) {
        const Vec2 cell = place.cell_at(Vec2(point));
        if (!(distance(cell, glm::round(cell)) < 0.3) || !grid.contains(glm::round(cell))) {
            refuse_scatter();
        }
        raster.values(static_cast<int>(std::lround(cell.x)),
                      static_cast<int>(std::lround(cell.y))) = static_cast<float>(point.z);
    }
    if (points.size() < raster.values.cells().size()) {
        raster.warnings.push_back(fmt::format("the file has only {} of the {} points of its grid",
                                              points.size(), raster.values.cells().size()));
    }
    if (ends_in_mid_line(text)) {
        raster.warnings.emplace_back(no_last_line_ending);
    }
    return with_side_files(std::move(raster), file);
}

}  // namespace lipout
