#include <lipout/screens/editor/item_dials.hpp>

#include <lipout/screens/editor/lengths.hpp>
#include <lipout/shell/labels.hpp>
#include <lipout/shell/request.hpp>
#include <lipout/text/numbers.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <type_traits>
#include <variant>

namespace lipout {
namespace {

/// The next round number above or below `value`: 1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10 and so on.
double next_round_number(double value, int step) {
    constexpr std::array rungs{8, 10, 12, 15, 20, 25, 30, 40, 50, 60, 80, 100, 120};
    const double per_unit = std::pow(10.0, 1.0 - std::floor(std::log10(value)));
    const double tenths = value * per_unit;
    const int rung = step > 0 ? *std::ranges::upper_bound(rungs, 1.001 * tenths)
                              : *std::prev(std::ranges::lower_bound(rungs, 0.999 * tenths));
    return rung / per_unit;
}

Widget scale_dial(double& scale) {
    return dial("Scale", fmt::format("{:.3g}", scale), quietly([&scale](int step) {
                    scale = std::clamp(next_round_number(std::max(scale, 1e-6), step), 1e-6, 1e4);
                }));
}

/// It steps through numbers that are round in the unit that is shown.
Widget length_dial(std::string label, double& metres, Units units, double least = 0.02,
                   double most = 100.0) {
    const auto turn = [&metres, units, least, most](int step) {
        const double from = std::max(metres, least);
        const double size = unit_for_size(from * (1.0 + 0.01 * step), units).size;
        metres = std::clamp(rounded(size * next_round_number(from / size, step), 6), least, most);
    };
    return dial(std::move(label), size_text(metres, units), quietly(turn));
}

Widget surface_dial(SurfaceId& surface, std::vector<SurfaceId> choices) {
    return dial("Surface", capitalised(name_of(surface)),
                quietly([&surface, choices = std::move(choices)](int step) {
                    surface = next_choice(choices, surface, step);
                }));
}

Widget solid_dial(SurfaceId& surface) {
    return surface_dial(surface, {SurfaceId::wood, SurfaceId::bumper, SurfaceId::rock});
}

Widget floor_dial(SurfaceId& surface) {
    return surface_dial(surface, {SurfaceId::carpet, SurfaceId::wood, SurfaceId::path});
}

template <typename Paint>
Widget color_dial(Paint& color) {
    std::vector<Paint> choices{rgb(0xF4EFE2), rgb(0xE5484D), rgb(0xF07B3F), rgb(0xF2A93B),
                               rgb(0x3FAE5A), rgb(0x1FA8A0), rgb(0x3E8EDE), rgb(0x8E5BD9),
                               rgb(0xE85D9E), rgb(0x9A6B45), rgb(0xB4AEA2), rgb(0x3A4348)};
    if constexpr (!std::is_same_v<Paint, Color>) {
        choices.emplace_back();
    }
    Widget shown =
        dial("Colour", "Usual",
             quietly([&color, choices](int step) { color = next_choice(choices, color, step); }));
    shown.swatch = color;
    return shown;
}

Widget heading_dial(double& heading) {
    const int degrees = cycled(static_cast<int>(std::lround(heading / unit::degree)), 0, 360);
    return dial("Heading", fmt::format("{}°", degrees), quietly([&heading](int step) {
                    heading = std::remainder(heading + step * turning_step, 2.0 * pi);
                }));
}

Widget bends_dial(bool& smooth) {
    return flag_dial("Bends", smooth, "Sharp", "Smooth");
}

// The dials of each kind of item, which change it in place.

template <typename Mark>
std::vector<Widget> dials_of(Mark& /*mark*/, Units /*units*/) {
    return {};
}

std::vector<Widget> dials_of(SpriteObstacle& sprite, Units units) {
    return {length_dial("Width", sprite.width, units, 0.05),
            length_dial("Depth", sprite.thickness, units),
            flag_dial("Pose", sprite.upright, "Lying", "Upright"), heading_dial(sprite.heading),
            solid_dial(sprite.surface)};
}

std::vector<Widget> dials_of(Prop& prop, Units /*units*/) {
    return {scale_dial(prop.scale), heading_dial(prop.heading), solid_dial(prop.surface)};
}

std::vector<Widget> dials_of(MovingObstacle& mover, Units units) {
    const auto retime = [&mover](int step) {
        const double seconds = next_round_number(std::abs(mover.period), step);
        mover.period = std::copysign(std::clamp(seconds, 1.0, 60.0), mover.period);
    };
    return {length_dial("Size", mover.size, units, 0.3), heading_dial(mover.heading),
            dial("Cycle", fmt::format("{:.3g} s", std::abs(mover.period)), quietly(retime)),
            dial("Runs", mover.period > 0.0 ? "Forwards" : "Backwards",
                 quietly([&mover](int) { mover.period = -mover.period; })),
            color_dial(mover.color)};
}

std::vector<Widget> dials_of(Wall& wall, Units units) {
    return {length_dial("Width", wall.rod.width, units), length_dial("Height", wall.height, units),
            bends_dial(wall.smooth), color_dial(wall.color)};
}

std::vector<Widget> dials_of(Tree& tree, Units units) {
    return {length_dial("Height", tree.height, units, 0.2, 60.0)};
}

std::vector<Widget> dials_of(Track& track, Units units) {
    return {length_dial("Width", track.rod.width, units, 0.1),
            length_dial("Height", track.height, units, 0.05),
            flag_dial("Rails", track.rails, "No", "Yes"), floor_dial(track.surface),
            color_dial(track.color)};
}

std::vector<Widget> dials_of(Deck& deck, Units units) {
    return {length_dial("Height", deck.height, units),
            flag_dial("Base", deck.open, "Solid", "Posts"), bends_dial(deck.area.smooth),
            floor_dial(deck.surface), color_dial(deck.color)};
}

std::vector<Widget> dials_of(Building& building, Units units) {
    return {length_dial("Height", building.height, units, 0.5, 300.0)};
}

std::vector<Widget> dials_of(Path& path, Units units) {
    return {length_dial("Width", path.rod.width, units, 0.1), bends_dial(path.smooth),
            color_dial(path.color)};
}

std::vector<Widget> dials_of(Region& region, Units /*units*/) {
    return {bends_dial(region.area.smooth), color_dial(region.color)};
}

std::vector<Widget> dials_of(Wood& wood, Units units) {
    const auto mix_in = [&wood](int step) {
        wood.conifers = std::clamp(std::round(5.0 * wood.conifers + step) / 5.0, 0.0, 1.0);
    };
    return {length_dial("Spacing", wood.spacing, units, 1.0),
            length_dial("Height", wood.height, units, 0.5, 60.0),
            dial("Conifers", fmt::format("{:.0f}%", 100.0 * wood.conifers), quietly(mix_in))};
}

std::vector<Widget> dials_of(PenaltyArea& marked, Units /*units*/) {
    using Stakes = PenaltyArea::Stakes;
    const bool red = marked.stakes == Stakes::red;
    const auto repaint = [&marked](int) {
        marked.stakes = marked.stakes == Stakes::red ? Stakes::yellow : Stakes::red;
    };
    return {dial("Stakes", red ? "Red" : "Yellow", quietly(repaint)),
            bends_dial(marked.area.smooth)};
}

void add_placed_dials(CourseItem& item, std::vector<Widget>& dials) {
    if (auto* region = std::get_if<Region>(&item)) {
        dials.push_back(surface_dial(
            region->surface, {SurfaceId::fairway, SurfaceId::green, SurfaceId::sand,
                              SurfaceId::water, SurfaceId::tee, SurfaceId::rough, SurfaceId::carpet,
                              SurfaceId::path, SurfaceId::out_of_bounds}));
    } else if (auto* wall = std::get_if<Wall>(&item)) {
        dials.push_back(solid_dial(wall->surface));
        if (wall->rod.points.size() > 2) {
            dials.push_back(flag_dial("Ends", wall->rod.closed, "Open", "Closed"));
        }
    }
}

}  // namespace

std::vector<Widget> item_dials(const CourseItem& item, bool placed, Units units,
                               const ItemChanged& changed) {
    const auto copy = std::make_shared<CourseItem>(item);
    std::vector<Widget> dials =
        std::visit([units](auto& thing) { return dials_of(thing, units); }, *copy);
    if (placed) {
        add_placed_dials(*copy, dials);
    }
    for (Widget& one : dials) {
        one.adjust = quietly([copy, changed, turn = one.adjust, label = one.label](int step) {
            turn(step);
            changed(*copy, label);
        });
    }
    return dials;
}

std::vector<Widget> brush_dials(GroundBrush& brush, Units units) {
    constexpr std::array names{"Raise", "Lower", "Smooth", "Flatten"};
    const auto change_kind = [&brush, kind = brush.kind](int step) {
        brush.kind = cycled(kind, step, 4);
    };
    std::vector<Widget> dials{
        dial("Brush", names[static_cast<int>(brush.kind)], quietly(change_kind)),
        length_dial("Radius", brush.radius, units, 0.3, 300.0)};
    if (brush.kind == GroundBrush::Kind::raise || brush.kind == GroundBrush::Kind::lower) {
        dials.push_back(length_dial("Height", brush.height, units, 0.01, 30.0));
    }
    return dials;
}

}  // namespace lipout
