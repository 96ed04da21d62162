#include <lipout/shell/menu.hpp>

#include <lipout/formats/text/encoding.hpp>
#include <lipout/shell/labels.hpp>
#include <lipout/shell/screen.hpp>

#include <algorithm>
#include <cmath>
#include <memory>
#include <span>

namespace lipout {
namespace {

constexpr double menu_margin = 22.0;
constexpr double menu_row_height = 36.0;
constexpr double menu_lowest_row = 30.0;  // Rows get this low if the list then need not scroll.
constexpr double menu_finger_row = 42.0;
constexpr double menu_emblem_height = 170.0;
constexpr double menu_line_height = 21.0;
constexpr double menu_picture_width = 400.0;

struct MenuLayout {
    double scale = 1.0;
    Box2 card;
    Box2 list;
    Box2 picture;
    int rows = 0;  ///< How many items are seen at once.
    double row_height = menu_row_height;
    std::vector<std::string> text;
    std::vector<std::string> problem;
};

MenuLayout lay_out_menu(const MenuPage& page, Vec2 viewport) {
    MenuLayout layout{.scale = ui_scale(viewport)};
    const double scale = layout.scale;
    const bool is_compact = LayoutScope::is_compact();
    const bool is_upright = LayoutScope::is_upright(viewport);
    const double rim = is_compact ? 8.0 : 15.0;
    const double across = viewport.x / scale - 2.0 * (rim + menu_margin);
    const bool is_centred = page.side == Align::centre || is_upright;
    const double list_width = std::min(is_centred ? 470.0 : 310.0, across);
    // A picture stands beside the list, or over it if the page is upright.
    const Vec2 picture =
        Vec2{1.0, 9.0 / 16.0} *
        (!page.has_pictures ? 0.0
         : is_upright       ? list_width
         : is_compact       ? std::min(menu_picture_width, across - list_width - menu_margin)
                            : menu_picture_width);
    const double over = page.has_pictures && is_upright ? picture.y + 10.0 : 0.0;
    const double beside = page.has_pictures && !is_upright ? picture.x + menu_margin : 0.0;
    const double width = list_width + beside + 2 * menu_margin;
    if (!page.text.empty()) {
        layout.text = wrap_text(page.text, body_style(scale), (width - 2 * menu_margin) * scale);
    }
    if (!page.problem.empty()) {
        layout.problem =
            wrap_text(page.problem, body_style(scale), (width - 2 * menu_margin) * scale);
    }
    const bool has_details =
        std::ranges::any_of(page.items, [](const Widget& item) { return !item.detail.empty(); });
    const double text_height =
        static_cast<double>(layout.text.size() + layout.problem.size()) * menu_line_height;
    const double head = (page.title.empty() ? menu_margin : 66.0) +
                        (page.emblem ? menu_emblem_height : 0.0) + over +
                        (text_height == 0.0 ? 0.0 : text_height + 10.0);
    const double foot = menu_margin + (has_details ? 2.0 * menu_line_height : 0.0);
    const double room = viewport.y / scale - 2.0 * rim - head - foot;
    const int count = static_cast<int>(page.items.size());
    if (is_compact) {
        layout.rows = std::min(count, std::max(static_cast<int>(room / menu_finger_row), 1));
        layout.row_height = menu_finger_row;
    } else if (count > 0 && count * menu_lowest_row <= room) {
        layout.rows = count;
        layout.row_height = std::min(room / count, menu_row_height);
    } else {
        layout.rows = std::min(count, std::max(static_cast<int>(room / menu_row_height), 1));
    }
    const double body = std::max(layout.rows * layout.row_height, is_upright ? 0.0 : picture.y);

    const Vec2 size = Vec2{width, head + body + foot} * scale;
    const Vec2 centre =
        is_centred ? viewport / 2.0 : Vec2{48.0 * scale + size.x / 2.0, viewport.y / 2.0};
    layout.card = box_around(centre, size);
    layout.list =
        box_at(layout.card.low + Vec2{menu_margin, head} * scale, Vec2{list_width, body} * scale);
    layout.picture =
        box_at(layout.list.low + Vec2{is_upright ? 0.0 : list_width + menu_margin, -over} * scale,
               picture * scale);
    return layout;
}

Widgets rows_shown(const MenuPage& page, const MenuLayout& layout, const Focus& focus,
                   Vec2 viewport) {
    const Vec2 size{layout.list.size().x, layout.row_height * layout.scale};
    const auto items =
        std::span(page.items).subspan(std::min<std::size_t>(focus.first_shown, page.items.size()));
    Widgets rows(viewport);
    for (int place = 0; place < std::min<std::ptrdiff_t>(layout.rows, std::ssize(items)); ++place) {
        rows.add(items[place], items[place].look == Look::field ? Look::field : Look::row,
                 box_at(layout.list.low + Vec2{0.0, place * size.y}, size));
        rows.all().back().lit = focus.first_shown + place == focus.selected;
    }
    return rows;
}

class MenuPanel : public Panel {
public:
    MenuPanel(std::function<MenuPage()> page, PageListener listener)
        : page_(std::move(page)), listener_(std::move(listener)) {}

    Requests update(const Input& input) override {
        if (std::optional<Requests> answer = listener_ ? listener_(input) : std::nullopt) {
            return std::move(*answer);
        }
        const MenuPage page = page_();
        return menu_.backs_out(page, input) ? Requests{ClosePanel{}} : menu_.update(page, input);
    }

    void draw(Canvas& canvas, Vec2 viewport) const override {
        menu_.draw(page_(), canvas, viewport);
    }

    [[nodiscard]] std::string title() const override { return page_().title; }
    [[nodiscard]] bool can_be_compact() const override { return true; }
    [[nodiscard]] bool takes_text() const override {
        return std::ranges::count(page_().items, Look::field, &Widget::look) > 0;
    }

private:
    std::function<MenuPage()> page_;
    PageListener listener_;
    Menu menu_;
};

}  // namespace

bool Menu::backs_out(const MenuPage& page, const Input& input) const {
    return goes_back(input) ||
           (input.pointer.left.pressed &&
            !lay_out_menu(page, input.viewport).card.contains(input.pointer.position));
}

Requests Menu::update(const MenuPage& page, const Input& input) {
    const int count = static_cast<int>(page.items.size());
    if (count == 0) {
        return {};
    }
    const MenuLayout layout = lay_out_menu(page, input.viewport);
    const int pages = input.repeated(Key::page_down) - input.repeated(Key::page_up);
    const int ends = input.pressed(Key::end) - input.pressed(Key::home);
    int& selected = focus_.selected;
    selected = std::clamp(selected + ends * count + pages * layout.rows - input.pointer.notches, 0,
                          count - 1);
    selected = cycled(selected, steps_down(input), count);
    focus_.first_shown = std::clamp(focus_.first_shown, selected - layout.rows + 1, selected);
    focus_.first_shown = std::clamp(focus_.first_shown, 0, count - layout.rows);
    Input heard = input;
    if (input.pointer.is_finger) {
        heard.pointer =
            follow_finger(input.pointer, layout.row_height * layout.scale, layout.rows, count);
    }
    return rows_shown(page, layout, focus_, input.viewport).respond(heard, focus_);
}

Pointer Menu::follow_finger(const Pointer& finger, double pitch, int rows, int count) {
    if (finger.left.pressed) {
        touch_ = Touch{finger.position.y, focus_.first_shown};
        return {.position = finger.position, .motion = Vec2{1.0}};  // It selects, as pointing does.
    }
    if (!touch_) {
        return {};
    }
    const double dragged = (finger.position.y - touch_->start) / pitch;
    touch_->is_drag = touch_->is_drag || std::abs(dragged) > 0.3;
    if (touch_->is_drag) {
        const int first = std::clamp(touch_->first_shown - static_cast<int>(std::round(dragged)), 0,
                                     count - rows);
        focus_ = {std::clamp(focus_.selected, first, first + rows - 1), first};
    }
    const bool is_tap = finger.left.released && !touch_->is_drag;
    touch_ = finger.left.down ? touch_ : std::nullopt;
    return {.position = finger.position, .left = {.pressed = is_tap}};
}

void Menu::draw(const MenuPage& page, Canvas& canvas, Vec2 viewport) const {
    const MenuLayout layout = lay_out_menu(page, viewport);
    const double scale = layout.scale;
    const double width = layout.card.size().x - 2.0 * menu_margin * scale;
    canvas.fill_box(layout.card, theme::panel, 16.0 * scale);
    Vec2 pen = layout.card.low + Vec2{menu_margin, 36.0} * scale;
    const Align align = page.emblem ? Align::centre : Align::left;
    if (page.emblem) {
        page.emblem(canvas, box_at(layout.card.low + menu_margin * scale,
                                   {width, (menu_emblem_height - 16.0) * scale}));
        pen += Vec2{width / 2.0, menu_emblem_height * scale};
    }
    const TextStyle heading = heading_style(scale, 26.0, align);
    canvas.text(pen, shorten_text(page.title, heading, width), heading);
    pen.y += 14.0 * scale;
    for (const std::string& line : layout.text) {
        pen.y += menu_line_height * scale;
        canvas.text(pen, line, {.size = 15.0 * scale, .color = theme::muted, .align = align});
    }
    for (const std::string& line : layout.problem) {
        pen.y += menu_line_height * scale;
        canvas.text(pen, line, {.size = 15.0 * scale, .color = theme::problem, .align = align});
    }

    const int count = static_cast<int>(page.items.size());
    rows_shown(page, layout, focus_, viewport).draw(canvas, Vec2{-1.0});
    if (count > layout.rows) {
        const double per_item = layout.list.size().y / count;
        const Vec2 top{layout.list.high.x + 8.0 * scale,
                       layout.list.low.y + focus_.first_shown * per_item};
        canvas.fill_box(box_at(top, {4.0 * scale, std::max(layout.rows * per_item, 8.0 * scale)}),
                        theme::muted, 2.0 * scale);
    }
    if (focus_.selected >= count) {
        return;
    }
    const Widget& item = page.items[focus_.selected];
    if (item.picture) {
        canvas.picture(layout.picture, item.picture);
    }
    pen = {layout.list.low.x, layout.list.high.y};
    std::vector<std::string> detail = wrap_text(item.detail, label_style(scale), width);
    detail.resize(2);
    for (const std::string& line : detail) {
        pen.y += menu_line_height * scale;
        canvas.text(pen, line, label_style(scale));
    }
}

Request open_menu(std::function<MenuPage()> page, PageListener listener) {
    return OpenPanel{std::make_shared<MenuPanel>(std::move(page), std::move(listener))};
}

Request open_page(MenuPage page) {
    return open_menu([page = std::move(page)] { return page; });
}

Request open_keys(std::string title, std::string text,
                  const std::vector<std::pair<std::string, std::string>>& rows) {
    MenuPage page{std::move(title), std::move(text)};
    for (const auto& [what, keys] : rows) {
        page.items.push_back(closing_item(what, nullptr, keys));
    }
    return open_page(std::move(page));
}

Widget field_item(std::string_view line, std::function<Requests()> agree) {
    const double room = LayoutScope::is_compact() ? 270.0 : 410.0;
    constexpr std::size_t most_bytes = 200;  // More than can fit, so that measuring is quick.
    const TextStyle style{.size = 17.0};
    std::string_view end = line;
    while (end.size() > most_bytes || text_width(end, style) > room) {
        take_character(end);
    }
    return {.label = fmt::format("{}{}|", end.size() < line.size() ? "…" : "", end),
            .choose = std::move(agree),
            .look = Look::field};
}

Request ask_for_text(std::string title, std::string prompt, std::string text,
                     std::function<Requests(std::string)> take) {
    const auto line = std::make_shared<std::string>(std::move(text));
    const auto problem = std::make_shared<std::string>();
    const auto agree = [line, problem, take = std::move(take)] {
        try {
            return Requests{ClosePanel{}} + take(*line);
        } catch (const Error& error) {
            *problem = error.what();
            return Requests{};
        }
    };
    const auto page = [title = std::move(title), prompt = std::move(prompt), line, problem, agree] {
        return MenuPage{.title = title,
                        .text = prompt,
                        .items = {field_item(*line, agree), {"OK", agree}, closing_item("Cancel")},
                        .problem = *problem};
    };
    return open_menu(page, [line, is_untouched = true](const Input& input) mutable {
        is_untouched = !edit_text(*line, input, is_untouched) && is_untouched;
        return input.pressed(Key::space) ? std::optional(Requests{}) : std::nullopt;
    });
}

Request ask_for_name(std::string title, std::string name, std::function<void(std::string)> named) {
    return ask_for_text(std::move(title), "Type a name.", std::move(name),
                        quietly(std::move(named)));
}

Widget closing_item(std::string label, std::function<Requests()> then, std::string value) {
    const auto choose = [then = std::move(then)] {
        return Requests{ClosePanel{}} + (then ? then() : Requests{});
    };
    return {std::move(label), choose, std::move(value)};
}

Widget final_item(std::string label, std::function<Requests()> then, std::string value) {
    const auto choose = [then = std::move(then)] {
        return Requests{ClosePanel{.all = true}} + then();
    };
    return {std::move(label), choose, std::move(value)};
}

Widget request_item(std::string label, Request request, std::string detail) {
    return button(std::move(label), {}, std::move(detail),
                  [request = std::move(request)] { return Requests{request}; });
}

Widget choice_item(std::string label, const std::vector<std::string>& names, int index,
                   std::function<void(int)> choose, std::string detail) {
    const auto turn = [index, count = static_cast<int>(names.size()), choose = std::move(choose)](
                          int step) { choose(cycled(index, step, count)); };
    return dial(std::move(label), names[index], quietly(turn), std::move(detail));
}

}  // namespace lipout
