#include <app/commands.hpp>
#include <app/console.hpp>
#include <app/output_files.hpp>
#include <lipout/drawings/points_file.hpp>
#include <lipout/drawings/scene_file.hpp>
#include <lipout/drawings/shape_json.hpp>
#include <lipout/drawings/svg.hpp>
#include <lipout/formats/images/sprite_file.hpp>
#include <lipout/os/files.hpp>
#include <lipout/shapes/clipping.hpp>
#include <lipout/shapes/hull.hpp>
#include <lipout/shapes/sprite.hpp>
#include <lipout/text/strings.hpp>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <cstddef>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace lipout {
namespace {

enum class OutlineMethod { path, hull };

struct OutlineChoices {
    std::optional<OutlineMethod> method;
    std::optional<double> tolerance;
    std::optional<double> longest_edge;
    int least_alpha = SpriteOptions{}.least_alpha;
    bool cut_background = false;
};

struct FoundOutline {
    Shapes shapes;
    std::vector<ConvexPiece> pieces;
    std::vector<Vec2> cloud;  ///< The points of a table.
};

OutlineChoices read_outline_choices(const Arguments& arguments) {
    OutlineChoices choices{.tolerance = arguments.number("--tolerance", 0.0, 1e9),
                           .longest_edge = arguments.number("--max-edge", 0.0, 1e12),
                           .cut_background = arguments.has("--cut-background")};
    choices.least_alpha =
        static_cast<int>(arguments.integer("--alpha", 1, 255).value_or(choices.least_alpha));
    choices.method = arguments.enumerator<OutlineMethod>("--method", {"path", "hull"});
    if (!choices.method && choices.longest_edge) {
        choices.method = OutlineMethod::hull;
    }
    if (choices.longest_edge && choices.method != OutlineMethod::hull) {
        throw UsageError("--max-edge: is for --method hull, but the method is path");
    }
    return choices;
}

FoundOutline outline_cloud(std::span<const Vec2> points, const OutlineChoices& choices,
                           const std::string& file) {
    const bool is_hull = choices.method == OutlineMethod::hull;
    const double longest_edge = choices.longest_edge.value_or(usual_longest_edge(points));
    Shapes shapes{{is_hull ? concave_hull(points, longest_edge, file) : closed_path(points, file)}};
    if (choices.tolerance.value_or(0.0) > 0.0) {
        shapes = simplified(std::move(shapes), *choices.tolerance);
    } else if (!is_hull) {
        return {shapes, merge_triangles(fan_of(shapes[0].outer))};
    }
    return {shapes, convex_pieces(shapes)};
}

/// Every corner of a pixel that lies on an outer ring of an exact outline.
std::vector<Vec2> border_points(const Shapes& exact) {
    std::vector<Vec2> points;
    for (const Shape& shape : exact) {
        Vec2 point = shape.outer.back();
        for (const Vec2 corner : shape.outer) {
            for (; point != corner; point += sign(corner - point)) {
                points.push_back(point);
            }
        }
    }
    return points;
}

FoundOutline outline_sprite(const Image& image, OutlineChoices choices, const std::string& file) {
    choices.tolerance = choices.tolerance.value_or(SpriteOptions{}.tolerance);
    if (choices.method) {
        const Shapes exact = sprite_outline(image, {0.0, choices.least_alpha}, file);
        return outline_cloud(border_points(exact), choices, file);
    }
    const Shapes shapes = sprite_outline(image, {*choices.tolerance, choices.least_alpha}, file);
    return {shapes, convex_pieces(shapes)};
}

FoundOutline outline_file(const std::string& file, const OutlineChoices& choices) {
    const std::string bytes = read_file(file, largest_drawing_file);
    if (has_extension(file, picture_extensions) || bytes.starts_with("\x89PNG")) {
        return outline_sprite(decode_sprite(bytes, file, choices.cut_background), choices, file);
    }
    std::vector<Vec2> points = parse_points(bytes, file);
    FoundOutline outline = outline_cloud(points, choices, file);
    outline.cloud = std::move(points);
    return outline;
}

std::string outline_svg(const FoundOutline& outline, const std::string& file) {
    SvgDrawing drawing;
    drawing.add_pieces(outline.pieces, svg_fill);
    for (const Shape& shape : outline.shapes) {
        for (const std::span<const Vec2> ring : rings_of(shape)) {
            drawing.add_line(ring, true, svg_ink);
        }
    }
    drawing.add_dots(outline.cloud, svg_ink);
    return drawing.text(std::filesystem::path(file).filename().string());
}

int run_outline(const Arguments& arguments) {
    const std::string file = *arguments.text("FILE");
    const std::optional<std::string> out = read_output_file(arguments, "--out");
    const FoundOutline outline = outline_file(file, read_outline_choices(arguments));
    if (out) {
        write_file(*out, outline_svg(outline, file));
    }
    if (arguments.has("--json")) {
        Json result = Json::object();
        result["area"] = area_of(outline.shapes);
        result["shapes"] = shapes_json(outline.shapes);
        result["pieces"] = pieces_json(outline.pieces);
        print(dump_json(result) + '\n');
        return 0;
    }
    std::size_t holes = 0;
    for (const Shape& shape : outline.shapes) {
        holes += shape.holes.size();
    }
    print(fmt::format("Shapes   {}\nHoles    {}\nCorners  {}\nArea     {:.10g}\nPieces   {}\n",
                      outline.shapes.size(), holes, corner_count(outline.shapes),
                      area_of(outline.shapes), outline.pieces.size()));
    return 0;
}

}  // namespace

Command outline_command() {
    return {
        .name = "outline",
        .summary = "Find the outline and convex pieces of a sprite or of points",
        .options = {{"FILE", "", "A picture, or a CSV of x,y", true},
                    {"--tolerance", "PX",
                     "How far it may stray (default: 1 for a sprite, 0 for points)"},
                    {"--method", "path|hull",
                     "Through every point by angle (default), or round them"},
                    {"--max-edge", "L", "Longest outer edge of the hull (default: by the spacing)"},
                    {"--alpha", "N", "A pixel is solid from this alpha on (default: 128)"},
                    {"--cut-background", "", "Cut away the border's colour even if there is alpha"},
                    {"--out", "FILE.svg", "Draw the outline and its pieces"},
                    json_option},
        .run = run_outline,
        .examples = {"lipout outline fish.png --tolerance 1.5 --out fish.svg",
                     "lipout outline points.csv --method hull --max-edge 35"}};
}

}  // namespace lipout
