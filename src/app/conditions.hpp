#pragma once

#include <app/command.hpp>
#include <lipout/formats/tables/shot_fields.hpp>
#include <lipout/formats/tables/shot_row.hpp>
#include <lipout/formats/tables/weather.hpp>
#include <lipout/physics/simulate.hpp>

#include <optional>
#include <string_view>
#include <vector>

namespace lipout {

/// Where and in what weather the commands with no window hit their shots.
struct Conditions {
    World world{SurfaceId::fairway};
    Air air;
    Weather weather;  ///< As far as the options give it; `air` already allows for it.
    Stepping stepping;
    Vec3 tee{};               ///< The centre of the ball before it is hit.
    std::optional<Vec3> cup;  ///< That is played to.
    TargetLine line;
    Units units = Units::imperial;

    /// A launch whose heading is from the target line, with the world's heading instead.
    [[nodiscard]] Launch aimed(Launch launch) const;

    /// Hits a ball from the tee. The heading of `launch` is from the target line, here and in
    /// `row`.
    [[nodiscard]] Shot hit(const Launch& launch) const;
    [[nodiscard]] ShotRow row(const Launch& launch, const Outcome& outcome) const;
};

/// A command's own `options`, followed by those that `read_conditions` reads.
[[nodiscard]] std::vector<Option> with_condition_options(std::vector<Option> options);

/// An option that has the unit and the limits of a column of a table, in SI.
[[nodiscard]] std::optional<double> read_field(const Arguments& arguments, std::string_view name,
                                               Field field);

[[nodiscard]] Turf read_turf(const Arguments& arguments, Turf usual = {});
[[nodiscard]] Weather read_weather(const Arguments& arguments);

/// Opens the terrain and prints its warnings. Throws `UsageError` or `Error`.
[[nodiscard]] Conditions read_conditions(const Arguments& arguments);

}  // namespace lipout
