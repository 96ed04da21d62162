#pragma once

#include <lipout/game/mode.hpp>

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace lipout {

struct MenuItem {
    std::string label;
    std::function<Requests()> choose;          ///< Enter, a click or the gamepad's A.
    std::string value;                         ///< Shown on the right.
    std::function<Requests(int step)> adjust;  ///< Left is -1 and right 1; choosing is 1 too.
    std::string detail;                        ///< Shown under the list while it is selected.
    std::shared_ptr<const Image> picture;      ///< Shown beside the list while it is selected.
};

struct MenuPage {
    std::string title;
    std::string text;  ///< A paragraph under the title; may be empty.
    std::vector<MenuItem> items;
    Align side = Align::centre;  ///< Where the page stands in the window.
    bool has_pictures = false;
};

/// Which item of a page is selected. It answers to the keyboard, the mouse or a gamepad alone.
class Menu {
public:
    Requests update(const MenuPage& page, const Input& input);
    void draw(const MenuPage& page, Canvas& canvas, Vec2 viewport) const;

    /// Whether the input leaves the page: Esc, the gamepad's B, or a click beside it.
    [[nodiscard]] bool backs_out(const MenuPage& page, const Input& input) const;

private:
    int selected_ = 0;
    int first_shown_ = 0;
};

[[nodiscard]] bool confirms(const Input& input);
[[nodiscard]] bool goes_back(const Input& input);

/// Opens a panel whose page is made afresh each tick, so that it shows present values. The panel
/// closes with its mode, so `page` may refer to the mode.
[[nodiscard]] Request open_menu(std::function<MenuPage()> page);

/// An item that closes its panel and then makes some requests.
[[nodiscard]] MenuItem closing_item(std::string label, std::function<Requests()> then = {});

/// An item that makes one request, and leaves its panel open.
[[nodiscard]] MenuItem request_item(std::string label, Request request);

/// An item that goes round `names`, of which `index` is the present one.
[[nodiscard]] MenuItem choice_item(std::string label, const std::vector<std::string>& names,
                                   int index, std::function<void(int)> choose,
                                   std::string detail = "");

/// `index` moved by `step`, going round `count` choices.
[[nodiscard]] constexpr int cycled(int index, int step, int count) {
    return ((index + step) % count + count) % count;
}

}  // namespace lipout
