#pragma once

#include <lipout/screens/editor/draft.hpp>
#include <lipout/screens/editor/editor_camera.hpp>
#include <lipout/screens/editor/ruler.hpp>
#include <lipout/screens/editor/selection.hpp>
#include <lipout/screens/editor/toolbox.hpp>
#include <lipout/shell/menu.hpp>
#include <lipout/shell/pen.hpp>

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace lipout {

/// A course under the editor's tools, and the view of it. The toolbars and the overlay read and set
/// its parts.
class CourseEditor {
public:
    explicit CourseEditor(const LoadedCourse& loaded);

    /// With another course, seen from its first hole.
    void restart(const LoadedCourse& loaded);

    /// One tick of the keys and the pointer. While `is_busy`, they change nothing.
    Requests respond(const Input& input, const Widgets& toolbars, bool is_busy);

    /// Drops the drag, the line or the measurement that is under way, and returns whether there was
    /// one.
    bool abandon();

    void edit(std::string label, Course course);

    /// Sets down what the present tool makes: under the pointer, or else in the middle of the view.
    void drop_preset();

    void turn(double angle);
    void duplicate();
    void step_history(bool forwards);
    void take_up(EditorTool tool);
    void go_to_hole(std::size_t index);
    void go_to_baked_hole(const BakedHole& baked);
    void show(Box2 box);

    [[nodiscard]] const Course& course() const { return draft.course(); }
    [[nodiscard]] PlanView view() const;
    [[nodiscard]] PenPlace pen_place() const;

    /// The present hole's index in `BakedCourse::holes`, if it can be played.
    [[nodiscard]] std::optional<int> baked_hole() const;

    /// Along the present hole's line of play, seen from above. None until it has both ends.
    [[nodiscard]] std::optional<double> hole_length() const;

    [[nodiscard]] double grid_spacing() const;  ///< Metres: a round length in the `units`.

    /// Ground is being made shapeable.
    [[nodiscard]] bool is_converting() const { return converting_.is_waiting(); }

    Draft draft;
    std::size_t hole = 0;  ///< Index in `Course::holes`, which is never empty here.
    Toolbox toolbox;
    Selection selection;
    DrawingPen pen;
    Ruler ruler;
    bool snaps = false;
    EditorCamera camera;
    Vec2 viewport{1280.0, 720.0};
    Units units = Units::imperial;
    PlanCursor cursor;

private:
    /// A stroke of the ground's brush that is under way.
    struct Sculpting {
        Course before;
        std::vector<Vec2> points;
    };

    void aim(const Pointer& pointer, const Widgets& toolbars);
    void use_keys(const Input& input);
    Requests use_tool(const Input& input);
    void sculpt(const PointerButton& button);
    void add_drawn(CourseItem item, DrawnLine line, bool keep_tool);
    void add(const CourseItem& item, bool keep_tool);
    [[nodiscard]] MenuPage conversion_page();

    std::optional<Sculpting> sculpting_;
    std::shared_ptr<const BakedCourse> gripped_;  ///< What a drag aims at: it stays as it was.
    Receiver converting_;
};

}  // namespace lipout
