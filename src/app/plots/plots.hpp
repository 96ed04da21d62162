#pragma once

#include <lipout/formats/tables/comparison.hpp>
#include <lipout/view/canvas.hpp>

#include <string>
#include <string_view>

namespace lipout {

struct Plot {
    Canvas canvas;
    glm::ivec2 size{};  ///< Pixels.
};

/// In the top 56 pixels.
void draw_heading(Plot& plot, std::string_view text);

/// The shot from the side and from above, along the target line.
[[nodiscard]] Plot flight_plot(const Shot& shot, const ShotRow& row, const TargetLine& line,
                               Units units);

/// A chart for each result, of the simulated figures against those of the file called `name`.
[[nodiscard]] Plot comparison_plot(const Comparison& comparison, std::string_view name,
                                   Units units);

/// Paints it on white, with no OpenGL, and writes a PNG file. Throws `Error`.
void save_plot(const std::string& file, const Plot& plot);

}  // namespace lipout
