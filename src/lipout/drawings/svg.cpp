#include <lipout/drawings/svg.hpp>

#include <lipout/formats/text/encoding.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

namespace lipout {
namespace {

std::string svg_color(Color color) {
    return fmt::format("#{:02x}{:02x}{:02x}", color.red, color.green, color.blue);
}

std::string as_xml_text(std::string_view bytes) {
    std::string text;
    for (const char byte : excerpt(bytes, 200)) {
        const bool is_markup = byte == '<' || byte == '>' || byte == '&';
        text += is_markup ? fmt::format("&#{};", int{byte}) : std::string(1, byte);
    }
    return text;
}

}  // namespace

void SvgDrawing::append_points(std::span<const Vec2> points, std::string_view before,
                               std::string_view after) {
    for (const Vec2 point : points) {
        bounds_.add(point);
        fmt::format_to(std::back_inserter(elements_), "{}{:.9g},{:.9g}{}", before, point.x, point.y,
                       after);
    }
}

void SvgDrawing::add_pieces(std::span<const ConvexPiece> pieces, Color color) {
    elements_ +=
        fmt::format("<g class=\"pieces\" stroke=\"{}\">\n", svg_color(blend(color, svg_ink, 0.5)));
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        const Color shade = blend(color, Color{}, 0.22 * static_cast<double>(i % 3));
        elements_ += fmt::format(R"(<polygon fill="{}" points=")", svg_color(shade));
        append_points(pieces[i].corners, "", " ");
        elements_ += "\"/>\n";
    }
    elements_ += "</g>\n";
}

void SvgDrawing::add_line(std::span<const Vec2> points, bool closed, Color color) {
    elements_ += fmt::format(R"(<path class="line" stroke="{}" d="M)", svg_color(color));
    append_points(points, " ", "");
    elements_ += closed ? " Z\"/>\n" : "\"/>\n";
}

void SvgDrawing::add_dots(std::span<const Vec2> points, Color color) {
    elements_ += fmt::format(R"(<path class="dots" stroke="{}" d=")", svg_color(color));
    append_points(points, "M", "h0");
    elements_ += "\"/>\n";
}

std::string SvgDrawing::text(std::string_view title) const {
    constexpr double longer_side_px = 640.0;
    constexpr double margin_px = 16.0;
    const Box2 box = bounds_.empty() ? Box2{{0.0, 0.0}, {1.0, 1.0}} : bounds_;
    const double pixel =
        std::max({box.size().x, box.size().y, 1e-12}) / (longer_side_px - 2.0 * margin_px);
    const Vec2 corner = box.low - margin_px * pixel;
    const Vec2 size = box.size() + 2.0 * margin_px * pixel;
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0:.0f}" height="{1:.0f}" )"
        R"(viewBox="{2:.9g} {3:.9g} {4:.9g} {5:.9g}" stroke-linejoin="round">
<title>{6}</title>
<style>
.pieces {{ stroke-width: {7:.4g} }}
.line {{ fill: none; stroke-width: {8:.4g} }}
.dots {{ stroke-linecap: round; stroke-width: {9:.4g} }}
</style>
<rect x="{2:.9g}" y="{3:.9g}" width="{4:.9g}" height="{5:.9g}" fill="white"/>
{10}</svg>
)",
        size.x / pixel, size.y / pixel, corner.x, corner.y, size.x, size.y, as_xml_text(title),
        0.8 * pixel, 1.6 * pixel, 5.0 * pixel, elements_);
}

}  // namespace lipout
