#include <lipout/course/edits/edits.hpp>

#include <lipout/core/error.hpp>
#include <lipout/course/tees.hpp>
#include <lipout/shapes/polygon.hpp>
#include <lipout/text/strings.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <tuple>
#include <utility>
#include <variant>
#include <vector>

namespace lipout {
namespace {

template <typename Thing>
std::vector<Thing>& list_in(Course& course) {
    return course.*std::get<std::vector<Thing> Course::*>(item_lists);
}

template <typename Value>
auto position_in(std::vector<Value>& list, std::size_t index) {
    return list.begin() + static_cast<std::ptrdiff_t>(index);
}

/// The ground grows in steps, so that a drag does not move its border in every frame.
void make_room_for(Course& course, const CourseItem& item) {
    const double step = course.kind == CourseKind::minigolf ? 4.0 : 32.0;
    const Box2 needed = bounds_of(lines_of(item)[0].points);
    Box2 extent = course.ground.extent;
    if (course.terrain || needed.empty() ||
        (extent.contains(needed.low) && extent.contains(needed.high))) {
        return;
    }
    extent.add(step * floor(needed.low / step - 0.5));
    extent.add(step * ceil(needed.high / step + 0.5));
    if (extent.size().x <= widest_ground && extent.size().y <= widest_ground) {
        course.ground.extent = extent;
    }
}

bool is_carpet_of(const Region& region, const Wall& wall) {
    return wall.rod.closed && region.area.outer == wall.rod.points;
}

bool lies_on(const Course& course, SurfaceId surface, Vec2 point) {
    return std::ranges::any_of(course.regions, [&](const Region& region) {
        return region.surface == surface && contains(region.area.outer, point);
    });
}

// Each `insert_item` returns the index that the item gets.

template <typename Thing>
std::size_t insert_item(Course& course, const Thing& thing, std::size_t /*hole*/) {
    list_in<Thing>(course).push_back(thing);
    return list_in<Thing>(course).size() - 1;
}

std::size_t insert_item(Course& course, const Region& region, std::size_t /*hole*/) {
    const std::vector<Vec2>& ring = region.area.outer;
    const double size = std::abs(signed_area(ring));
    const auto hidden = std::ranges::find_if(course.regions, [&](const Region& other) {
        return std::abs(signed_area(other.area.outer)) < size &&
               std::ranges::any_of(other.area.outer, [&](Vec2 at) { return contains(ring, at); });
    });
    const std::size_t index = hidden - course.regions.begin();
    course.regions.insert(hidden, region);
    return index;
}

std::size_t insert_item(Course& course, const TeeMark& tee, std::size_t hole) {
    if (tee.set.empty()) {
        course.holes[hole].tee = tee.spot;
        return 0;
    }
    std::vector<HoleTee>& tees = course.holes[hole].tees;
    std::erase_if(tees,
                  [&tee](const HoleTee& old) { return equal_ignoring_case(old.set, tee.set); });
    tees.push_back({tee.set, tee.spot});
    return tees.size();
}

std::size_t insert_item(Course& course, const PinMark& pin, std::size_t hole) {
    course.holes[hole].pins.push_back(pin.spot);
    return course.holes[hole].pins.size() - 1;
}

std::size_t insert_item(Course& course, const TurnMark& turn, std::size_t hole) {
    Hole& bent = course.holes[hole];
    const std::size_t index = bent.has_both_ends()
                                  ? nearest_on_polyline(plan_of_play(bent), turn.position).segment
                                  : bent.turns.size();
    bent.turns.insert(position_in(bent.turns, index), turn.position);
    return index;
}

template <typename Thing>
void replace_item(Course& course, const ItemId& id, const Thing& thing) {
    list_in<Thing>(course)[id.index] = thing;
}

void replace_item(Course& course, const ItemId& id, const Wall& wall) {
    for (Region& region : course.regions) {
        if (is_carpet_of(region, course.walls[id.index]) && wall.rod.points.size() > 2) {
            region.area.outer = wall.rod.points;
            region.area.smooth = wall.smooth;
        }
    }
    course.walls[id.index] = wall;
}

void replace_item(Course& course, const ItemId& id, const Region& region) {
    for (Wall& wall : course.walls) {
        if (is_carpet_of(course.regions[id.index], wall)) {
            wall.rod.points = region.area.outer;
            wall.smooth = region.area.smooth;
        }
    }
    course.regions[id.index] = region;
}

void replace_item(Course& course, const ItemId& id, const TeeMark& tee) {
    if (id.index == 0) {
        course.holes[id.hole].tee = tee.spot;
    } else {
        course.holes[id.hole].tees[id.index - 1].spot = tee.spot;
    }
}

void replace_item(Course& course, const ItemId& id, const PinMark& pin) {
    course.holes[id.hole].pins[id.index] = pin.spot;
}

void replace_item(Course& course, const ItemId& id, const TurnMark& turn) {
    course.holes[id.hole].turns[id.index] = turn.position;
}

/// The region that belongs under an item which is about to be added.
std::optional<Region> floor_for(const Course& course, const CourseItem& item, const Hole& hole) {
    const Vec2 at = lines_of(item)[0].points[0];
    if (course.kind == CourseKind::minigolf) {
        const auto* wall = std::get_if<Wall>(&item);
        if (wall != nullptr && wall->rod.closed && !lies_on(course, SurfaceId::carpet, at)) {
            return Region{SurfaceId::carpet, {.outer = wall->rod.points, .smooth = wall->smooth}};
        }
    } else if (const auto* tee = std::get_if<TeeMark>(&item)) {
        const bool is_first = tee->set.empty()
                                  ? !hole.tee
                                  : std::ranges::count(hole.tees, tee->set, &HoleTee::set) == 0;
        if (is_first && !lies_on(course, SurfaceId::tee, at)) {
            return Region{SurfaceId::tee, {regular_polygon(at, 6.0, 6)}};
        }
    } else if (std::holds_alternative<PinMark>(item)) {
        if (hole.pins.empty() && !lies_on(course, SurfaceId::green, at)) {
            return Region{SurfaceId::green, {regular_polygon(at, 14.0, 7)}};
        }
    }
    return std::nullopt;
}

}  // namespace

Course blank_course(CourseKind kind) {
    const bool is_mini = kind == CourseKind::minigolf;
    const Vec2 half = is_mini ? Vec2{16.0, 16.0} : Vec2{288.0, 192.0};
    return {.name = "My course",
            .kind = kind,
            .ground = {.extent = {-half, half}, .undulation = {is_mini ? 0.0 : 1.0}},
            .holes = {{.par = is_mini ? 2 : 4}}};
}

Addition with_added(Course course, const CourseItem& item, std::size_t hole) {
    ItemId id{.kind = item.index()};
    id.index =
        std::visit([&](const auto& thing) { return insert_item(course, thing, hole); }, item);
    id.hole = id.is_mark() ? hole : 0;
    make_room_for(course, item);
    return {std::move(course), id};
}

Addition with_furnished(Course course, const CourseItem& item, std::size_t hole) {
    const bool was_whole = course.holes[hole].has_both_ends();
    const std::optional<Region> floor = floor_for(course, item, course.holes[hole]);
    if (floor && !course.terrain) {
        course = with_added(std::move(course), *floor, hole).course;
    }
    Addition added = with_added(std::move(course), item, hole);
    Hole& changed = added.course.holes[hole];
    if (added.course.kind == CourseKind::golf && !was_whole && changed.has_both_ends()) {
        changed.par = par_for_length(polyline_length(plan_of_play(changed)));
    }
    return added;
}

Course with_item(Course course, const ItemId& id, const CourseItem& item) {
    LIPOUT_ASSERT(id.kind == item.index());
    std::visit([&](const auto& thing) { replace_item(course, id, thing); }, item);
    make_room_for(course, item);
    return course;
}

Course without_item(Course course, const ItemId& id) {
    if (id.kind == kind_of<TeeMark>() && id.index > 0) {
        course.holes[id.hole].tees.erase(position_in(course.holes[id.hole].tees, id.index - 1));
    } else if (id.kind == kind_of<TeeMark>()) {
        course.holes[id.hole].tee.reset();
    } else if (id.kind == kind_of<PinMark>()) {
        course.holes[id.hole].pins.erase(position_in(course.holes[id.hole].pins, id.index));
    } else if (id.kind == kind_of<TurnMark>()) {
        course.holes[id.hole].turns.erase(position_in(course.holes[id.hole].turns, id.index));
    } else if (id.kind == kind_of<Wall>()) {
        std::erase_if(course.regions, [&](const Region& region) {
            return is_carpet_of(region, course.walls[id.index]);
        });
    }
    const auto erase_from = [&]<typename Thing>(std::vector<Thing>& list) {
        if (id.kind == kind_of<Thing>()) {
            list.erase(position_in(list, id.index));
        }
    };
    std::apply([&](auto... lists) { (erase_from(course.*lists), ...); }, item_lists);
    return course;
}

Course with_new_hole(Course course, std::size_t index) {
    constexpr int highest_number = 9999;  // Of a course file.
    const int highest =
        course.holes.empty() ? 0 : std::ranges::max(course.holes, {}, &Hole::number).number;
    Hole& hole = course.holes.emplace_back(blank_course(course.kind).holes.front());
    hole.number = std::min(highest + 1, highest_number);
    for (std::size_t place = course.holes.size() - 1; place > index; --place) {
        course = with_holes_swapped(std::move(course), place, place - 1);
    }
    return course;
}

Course without_hole(Course course, std::size_t index) {
    for (; index + 1 < course.holes.size(); ++index) {
        course = with_holes_swapped(std::move(course), index, index + 1);
    }
    course.holes.pop_back();
    return course;
}

Course with_holes_swapped(Course course, std::size_t first, std::size_t second) {
    std::swap(course.holes[first], course.holes[second]);
    std::swap(course.holes[first].number, course.holes[second].number);
    return course;
}

Course with_tee_set(Course course, std::size_t index, TeeSet set) {
    course.tee_sets = tee_sets_of(course);
    set.name = trim(set.name);
    for (std::size_t other = 0; other < course.tee_sets.size(); ++other) {
        if (set.name.empty() ||
            (other != index && equal_ignoring_case(course.tee_sets[other].name, set.name))) {
            fail("Tees", "each set needs a name of its own");
        }
    }
    if (index == course.tee_sets.size()) {
        course.tee_sets.push_back(set);
    }
    for (Hole& hole : course.holes) {
        for (HoleTee& tee : hole.tees) {
            tee.set =
                equal_ignoring_case(tee.set, course.tee_sets[index].name) ? set.name : tee.set;
        }
    }
    course.tee_sets[index] = std::move(set);
    return course;
}

Course without_tee_set(Course course, std::size_t index) {
    course.tee_sets = tee_sets_of(course);
    for (Hole& hole : course.holes) {
        std::erase_if(hole.tees, [&](const HoleTee& tee) {
            return equal_ignoring_case(tee.set, course.tee_sets[index].name);
        });
    }
    course.tee_sets.erase(position_in(course.tee_sets, index));
    return course;
}

}  // namespace lipout
