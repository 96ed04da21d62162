#include <lipout/course/edits/item.hpp>

#include <lipout/core/units.hpp>
#include <lipout/shapes/polygon.hpp>
#include <lipout/shapes/spline.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <type_traits>
#include <utility>

namespace lipout {
namespace {

/// The `Rod` or `Area` that a thing is drawn by, or the point where it stands.
template <typename Thing>
auto& plan_part(Thing& thing) {
    if constexpr (requires { thing.rod; }) {
        return thing.rod;
    } else if constexpr (requires { thing.area; }) {
        return thing.area;
    } else if constexpr (requires { thing.footprint; }) {
        return thing.footprint;
    } else if constexpr (requires { thing.spot; }) {
        return thing.spot.position;
    } else {
        return thing.position;
    }
}

template <typename Part>
const Part* plan_part_if(const CourseItem& item) {
    return std::visit(
        [](const auto& thing) -> const Part* {
            if constexpr (std::is_same_v<decltype(plan_part(thing)), const Part&>) {
                return &plan_part(thing);
            }
            return nullptr;
        },
        item);
}

std::vector<ItemLine> lines_in(Vec2 point) {
    return {{{point}}};
}

std::vector<ItemLine> lines_in(const Rod& rod) {
    return {{rod.points, rod.closed}};
}

std::vector<ItemLine> lines_in(const Area& area) {
    std::vector<ItemLine> lines{{area.outer, true}};
    for (const std::vector<Vec2>& hole : area.holes) {
        lines.push_back({hole, true});
    }
    return lines;
}

void set_lines(Vec2& point, std::vector<ItemLine>& lines) {
    point = lines[0].points[0];
}

void set_lines(Rod& rod, std::vector<ItemLine>& lines) {
    rod.points = std::move(lines[0].points);
    rod.closed = lines[0].closed;
}

void set_lines(Area& area, std::vector<ItemLine>& lines) {
    area.outer = std::move(lines[0].points);
    area.holes.clear();
    for (std::size_t i = 1; i < lines.size(); ++i) {
        area.holes.push_back(std::move(lines[i].points));
    }
}

bool is_curved(const CourseItem& item) {
    if (const Area* area = plan_part_if<Area>(item)) {
        return area->smooth;
    }
    return std::visit(
        [](const auto& thing) {
            if constexpr (requires { thing.smooth; }) {
                return thing.smooth;
            }
            return false;
        },
        item);
}

/// `size` is across the heading and then along it.
std::vector<ItemLine> oblong_at(Vec2 middle, double heading, Vec2 size) {
    ItemLine line{.closed = true};
    for (const Vec2 corner : {Vec2{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}) {
        line.points.push_back(middle + turned(corner * size / 2.0, heading));
    }
    return {line};
}

std::vector<ItemLine> circle_at(Vec2 middle, double radius) {
    return {{regular_polygon(middle, radius, 24), true}};
}

/// Of a thing that is set down at a point.
std::vector<ItemLine> footprint_lines(const CourseItem& item) {
    const Vec2 at = *plan_part_if<Vec2>(item);
    if (const auto* sprite = std::get_if<SpriteObstacle>(&item); sprite && sprite->picture) {
        const double lying = sprite->width * sprite->picture->rows() / sprite->picture->columns();
        return oblong_at(at, sprite->heading,
                         {sprite->width, sprite->upright ? sprite->thickness : lying});
    }
    if (const auto* prop = std::get_if<Prop>(&item); prop && prop->model) {
        return oblong_at(at, prop->heading, prop->scale * plan(prop->model->bounds().size()));
    }
    if (const auto* mover = std::get_if<MovingObstacle>(&item)) {
        const double depth = mover->kind == MovingObstacle::Kind::gate ? 0.25 : 0.7;
        return mover->kind == MovingObstacle::Kind::turntable
                   ? circle_at(at, mover->size / 2.0)
                   : oblong_at(at, mover->heading, mover->size * Vec2{1.0, depth});
    }
    if (const auto* tree = std::get_if<Tree>(&item)) {
        return circle_at(at, (tree->kind == TreeKind::bush ? 0.6 : 0.25) * tree->height);
    }
    return lines_in(at);
}

/// Spares `gap_to` the curves of what is plainly too far away.
bool may_be_near(const CourseItem& item, Vec2 point, double reach) {
    const auto* tree = std::get_if<Tree>(&item);
    if (!is_drawn(item)) {
        return tree == nullptr || distance(tree->position, point) < reach + tree->height;
    }
    const Rod* rod = plan_part_if<Rod>(item);
    const Box2 box = bounds_of(rod != nullptr ? rod->points : plan_part_if<Area>(item)->outer);
    const double margin = reach + 0.25 * length(box.size()) + (rod != nullptr ? rod->width : 0.0);
    return overlap(box, {point - margin, point + margin});
}

double gap_to(const CourseItem& item, Vec2 point) {
    const Rod* rod = plan_part_if<Rod>(item);
    double gap = HUGE_VAL;
    bool inside = false;
    for (const ItemLine& line : outlines_of(item)) {
        gap = std::min(gap, distance_to_polyline(line.points, point, line.closed));
        inside = inside != (rod == nullptr && line.closed && contains(line.points, point));
    }
    return inside ? 0.0 : std::max(gap - (rod != nullptr ? rod->width / 2.0 : 0.0), 0.0);
}

template <typename Map>
CourseItem with_points_mapped(CourseItem item, const Map& map) {
    std::vector<ItemLine> lines = lines_of(item);
    for (ItemLine& line : lines) {
        std::ranges::transform(line.points, line.points.begin(), map);
    }
    return with_lines(std::move(item), std::move(lines));
}

std::optional<CourseItem> mark_of(const Hole& hole, const ItemId& id) {
    if (id.kind == kind_of<TeeMark>() && id.index == 0) {
        return hole.tee ? std::optional<CourseItem>(TeeMark{*hole.tee}) : std::nullopt;
    }
    if (id.kind == kind_of<TeeMark>() && id.index <= hole.tees.size()) {
        return TeeMark{hole.tees[id.index - 1].spot, hole.tees[id.index - 1].set};
    }
    if (id.kind == kind_of<PinMark>() && id.index < hole.pins.size()) {
        return PinMark{hole.pins[id.index]};
    }
    if (id.kind == kind_of<TurnMark>() && id.index < hole.turns.size()) {
        return TurnMark{hole.turns[id.index]};
    }
    return std::nullopt;
}

}  // namespace

std::vector<ItemId> item_ids(const Course& course) {
    std::vector<ItemId> ids;
    const auto add = [&](std::size_t kind, std::size_t count, std::size_t hole) {
        for (std::size_t index = 0; index < count; ++index) {
            ids.push_back({kind, index, hole});
        }
    };
    for (std::size_t i = 0; i < course.holes.size(); ++i) {
        add(kind_of<TeeMark>(), course.holes[i].tee ? 1 : 0, i);
        for (std::size_t index = 1; index <= course.holes[i].tees.size(); ++index) {
            ids.push_back({kind_of<TeeMark>(), index, i});
        }
        add(kind_of<PinMark>(), course.holes[i].pins.size(), i);
        add(kind_of<TurnMark>(), course.holes[i].turns.size(), i);
    }
    std::ranges::stable_sort(ids, {}, &ItemId::kind);
    const auto add_list = [&]<typename Thing>(const std::vector<Thing>& list) {
        add(kind_of<Thing>(), list.size(), 0);
    };
    std::apply([&](auto... lists) { (add_list(course.*lists), ...); }, item_lists);
    return ids;
}

std::optional<CourseItem> item_of(const Course& course, const ItemId& id) {
    if (id.is_mark()) {
        return id.hole < course.holes.size() ? mark_of(course.holes[id.hole], id) : std::nullopt;
    }
    std::optional<CourseItem> item;
    const auto look_in = [&]<typename Thing>(const std::vector<Thing>& list) {
        if (id.kind == kind_of<Thing>() && id.index < list.size()) {
            item = list[id.index];
        }
    };
    std::apply([&](auto... lists) { (look_in(course.*lists), ...); }, item_lists);
    return item;
}

std::optional<ItemId> item_near(const Course& course, Vec2 point, double reach) {
    std::optional<ItemId> nearest;
    for (const ItemId& id : item_ids(course)) {
        if (nearest && nearest->kind != id.kind) {
            break;
        }
        const std::optional<CourseItem> item = item_of(course, id);
        const double gap =
            item && may_be_near(*item, point, reach) ? gap_to(*item, point) : HUGE_VAL;
        if (gap <= reach) {
            reach = gap;
            nearest = id;
        }
    }
    return nearest;
}

bool is_drawn(const CourseItem& item) {
    return plan_part_if<Vec2>(item) == nullptr;
}

bool is_area(const CourseItem& item) {
    return plan_part_if<Area>(item) != nullptr;
}

std::vector<ItemLine> lines_of(const CourseItem& item) {
    return std::visit([](const auto& thing) { return lines_in(plan_part(thing)); }, item);
}

CourseItem with_lines(CourseItem item, std::vector<ItemLine> lines) {
    std::visit([&](auto& thing) { set_lines(plan_part(thing), lines); }, item);
    return item;
}

std::vector<ItemLine> outlines_of(const CourseItem& item) {
    if (!is_drawn(item)) {
        return footprint_lines(item);
    }
    std::vector<ItemLine> lines = lines_of(item);
    for (ItemLine& line : lines) {
        const double size = line.points.size() > 2 ? length(bounds_of(line.points).size()) : 0.0;
        if (size > 0.0 && is_curved(item)) {
            line.points = spline_through(line.points, line.closed, size / 1000.0);
        }
    }
    return lines;
}

Vec2 middle_of(const CourseItem& item) {
    const std::vector<Vec2> points = lines_of(item)[0].points;
    Vec2 middle{};
    for (const Vec2 point : points) {
        middle += point / static_cast<double>(points.size());
    }
    return middle;
}

CourseItem moved_by(CourseItem item, Vec2 step) {
    return with_points_mapped(std::move(item), [&](Vec2 point) { return point + step; });
}

CourseItem turned_by(CourseItem item, double angle) {
    const auto turn_heading = [angle](auto& thing) {
        if constexpr (requires { thing.heading; }) {
            thing.heading = std::remainder(thing.heading + angle, 2.0 * pi);
        }
    };
    std::visit(turn_heading, item);
    const Vec2 middle = middle_of(item);
    return with_points_mapped(std::move(item),
                              [&](Vec2 point) { return middle + turned(point - middle, angle); });
}

}  // namespace lipout
