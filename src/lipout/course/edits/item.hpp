#pragma once

#include <lipout/course/course.hpp>

#include <optional>
#include <string>
#include <tuple>
#include <variant>
#include <vector>

// Whatever can be picked on a course, seen as lines of points in the plan.

namespace lipout {

struct TeeMark {
    Spot spot;
    std::string
        set;  ///< Empty for the hole's own tee, whose `ItemId::index` is 0. `Hole::tees` follow.

    bool operator==(const TeeMark&) const = default;
};

struct PinMark {
    Spot spot;
    bool operator==(const PinMark&) const = default;
};

/// A bend in a hole's line of play.
struct TurnMark {
    Vec2 position{};
    bool operator==(const TurnMark&) const = default;
};

/// Where several overlap, the earlier kind is picked.
using CourseItem = std::variant<TeeMark, PinMark, TurnMark, SpriteObstacle, Prop, MovingObstacle,
                                Wall, Tree, Track, Deck, Building, Path, PenaltyArea, Region, Wood>;

/// The lists of a course that hold items. The marks are in its holes.
inline constexpr std::tuple item_lists{
    &Course::sprites, &Course::props,   &Course::movers, &Course::walls,
    &Course::trees,   &Course::tracks,  &Course::decks,  &Course::buildings,
    &Course::paths,   &Course::regions, &Course::woods,  &Course::penalty_areas};

template <typename Kind>
[[nodiscard]] std::size_t kind_of() {
    return CourseItem(std::in_place_type<Kind>).index();
}

/// Where an item is in its course. An edit that adds or removes items may make it stale.
struct ItemId {
    std::size_t kind = 0;   ///< Its `CourseItem::index`.
    std::size_t index = 0;  ///< In its list.
    std::size_t hole = 0;   ///< Of a mark.

    [[nodiscard]] bool is_mark() const { return kind <= kind_of<TurnMark>(); }
    bool operator==(const ItemId&) const = default;
};

struct ItemLine {
    std::vector<Vec2> points;
    bool closed = false;

    bool operator==(const ItemLine&) const = default;
};

/// Every item, by kind and then in the order of its list.
[[nodiscard]] std::vector<ItemId> item_ids(const Course& course);

/// None for an id that is stale.
[[nodiscard]] std::optional<CourseItem> item_of(const Course& course, const ItemId& id);

/// The topmost item that lies within `reach` of a point.
[[nodiscard]] std::optional<ItemId> item_near(const Course& course, Vec2 point, double reach);

/// Whether it is drawn by its points, rather than set down at one.
[[nodiscard]] bool is_drawn(const CourseItem& item);

/// Whether it is all that its lines enclose.
[[nodiscard]] bool is_area(const CourseItem& item);

/// The points that shape it: a rod's, the rings of an area, or the one where it stands.
[[nodiscard]] std::vector<ItemLine> lines_of(const CourseItem& item);

/// The inverse of `lines_of`. There must be a line, and a point in it.
[[nodiscard]] CourseItem with_lines(CourseItem item, std::vector<ItemLine> lines);

/// What is seen of it from above: the curves through its points, or its footprint.
[[nodiscard]] std::vector<ItemLine> outlines_of(const CourseItem& item);

/// The middle of its points.
[[nodiscard]] Vec2 middle_of(const CourseItem& item);

[[nodiscard]] CourseItem moved_by(CourseItem item, Vec2 step);

/// About its middle; a positive angle is clockwise from above.
[[nodiscard]] CourseItem turned_by(CourseItem item, double angle);

}  // namespace lipout
