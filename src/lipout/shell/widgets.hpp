#pragma once

#include <lipout/shell/icons.hpp>
#include <lipout/shell/input.hpp>
#include <lipout/shell/reply.hpp>
#include <lipout/shell/theme.hpp>

#include <algorithm>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

namespace lipout {

// Every menu, toolbar, button and slider is a `Widget`. A screen lays them out afresh in each tick,
// so that they show present values, and keeps at most a `Focus`:
//     widgets.add_row({button("Save", {letter('S'), true}, "", save)}, corner, Align::left);
//     widgets.respond(input);  widgets.draw(canvas, pointer);

struct Shortcut {
    Key key = Key::none;
    bool with_control = false;
    bool repeats = false;  ///< Acts again while the key is held.
};

enum class Look : std::uint8_t {
    button,
    card_button,
    tool,     ///< An icon over the label.
    warning,  ///< A sentence.
    row,      ///< Of a menu.
    field,    ///< A row that is typed in. A click only selects it.
    dial,     ///< A value between two arrows. The wheel turns it too.
    slider,
    backing,  ///< What others stand on, with the label as its heading.
    unseen,
};

/// A slider's scale, counted in the steps of `Widget::adjust`.
struct SliderTrack {
    double steps = 1.0;
    double zero = 0.0;  ///< Where its bar starts.
    double knob = 0.0;
};

struct Widget {
    std::string label;
    std::function<Requests()> choose;  ///< A click, its shortcut, Enter or the gamepad's A.
    std::string value;
    std::function<Requests(int step)> adjust;  ///< Left is -1 and right 1; choosing is 1 too.
    std::string detail;                        ///< Shown while it is selected or pointed at.
    std::shared_ptr<const Image> picture;      ///< Shown beside a menu in the same way.
    Shortcut shortcut;
    std::optional<Action> action;  ///< That a click stands for, so that the mouse alone can play.
    bool lit = false;              ///< It is the present choice.
    bool enabled = true;
    Icon icon = Icon::arrow;
    std::optional<Color> swatch;  ///< Shown in place of a dial's value, or beside a row's.
    SliderTrack track;
    Look look = Look::button;
    Box2 box;
};

[[nodiscard]] Widget button(std::string label, Shortcut shortcut, std::string detail,
                            std::function<Requests()> choose, bool lit = false,
                            bool enabled = true);
[[nodiscard]] Widget dial(std::string label, std::string value, std::function<Requests(int)> adjust,
                          std::string detail = "");

/// A dial that turns a flag, which must outlive it, on and off.
[[nodiscard]] Widget flag_dial(std::string label, bool& flag, const char* off, const char* on);

/// Which of a list of widgets the keys and the gamepad work on.
struct Focus {
    int selected = 0;
    int first_shown = 0;  ///< Of a list that scrolls.
    bool dragging = false;
};

/// Widgets that have their places, in the order that they are drawn.
class Widgets {
public:
    Widgets() = default;
    explicit Widgets(Vec2 viewport) : scale_(ui_scale(viewport)) {}

    void add(Widget widget, Look look, const Box2& box);

    /// Buttons side by side, each as wide as its text. `anchor` is on the top edge of the row.
    void add_row(std::vector<Widget> buttons, Vec2 anchor, Align align);

    [[nodiscard]] std::vector<Widget>& all() { return widgets_; }
    [[nodiscard]] const Widget* at(Vec2 point) const;

    /// The action of a widget that was clicked in this tick, or else of a key that was pressed.
    [[nodiscard]] std::optional<Action> action_asked(const Input& input) const;

    /// Works the widget that was clicked, turned or struck by its key. None if there is no such.
    [[nodiscard]] std::optional<Requests> respond(const Input& input) const;

    /// The pointer also selects. Enter chooses what is selected, and Left and Right adjust it.
    Requests respond(const Input& input, Focus& focus) const;

    void draw(Canvas& canvas, Vec2 pointer) const;

private:
    double scale_ = 1.0;
    std::vector<Widget> widgets_;
};

/// Buttons that stand on a dark panel, and not over the scene.
void draw_on_panel(Canvas& canvas, Widgets buttons, double scale);

// What the keyboard and the gamepad say to any list. Down and right are 1, and up and left -1.
[[nodiscard]] bool confirms(const Input& input);
[[nodiscard]] bool goes_back(const Input& input);
[[nodiscard]] int steps_down(const Input& input);
[[nodiscard]] int steps_right(const Input& input);

/// Applies a tick's typing and Backspace to a line of UTF-8, and returns whether it changed. Typing
/// replaces the whole of a line that is `selected`.
bool edit_text(std::string& line, const Input& input, bool selected = false,
               std::size_t most_bytes = 200);

/// `index` moved by `step`, going round `count` choices.
[[nodiscard]] constexpr int cycled(int index, int step, int count) {
    return ((index + step) % count + count) % count;
}

/// The same for an enumeration with `count` values.
template <typename Enum>
requires std::is_enum_v<Enum>
[[nodiscard]] constexpr Enum cycled(Enum value, int step, int count) {
    return static_cast<Enum>(cycled(static_cast<int>(value), step, count));
}

/// The one of `choices` that is `step` on from `present`, going round them.
template <typename Choices, typename Value>
[[nodiscard]] Value next_choice(const Choices& choices, const Value& present, int step) {
    const auto place = static_cast<int>(std::ranges::find(choices, present) - choices.begin());
    return choices[cycled(place, step, static_cast<int>(choices.size()))];
}

}  // namespace lipout
