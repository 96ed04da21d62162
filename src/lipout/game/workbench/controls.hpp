#pragma once

#include <lipout/game/request.hpp>
#include <lipout/game/ui/widgets.hpp>
#include <lipout/game/workbench/icons.hpp>

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace lipout {

struct Shortcut {
    Key key = Key::none;
    bool with_control = false;
    bool repeats = false;  ///< Acts again while the key is held.
};

struct Control {
    std::string label;
    Shortcut shortcut;
    std::string hint;  ///< Shown while the pointer is on it.
    std::function<Requests()> run;
    bool lit = false;
    bool enabled = true;
    Icon icon = Icon::arrow;  ///< Seen in the dock only.
};

/// A value between two arrows. The wheel turns it too.
struct Dial {
    std::string label;
    std::string value;
    std::function<Requests(int step)> adjust;  ///< By -1 or 1.
    std::optional<Color> swatch;               ///< Shown in place of the value.
};

struct Card {
    std::string title;
    std::vector<Dial> dials;
    std::vector<Control> buttons;   ///< Side by side, under the dials.
    std::vector<Control> warnings;  ///< Sentences, under the buttons.
};

/// All that a workbench shows round the edge of the window. A mode builds it afresh in each tick,
/// so that it shows present values.
class Controls {
public:
    explicit Controls(Vec2 viewport = {1280.0, 720.0});

    /// Tools with icons, along the bottom.
    void add_dock(std::vector<Control> tools);

    // Each of these stands under what is already on its `side`, left or right.
    void add_row(std::vector<Control> controls, Align side);
    void add_card(Card card, Align side);

    /// The line over the dock, unless the pointer is on a control with a hint of its own.
    void set_hint(std::string hint) { hint_ = std::move(hint); }

    [[nodiscard]] bool covers(Vec2 point) const;

    /// Runs the control that was clicked or whose key was pressed. None if there is no such.
    [[nodiscard]] std::optional<Requests> respond(const Input& input) const;

    void draw(Canvas& canvas, Vec2 pointer) const;

private:
    enum class Look : std::uint8_t { tool, button, card_button, warning };

    struct PlacedControl {
        Control control;
        Look look = Look::button;
        Box2 box;
    };

    struct PlacedDial {
        Dial dial;
        Box2 row;
        Box2 arrows;  ///< With the value between them.
    };

    struct Backing {
        Box2 box;
        std::string title;
    };

    [[nodiscard]] double& next_top(Align side) { return next_tops_[side == Align::left ? 0 : 1]; }
    void draw_control(Canvas& canvas, const PlacedControl& placed, Vec2 pointer) const;
    void draw_dial(Canvas& canvas, const PlacedDial& placed, Vec2 pointer) const;

    Vec2 viewport_;
    double scale_;
    std::array<double, 2> next_tops_;
    std::vector<Backing> backings_;
    std::vector<PlacedControl> controls_;
    std::vector<PlacedDial> dials_;
    std::string hint_;
};

/// For a `Control::run` or a `Dial::adjust` that asks for nothing.
template <typename Work>
[[nodiscard]] auto quietly(Work work) {
    return [work](auto... arguments) {
        work(arguments...);
        return Requests{};
    };
}

/// A dial that turns a flag, which must outlive it, on and off.
[[nodiscard]] Dial flag_dial(std::string label, bool& flag, const char* off, const char* on);

}  // namespace lipout
