#pragma once

#include <app/command.hpp>
#include <lipout/formats/tables/comparison.hpp>
#include <lipout/view/canvas.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace lipout {

struct Plot {
    Canvas canvas;
    glm::ivec2 size{};  ///< Pixels.
};

/// The shot from the side and from above, along the target line.
[[nodiscard]] Plot flight_plot(const Shot& shot, const ShotRow& row, const TargetLine& line,
                               Units units);

/// A chart for each result, of the simulated figures against those of the file called `name`.
[[nodiscard]] Plot comparison_plot(const Comparison& comparison, std::string_view name,
                                   Units units);

/// What `--plot` names. Throws `UsageError` if its extension promises something other than a PNG.
[[nodiscard]] std::optional<std::string> read_plot_file(const Arguments& arguments);

/// Paints it on white, with no OpenGL, and writes a PNG file. Throws `Error`.
void save_plot(const std::string& file, const Plot& plot);

}  // namespace lipout
