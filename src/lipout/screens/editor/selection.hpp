#pragma once

#include <lipout/course/edits/history.hpp>
#include <lipout/screens/editor/plan_view.hpp>
#include <lipout/shell/input.hpp>

#include <optional>
#include <vector>

namespace lipout {

/// Whether the points of a drawn item can be told apart on the screen, and leave room to take hold
/// of the item itself. If not, it has no handles, and a drag moves it whole.
[[nodiscard]] bool shows_points(const CourseItem& item, const PlanView& view);

/// The item that is picked, and the drags that move and reshape it.
class Selection {
public:
    void pick(std::optional<ItemId> id);

    /// One tick of the pointer. A drag is previewed in `history`, and is a step when it ends.
    void update(const Pointer& pointer, const PlanCursor& cursor, const PlanView& view,
                CourseHistory& history);

    /// Forgets the drag, whose preview the caller reverts.
    void abandon() { drag_.reset(); }

    /// Deletes the point that was touched last, or else the item.
    void erase(CourseHistory& history);

    void draw(Canvas& canvas, const PlanView& view, const Course& course) const;

    [[nodiscard]] const std::optional<ItemId>& id() const { return id_; }
    [[nodiscard]] std::optional<CourseItem> item(const Course& course) const;
    [[nodiscard]] bool has_point() const { return point_.has_value(); }

    /// The drag began on nothing that it could move.
    [[nodiscard]] bool drags_the_view() const { return drag_ && !drag_->item && drag_->has_moved; }

private:
    struct Handle {
        std::size_t line = 0;
        std::size_t index = 0;
        Vec2 position{};
        bool is_new = false;  ///< Halfway to the point at `index`; dragging it adds one.
    };

    struct Drag {
        PlanCursor start;
        std::optional<CourseItem> item;  ///< As it was.
        bool has_moved = false;
    };

    [[nodiscard]] static std::vector<Handle> handles_of(const CourseItem& item,
                                                        const PlanView& view);
    [[nodiscard]] std::optional<Handle> handle_at(Vec2 pixel, const PlanView& view,
                                                  const Course& course) const;
    void begin_drag(const PlanCursor& cursor, const PlanView& view, const Course& course);
    [[nodiscard]] CourseItem dragged(CourseItem item, const PlanCursor& start,
                                     const PlanCursor& cursor) const;

    std::optional<ItemId> id_;
    std::optional<ItemId> pointed_;
    std::optional<Handle> point_;
    std::optional<Drag> drag_;
};

}  // namespace lipout
