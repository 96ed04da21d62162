#pragma once

#include <lipout/shell/request.hpp>
#include <lipout/shell/widgets.hpp>

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace lipout {

struct MenuPage {
    std::string title;
    std::string text;  ///< A paragraph under the title; may be empty.
    std::vector<Widget> items;
    Align side = Align::centre;  ///< Where the page stands in the window.
    bool has_pictures = false;
    /// Draws in a box over the title, which is then centred with the text. May be null.
    std::function<void(Canvas&, const Box2&)> emblem;
    std::string problem;  ///< Why what was typed will not do; shown under the text.
};

/// Lays out a page as a list that scrolls. It answers to the keyboard, the mouse, a finger or a
/// gamepad alone.
class Menu {
public:
    Requests update(const MenuPage& page, const Input& input);
    void draw(const MenuPage& page, Canvas& canvas, Vec2 viewport) const;

    /// Whether the input leaves the page: Esc, the gamepad's B, or a click beside it.
    [[nodiscard]] bool backs_out(const MenuPage& page, const Input& input) const;

    [[nodiscard]] int selected() const { return focus_.selected; }

    /// With an `index` past the last item, none is lit until the next `update`.
    void select(int index) { focus_.selected = index; }

private:
    struct Touch {
        double start = 0.0;  ///< Pixels down.
        int first_shown = 0;
        bool is_drag = false;
    };

    /// Scrolls by rows of `pitch` pixels, and returns the pointer as a mouse that clicks at a tap.
    Pointer follow_finger(const Pointer& finger, double pitch, int rows, int count);

    Focus focus_;
    std::optional<Touch> touch_;
};

/// Hears each tick before a page does, and keeps the page from hearing those that it answers.
using PageListener = std::function<std::optional<Requests>(const Input&)>;

/// Opens a panel whose page is made afresh each tick, so that it shows present values. The panel
/// closes with its screen, so `page` may refer to the screen.
[[nodiscard]] Request open_menu(std::function<MenuPage()> page, PageListener listener = nullptr);

/// The same for a page that stays as it is.
[[nodiscard]] Request open_page(MenuPage page);

/// A page of keys and what they do. Each row closes it.
[[nodiscard]] Request open_keys(std::string title, std::string text,
                                const std::vector<std::pair<std::string, std::string>>& rows);

/// A box with as much of the end of a line as fits, and a caret. Enter calls `agree`.
[[nodiscard]] Widget field_item(std::string_view line, std::function<Requests()> agree);

/// A page on which a line is typed, under a `prompt`. If `take` throws `Error`, the page stays open
/// and shows it.
[[nodiscard]] Request ask_for_text(std::string title, std::string prompt, std::string text,
                                   std::function<Requests(std::string)> take);

/// The same for a name. It calls `named` with it unless the player backs out.
[[nodiscard]] Request ask_for_name(std::string title, std::string name,
                                   std::function<void(std::string)> named);

/// An item that closes its panel and then makes some requests.
[[nodiscard]] Widget closing_item(std::string label, std::function<Requests()> then = {},
                                  std::string value = "");

/// An item that makes one request, and leaves its panel open.
[[nodiscard]] Widget request_item(std::string label, Request request, std::string detail = "");

/// An item that closes every panel before it makes its requests.
[[nodiscard]] Widget final_item(std::string label, std::function<Requests()> then,
                                std::string value = "");

/// An item that goes round `names`, of which `index` is the present one.
[[nodiscard]] Widget choice_item(std::string label, const std::vector<std::string>& names,
                                 int index, std::function<void(int)> choose,
                                 std::string detail = "");

}  // namespace lipout
