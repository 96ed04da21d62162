#include <lipout/formats/rasters/raster.hpp>

#include <lipout/core/error.hpp>
#include <lipout/core/units.hpp>
#include <lipout/formats/rasters/readers.hpp>
#include <lipout/formats/text/unit_names.hpp>
#include <lipout/geo/geo.hpp>
#include <lipout/text/strings.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace lipout {
namespace {

// With these, a picture of 256 pixels a side holds a par 4 among low hills.
constexpr double usual_cell_size = 2.0;
constexpr double usual_height_a_width = 0.08;

struct ValueSurvey {
    std::size_t count = 0;  ///< Of the cells with data.
    std::size_t zeros = 0;
    float lowest = HUGE_VALF;
    float highest = -HUGE_VALF;
    float nearest_zero = HUGE_VALF;  ///< The least size of a value that is not 0.
    double mean_rise = 0.0;          ///< From one cell to the next, where neither is 0.
    long long step = 0;              ///< What divides every value; 0 if one has a fraction.
};

ValueSurvey survey_values(std::span<const float> values) {
    ValueSurvey survey;
    bool whole = true;
    std::size_t rises = 0;
    float previous = no_data;
    for (const float value : values) {
        if (!std::isnan(value)) {
            ++survey.count;
            survey.zeros += value == 0.0F ? 1 : 0;
            survey.lowest = std::min(survey.lowest, value);
            survey.highest = std::max(survey.highest, value);
            whole = whole && std::abs(value) < 1e9F && value == std::round(value);
            survey.step =
                whole && survey.step != 1 ? std::gcd(survey.step, std::llround(value)) : whole;
        }
        if (std::abs(value) > 0.0F) {
            survey.nearest_zero = std::min(survey.nearest_zero, std::abs(value));
            if (std::abs(previous) > 0.0F) {
                survey.mean_rise += std::abs(value - previous);
                ++rises;
            }
        }
        previous = value;
    }
    survey.mean_rise /= static_cast<double>(std::max<std::size_t>(rises, 1));
    return survey;
}

/// Zeros that lie far below ground that otherwise varies gently are the padding of a warped map.
bool zeros_are_blanks(const ValueSurvey& survey) {
    return survey.zeros > 0 && survey.mean_rise > 0.0 &&
           survey.nearest_zero > std::max(10.0, 4.0 * survey.mean_rise);
}

struct CellMeasure {
    Vec2 size{};
    double unit = 1.0;  ///< Of lengths in the file; 1 where they are degrees.
};

/// The metres between the cells at `middle`, if the raster's system is known and reaches there.
std::optional<Vec2> size_on_globe(const Raster& raster, Vec2 middle) {
    const Georeference& place = *raster.place;
    const auto between = [&](const std::string& from, const std::string& to) {
        return geo(raster.name).projection(raster.name, from, to);
    };
    const auto to_globe = place.system.empty() ? std::nullopt : between(place.system, wgs84);
    const auto to_local =
        to_globe ? between(wgs84, local_system(to_globe->forward(middle))) : std::nullopt;
    if (!to_local) {
        return std::nullopt;
    }
    const auto local = [&](Vec2 step) {
        return to_local->forward(to_globe->forward(middle + step));
    };
    const Vec2 size{distance(local({}), local(place.column_step)),
                    distance(local({}), local(place.row_step))};
    return std::isnormal(size.x * size.y) ? std::optional(size) : std::nullopt;
}

CellMeasure measure_cells(Raster& raster) {
    Georeference& place = *raster.place;
    const Vec2 nominal{length(place.column_step), length(place.row_step)};
    const Vec2 middle =
        place.position_of(Vec2(raster.values.columns(), raster.values.rows()) / 2.0);
    constexpr double coarsest_degrees = 0.009;  // 30 seconds; no ground is surveyed in millimetres.
    if (place.system.empty() && place.unit) {
        return {*place.unit * nominal, *place.unit};
    }
    if (place.system.empty() && nominal.y < coarsest_degrees && std::abs(middle.x) <= 360.0 &&
        std::abs(middle.y) < 90.0) {
        place.system = wgs84;
        raster.assumptions.emplace_back(
            "the coordinates are degrees, by their size (--cell-size changes it)");
    }
    if (const std::optional<Vec2> size = size_on_globe(raster, middle)) {
        for (const double known : {place.unit.value_or(1.0), 1.0, unit::foot}) {
            // A survey grid is true to a part in a thousand. Web Mercator and degrees are not.
            if (distance(*size, known * nominal) < 0.01 * length(*size)) {
                return {known * nominal, known};
            }
        }
        return {*size};
    }
    place.system.clear();
    raster.assumptions.push_back(fmt::format(
        "the coordinates are metres, so cells are {:g} m (--scale or --cell-size changes it)",
        nominal.x));
    return {nominal};
}

/// Metres in one unit of the values, before --scale.
double height_unit_of(Raster& raster, const CellMeasure& cell, const ValueSurvey& survey,
                      const TerrainOptions& options) {
    if (options.height) {
        return *options.height /
               raster.white.value_or(std::max(survey.highest - survey.lowest, 1e-6F));
    }
    if (raster.white) {
        const Vec2 size = cell.size * Vec2(raster.values.columns() - 1, raster.values.rows() - 1);
        const double height = usual_height_a_width * std::max(size.x, size.y);
        raster.assumptions.push_back(
            fmt::format("white is {:.4g} m over black (--height changes it)", height));
        return height / *raster.white;
    }
    if (const std::optional<double> stated = length_unit_in(raster.height_unit)) {
        return *stated;
    }
    const bool in_feet = std::abs(cell.unit - unit::foot) < 1e-4;
    raster.assumptions.emplace_back(in_feet ? "heights are feet, as the coordinates are"
                                            : "heights are metres");
    return in_feet ? cell.unit : 1.0;
}

}  // namespace

void check_raster_size(std::string_view file, double columns, double rows) {
    if (!(columns >= 2.0 && rows >= 2.0)) {
        fail(file, "has {} x {} cells, but a height map needs at least 2 x 2", columns, rows);
    }
    if (std::max(columns, rows) > most_cells_a_side) {
        fail(file, "has {} x {} cells, but the limit is {} a side", columns, rows,
             most_cells_a_side);
    }
}

std::optional<double> length_unit_in(std::string_view words) {
    std::string plain = lowercase(words);
    std::ranges::replace_if(
        plain, [](unsigned char letter) { return letter < 'a' || letter == '|'; }, ' ');
    std::optional<double> metres;
    bool survey = false;
    for (std::string_view rest = plain, word; !(word = take_word(rest)).empty();) {
        survey = survey || is_among(word, "us survey ftus usft");
        // "y" is an axis here, and "in" mostly a preposition.
        const bool is_other = word == "y" || (word == "in" && !trim(rest).empty());
        if (const NamedUnit* named = find_unit(Dimension::length, word); named && !is_other) {
            metres = named->size;
        } else if (is_among(word, "ftus usft")) {
            metres = unit::foot;
        } else if (is_among(word, "dm decimetre decimeter")) {
            metres = 0.1;
        } else if (word.starts_with("centimet") || word.starts_with("millimet")) {
            metres = word.front() == 'c' ? 0.01 : 0.001;
        }
    }
    return survey && metres == unit::foot ? 1200.0 / 3937.0 : metres;
}

void clear_blanks(Raster& raster) {
    const auto is_blank = [](float value) {
        return !(value > -32'000.0F && value < 1e30F) || value == -9999.0F || value == 32'767.0F ||
               value == 65'535.0F;
    };
    if (!raster.white) {
        std::ranges::replace_if(raster.values.cells(), is_blank, no_data);
    }
}

float height_in(const Grid<float>& values, Vec2 cell) {
    if (!std::isfinite(cell.x + cell.y)) {
        return no_data;
    }
    cell = glm::clamp(cell, Vec2(0.0), Vec2(values.columns(), values.rows()) - 1.0);
    const glm::ivec2 first{cell};
    double sum = 0.0;
    double weights = 0.0;
    for (int i = 0; i < 4; ++i) {
        const glm::ivec2 corner = first + glm::ivec2(i % 2, i / 2);
        const Vec2 share = 1.0 - glm::abs(cell - Vec2(corner));
        if (const float value = values.clamped(corner.x, corner.y); !std::isnan(value)) {
            sum += share.x * share.y * value;
            weights += share.x * share.y;
        }
    }
    return weights > 0.0 ? static_cast<float>(sum / weights) : no_data;
}

Heights take_heights(Raster& raster, const TerrainOptions& options) {
    const std::string& file = raster.name;
    check_raster_size(file, raster.values.columns(), raster.values.rows());
    clear_blanks(raster);
    const ValueSurvey survey = survey_values(raster.values.cells());
    if (survey.count == 0) {
        fail(file, "has no cell with a height");
    }
    if (!raster.white && zeros_are_blanks(survey)) {
        std::ranges::replace(raster.values.cells(), 0.0F, no_data);
        raster.warnings.push_back(
            fmt::format("{} cells are 0, far from all the others, and are taken to have no data",
                        survey.zeros));
    }

    CellMeasure cell = raster.place ? measure_cells(raster) : CellMeasure{Vec2(usual_cell_size)};
    if (options.cell_size) {
        cell.size = Vec2(*options.cell_size);
    } else if (!raster.place) {
        raster.assumptions.push_back(
            fmt::format("cells are {:g} m apart (--cell-size changes it)", usual_cell_size));
    }
    const double scale = options.scale.value_or(1.0);
    const double metres = scale * height_unit_of(raster, cell, survey, options);
    const Vec2 size = scale * cell.size * Vec2(raster.values.columns(), raster.values.rows());
    check_ground_size(file, at_height(size, metres * std::max(survey.highest, -survey.lowest)));
    if (!(scale * std::min(cell.size.x, cell.size.y) >= 1e-4)) {
        fail(file, "has cells of {:.3g} m, but they must be 0.1 mm or more; see --cell-size",
             scale * std::min(cell.size.x, cell.size.y));
    }
    for (float& value : raster.values.cells()) {
        value = static_cast<float>(metres * value);
    }
    // A few far-apart levels are a design, such as a floor and a wall, and not a rounding.
    const double step =
        std::min(static_cast<double>(survey.step), raster.white.value_or(255.0) / 255.0);
    const TerrainFacts::Cells cells{raster.values.columns(), raster.values.rows(),
                                    metres * survey.lowest, metres * survey.highest};
    return {.values = std::move(raster.values),
            .cell_size = scale * cell.size,
            .step = metres * step,
            .place = raster.place,
            .cells = cells};
}

}  // namespace lipout
