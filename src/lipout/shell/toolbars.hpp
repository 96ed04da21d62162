#pragma once

#include <lipout/shell/widgets.hpp>

#include <array>
#include <string>
#include <vector>

namespace lipout {

struct Card {
    std::string title;
    std::vector<Widget> dials;
    std::vector<Widget> buttons;   ///< Side by side, under the dials.
    std::vector<Widget> warnings;  ///< Sentences, under the buttons.
};

/// Lays out what a screen for making things shows round the edge of the window.
class Toolbars {
public:
    explicit Toolbars(Vec2 viewport = {1280.0, 720.0});

    /// Tools with icons, along the bottom.
    void add_dock(std::vector<Widget> tools);

    // Each of these stands under what is already on its `side`, left or right.
    void add_row(std::vector<Widget> buttons, Align side);
    void add_card(Card card, Align side);

    /// The line over the dock, unless the pointer is on a widget with a detail of its own.
    void set_hint(std::string hint) { hint_ = std::move(hint); }

    [[nodiscard]] const Widgets& widgets() const { return widgets_; }
    void draw(Canvas& canvas, Vec2 pointer) const;

private:
    [[nodiscard]] double& next_top(Align side) { return next_tops_[side == Align::left ? 0 : 1]; }

    Vec2 viewport_;
    double scale_;
    std::array<double, 2> next_tops_;
    Widgets widgets_;
    std::string hint_;
};

}  // namespace lipout
