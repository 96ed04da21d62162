#include <lipout/screens/range/charts.hpp>

#include <lipout/shell/theme.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <utility>

namespace lipout {
namespace {

/// The share of a club's shots that its ellipse is drawn to hold.
constexpr double dispersion_share = 0.8;
constexpr Color chart_rule = rgb(0xffffff, 0.14);

/// Neighbours in the bag differ in lightness as well as in hue.
Color club_color(std::size_t rank) {
    constexpr std::array colors{rgb(0xffd24a), rgb(0x56b4e9), rgb(0xff8a5c), rgb(0x8fe3a4),
                                rgb(0xd9a0ff), rgb(0xf4f1e6), rgb(0xff6f9c)};
    return colors[rank % colors.size()];
}

TextStyle axis_style(double scale, Align align) {
    return {.size = 11.0 * scale, .color = theme::muted, .align = align};
}

/// The least round number of units between rules that keeps them `pixels` apart.
int rule_step(double pixels_a_unit, double pixels) {
    for (const int step : {5, 10, 25, 50, 100, 250}) {
        if (step * pixels_a_unit >= pixels) {
            return step;
        }
    }
    return 1000;
}

void draw_rule(Canvas& canvas, Vec2 from, Vec2 to, double scale) {
    canvas.stroke({.points = {from, to}, .width = scale}, chart_rule);
}

/// A figure to one side: its size, with L or R after the unit unless it rounds to nothing.
Tile sided_tile(std::string label, double value, std::string_view sign, std::string_view unit) {
    const std::string size = fmt::format("{:.1f}", std::abs(value));
    const char* side = size == "0.0" ? "" : value < 0.0 ? " L" : " R";
    return {std::move(label), size + std::string(sign), fmt::format("{}{}", unit, side)};
}

/// All the landings, with the line of aim in the middle and one scale for both axes.
Box2 landing_extent(std::span<const ClubRecord> records, Vec2 shape) {
    Box2 extent;
    for (const ClubRecord& record : records) {
        for (const auto& points : {record.landings, dispersion_ellipse(record, dispersion_share)}) {
            for (const Vec2 point : points) {
                extent.add(point);
                extent.add({-point.x, point.y});
            }
        }
    }
    const Vec2 needed = (1.08 * extent.size() + 12.0) / shape;
    return box_around(extent.centre(), std::max(needed.x, needed.y) * shape);
}

void draw_dispersion(Canvas& canvas, const Box2& box, const ClubCharts& charts, double scale) {
    const Box2 extent = landing_extent(charts.records, box.size());
    const double per_metre = box.size().y / extent.size().y;
    const auto place = [&](Vec2 point) {
        return box.centre() + Vec2{1.0, -1.0} * (point - extent.centre()) * per_metre;
    };
    const MarkUnit mark(charts.units);
    const int step = rule_step(per_metre * mark.size, 34.0 * scale);
    canvas.fill_box(box, rgb(0x1d3a2a), 8.0 * scale);
    draw_rule(canvas, {box.centre().x, box.low.y}, {box.centre().x, box.high.y}, scale);
    for (int figure = 0; figure * mark.size < extent.high.y; figure += step) {
        const double y = place({0.0, figure * mark.size}).y;
        if (y > box.low.y + 16.0 * scale && y < box.high.y) {
            draw_rule(canvas, {box.low.x, y}, {box.high.x, y}, scale);
            canvas.text({box.low.x + 6.0 * scale, y - 8.0 * scale},
                        fmt::format("{} {}", figure, mark.name), axis_style(scale, Align::left));
        }
    }
    for (std::size_t rank = 0; rank < charts.records.size(); ++rank) {
        const ClubRecord& record = charts.records[rank];
        const Color color = club_color(rank);
        std::vector<Vec2> ring = dispersion_ellipse(record, dispersion_share);
        std::ranges::transform(ring, ring.begin(), place);
        canvas.fill_convex(ring, faded(color, 0.14));
        const double width = (record.club == charts.in_hand ? 2.6 : 1.2) * scale;
        canvas.stroke({.points = ring, .width = width, .closed = true}, color);
        for (const Vec2 landing : record.landings) {
            canvas.fill_disc(place(landing), 2.2 * scale, color);
        }
        for (const Vec2 mishit : record.mishits) {
            if (box.contains(place(mishit))) {
                canvas.fill_disc(place(mishit), 1.8 * scale, faded(color, 0.35));
            }
        }
    }
}

/// The columns of the chart of gaps, in pixels.
struct GapColumns {
    double name, count, bar, carry, spread, total, gap;
    double per_metre;
};

void draw_gap_row(Canvas& canvas, const GapColumns& at, double y, const ClubCharts& charts,
                  std::size_t rank, double scale) {
    const ClubRecord& record = charts.records[rank];
    const auto figure = [&](double metres) {
        return fmt::format("{:.0f}", metres / MarkUnit(charts.units).size);
    };
    const auto bar = [&](double from, double to, double width, Color color) {
        canvas.stroke(
            {.points = {{at.bar + from * at.per_metre, y}, {at.bar + to * at.per_metre, y}},
             .width = width * scale},
            color);
    };
    const bool in_hand = record.club == charts.in_hand;
    const TextStyle name{13.0 * scale, club_color(rank), Align::left,
                         in_hand ? Weight::bold : Weight::regular};
    canvas.text({at.name, y}, shorten_text(record.club, name, 104.0 * scale), name);
    bar(0.0, record.total, 10.0, faded(club_color(rank), 0.3));
    bar(0.0, record.carry, 10.0, club_color(rank));

    const TextStyle lesser = label_style(scale, Align::right);
    canvas.text({at.count, y}, std::to_string(record.landings.size()), lesser);
    canvas.text({at.carry, y}, figure(record.carry), heading_style(scale, 14.0, Align::right));
    canvas.text({at.total, y}, figure(record.total), lesser);
    if (record.landings.size() > 1) {
        canvas.text({at.spread, y}, figure(record.deviation.y) + " × " + figure(record.deviation.x),
                    lesser);
    }
    if (rank + 1 < charts.records.size()) {
        const double next = charts.records[rank + 1].carry;
        bar(next, record.carry, 2.0, theme::on_accent);
        canvas.text({at.gap, y}, figure(record.carry - next),
                    {14.0 * scale, theme::accent, Align::right, Weight::bold});
    }
}

void draw_gaps(Canvas& canvas, const Box2& box, const ClubCharts& charts, double scale) {
    double longest = 1.0;
    for (const ClubRecord& record : charts.records) {
        longest = std::max({longest, record.carry, record.total});
    }
    const GapColumns at{.name = box.low.x,
                        .count = box.low.x + 132.0 * scale,
                        .bar = box.low.x + 144.0 * scale,
                        .carry = box.high.x - 166.0 * scale,
                        .spread = box.high.x - 48.0 * scale,
                        .total = box.high.x - 120.0 * scale,
                        .gap = box.high.x,
                        .per_metre = (box.size().x - 350.0 * scale) / longest};
    const double top = box.low.y + 8.0 * scale;
    canvas.text({at.name, top}, "Club", label_style(scale));
    for (const auto& [x, heading] : {std::pair{at.count, "Shots"},
                                     {at.carry, "Carry"},
                                     {at.total, "Total"},
                                     {at.spread, "Scatter"},
                                     {at.gap, "Gap"}}) {
        canvas.text({x, top}, heading, label_style(scale, Align::right));
    }
    draw_rule(canvas, {box.low.x, top + 12.0 * scale}, {box.high.x, top + 12.0 * scale}, scale);
    const auto rows = static_cast<double>(charts.records.size());
    const double pitch = std::min(44.0 * scale, (box.size().y - 24.0 * scale) / rows);
    for (std::size_t rank = 0; rank < charts.records.size(); ++rank) {
        const double y = top + 14.0 * scale + (static_cast<double>(rank) + 0.5) * pitch;
        draw_gap_row(canvas, at, y, charts, rank, scale);
    }
}

}  // namespace

void draw_club_charts(Canvas& canvas, const Box2& card, const ClubCharts& charts, double scale) {
    canvas.fill_box(card, theme::panel, 12.0 * scale);
    if (charts.records.empty()) {
        canvas.text(card.centre(),
                    "Hit some full shots, or drop a launch monitor's CSV export on the window.",
                    body_style(scale, Align::centre));
        return;
    }
    const Box2 inside{card.low + 12.0 * scale, card.high - Vec2{16.0, 12.0} * scale};
    const double divide = inside.low.x + 0.32 * inside.size().x;
    draw_dispersion(canvas, {inside.low, {divide, inside.high.y}}, charts, scale);
    const Box2 gaps{{divide + 16.0 * scale, inside.low.y}, inside.high - Vec2{0.0, 16.0 * scale}};
    draw_gaps(canvas, gaps, charts, scale);
    canvas.text({gaps.low.x, inside.high.y - 5.0 * scale},
                fmt::format("In {}, with no wind. Scatter: deviation along × across. Rings hold "
                            "{:.0f}% of shots.",
                            MarkUnit(charts.units).name, 100.0 * dispersion_share),
                axis_style(scale, Align::left));
}

void draw_side_view(Canvas& canvas, const Box2& box, std::span<const Vec3> flight,
                    std::span<const Vec3> before, Units units, double scale) {
    const auto profile = [&](Vec3 point) {
        return Vec2{length(plan(point - flight.front())), point.y - flight.front().y};
    };
    // The scale holds still for ordinary shots, so that a change is seen as one.
    Vec2 extent{330.0, 50.0};
    for (const auto path : {flight, before}) {
        for (const Vec3 point : path) {
            extent = max(extent, profile(point));
        }
    }
    const Vec2 origin{box.low.x + 18.0 * scale, box.high.y - 22.0 * scale};
    const Vec2 room = (box.size() - Vec2{36.0, 32.0} * scale) / extent;
    const double per_metre = std::min(room.x, room.y);
    const double right = box.high.x - 18.0 * scale;

    draw_strip(canvas, box, scale);
    draw_rule(canvas, origin, {right, origin.y}, scale);
    const MarkUnit mark(units);
    const int step = rule_step(per_metre * mark.size, 48.0 * scale);
    for (int figure = 0; origin.x + figure * mark.size * per_metre <= right; figure += step) {
        const double x = origin.x + figure * mark.size * per_metre;
        draw_rule(canvas, {x, origin.y}, {x, box.low.y + 10.0 * scale}, scale);
        canvas.text({x, origin.y + 11.0 * scale},
                    figure == 0 ? std::string(mark.name) : std::to_string(figure),
                    axis_style(scale, Align::centre));
    }
    for (const auto& [path, color] :
         {std::pair{before, faded(theme::text, 0.45)}, {flight, theme::tracer}}) {
        Rod rod{.width = 2.2 * scale};
        for (const Vec3 point : path) {
            rod.points.push_back(origin + Vec2{1.0, -1.0} * max(profile(point), 0.0) * per_metre);
        }
        canvas.stroke(rod, color);
    }
}

std::vector<Tile> launch_tiles(const Launch& launch, Units units) {
    const Figure speed = speed_figure(launch.speed, units);
    return {
        {"Ball speed", speed.value, speed.unit},
        {"Launch angle", fmt::format("{:.1f}°", launch.elevation / unit::degree), ""},
        {"Spin", fmt::format("{:.0f}", launch.spin_rate / unit::rpm), "rpm"},
        sided_tile("Spin axis", std::remainder(launch.spin_tilt / unit::degree, 360.0), "°", ""),
        sided_tile("Direction", launch.heading / unit::degree, "°", "")};
}

std::vector<Tile> flight_tiles(const ShotRow& row, Units units) {
    const MarkUnit mark(units);
    const auto far = [&](const char* label, double metres) {
        return Tile{label, fmt::format("{:.1f}", metres / mark.size), std::string(mark.name)};
    };
    return {far("Carry", row.carry),
            far("Total", row.total),
            sided_tile("Side", row.side / mark.size, "", mark.name),
            far("Apex", row.apex),
            {"Descent", fmt::format("{:.1f}°", row.landing_angle / unit::degree), ""},
            {"Hang time", fmt::format("{:.1f}", row.hang_time), "s"}};
}

void draw_tile_column(Canvas& canvas, Vec2 corner, std::span<const Tile> tiles, double scale) {
    for (const Tile& tile : tiles) {
        draw_tile(canvas, box_at(corner, Vec2{116.0, 52.0} * scale), tile, scale);
        corner.y += 56.0 * scale;
    }
}

}  // namespace lipout
