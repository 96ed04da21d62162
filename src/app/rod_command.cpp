#include <app/commands.hpp>
#include <app/console.hpp>
#include <app/output_files.hpp>
#include <lipout/core/error.hpp>
#include <lipout/drawings/scene_file.hpp>
#include <lipout/drawings/shape_json.hpp>
#include <lipout/drawings/svg.hpp>
#include <lipout/os/files.hpp>
#include <lipout/text/strings.hpp>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace lipout {
namespace {

/// A spline may have 128 segments for each.
constexpr std::size_t most_smoothed_points = 20'000;

std::string rod_report(const std::vector<ConvexPiece>& pieces) {
    std::string text = count_text(pieces.size(), "piece") + '\n';
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        text += fmt::format("{:>4} ", i + 1);
        for (const Vec2 corner : pieces[i].corners) {
            text += fmt::format(" ({:.7g}, {:.7g})", corner.x, corner.y);
        }
        text += fmt::format("  centroid ({:.7g}, {:.7g})\n", pieces[i].centroid.x,
                            pieces[i].centroid.y);
    }
    return text;
}

int run_rod(const Arguments& arguments) {
    const std::string file = *arguments.text("FILE");
    const std::optional<double> mitre_limit = arguments.number("--mitre-limit", 1.0, 1000.0);
    const std::optional<std::string> out = read_output_file(arguments, "--out");
    Rod rod = parse_rod(read_file(file, largest_drawing_file), file);
    rod.mitre_limit = mitre_limit.value_or(rod.mitre_limit);
    const std::vector<Vec2> given_points = rod.points;
    if (arguments.has("--smooth")) {
        if (rod.points.size() > most_smoothed_points) {
            fail(file, "has {} points, but the limit for --smooth is {}", rod.points.size(),
                 most_smoothed_points);
        }
        rod = smoothed(std::move(rod));
    }
    const std::vector<ConvexPiece> pieces = meander(rod);

    if (out) {
        SvgDrawing drawing;
        drawing.add_pieces(pieces, svg_fill);
        drawing.add_line(rod.points, rod.closed, svg_ink);
        drawing.add_dots(given_points, svg_ink);
        write_file(*out, drawing.text(std::filesystem::path(file).filename().string()));
    }
    if (!arguments.has("--json")) {
        print(rod_report(pieces));
        return 0;
    }
    std::vector<Vec2> centroids(pieces.size());
    std::ranges::transform(pieces, centroids.begin(), &ConvexPiece::centroid);
    Json result = Json::object();
    result["centroids"] = points_json(centroids);
    result["pieces"] = pieces_json(pieces);
    print(dump_json(result) + '\n');
    return 0;
}

}  // namespace

Command rod_command() {
    return {.name = "rod",
            .summary = "Cut a centreline with a width into convex pieces",
            .options = {{"FILE", "", "JSON with points, width and closed", true},
                        {"--smooth", "", "Pass a spline through the points first"},
                        {"--mitre-limit", "K", "Bevel joints past K half-widths (default: 4)"},
                        {"--out", "FILE.svg", "Draw the pieces"},
                        json_option},
            .run = run_rod,
            .examples = {"lipout rod wall.json --smooth --out wall.svg"}};
}

}  // namespace lipout
