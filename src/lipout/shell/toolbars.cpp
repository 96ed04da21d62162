#include <lipout/shell/toolbars.hpp>

#include <lipout/shell/labels.hpp>
#include <lipout/shell/widget_looks.hpp>

namespace lipout {
namespace {

// In units of layout.
constexpr double bar_margin = 10.0;
constexpr double bar_gap = 6.0;
constexpr Vec2 dock_cell{66.0, 56.0};
constexpr double card_width = 212.0;
constexpr double card_padding = 12.0;
constexpr double card_head = 36.0;
constexpr double card_row = 27.0;

}  // namespace

Toolbars::Toolbars(Vec2 viewport)
    : viewport_(viewport),
      scale_(ui_scale(viewport)),
      next_tops_{bar_margin * scale_, bar_margin * scale_},
      widgets_(viewport) {}

void Toolbars::add_dock(std::vector<Widget> tools) {
    const Vec2 cell = dock_cell * scale_;
    const double rim = 4.0 * scale_;
    const Vec2 size{cell.x * static_cast<double>(tools.size()), cell.y};
    Vec2 corner{(viewport_.x - size.x) / 2.0, viewport_.y - size.y - bar_margin * scale_};
    widgets_.add({}, Look::backing, box_at(corner - rim, size + 2.0 * rim));
    for (Widget& tool : tools) {
        widgets_.add(std::move(tool), Look::tool, box_at(corner, cell));
        corner.x += cell.x;
    }
}

void Toolbars::add_row(std::vector<Widget> buttons, Align side) {
    const double margin = bar_margin * scale_;
    widgets_.add_row(std::move(buttons),
                     {side == Align::left ? margin : viewport_.x - margin, next_top(side)}, side);
    next_top(side) += (button_height + bar_gap) * scale_;
}

void Toolbars::add_card(Card card, Align side) {
    const double left =
        side == Align::left ? bar_margin : viewport_.x / scale_ - bar_margin - card_width;
    const Vec2 corner{left * scale_, next_top(side)};
    const double inner = (card_width - 2.0 * card_padding) * scale_;
    const double row_height = card_row * scale_;
    Vec2 pen = corner + Vec2{card_padding, card_head} * scale_;
    for (Widget& one : card.dials) {
        widgets_.add(std::move(one), Look::dial, box_at(pen, {inner, row_height}));
        pen.y += row_height;
    }
    const double gap = bar_gap * scale_;
    for (std::size_t i = 0; i < card.buttons.size(); ++i) {
        const double pitch = (inner + gap) / static_cast<double>(card.buttons.size());
        const Vec2 start = pen + Vec2{pitch * static_cast<double>(i), gap};
        widgets_.add(std::move(card.buttons[i]), Look::card_button,
                     box_at(start, {pitch - gap, row_height}));
    }
    pen.y += card.buttons.empty() ? 0.0 : row_height + 1.5 * gap;
    for (Widget& warning : card.warnings) {
        const std::size_t lines = wrap_text(warning.label, label_style(scale_), inner).size();
        const double height = static_cast<double>(lines) * warning_line * scale_ + gap;
        widgets_.add(std::move(warning), Look::warning, box_at(pen, {inner, height}));
        pen.y += height;
    }
    widgets_.add({std::move(card.title)}, Look::backing,
                 {corner, {corner.x + card_width * scale_, pen.y + gap}});
    next_top(side) = pen.y + 2.0 * gap;
}

void Toolbars::draw(Canvas& canvas, Vec2 pointer) const {
    widgets_.draw(canvas, pointer);
    std::string hint = hint_;
    // A finger does not hover: the pointer only stays where it last was.
    if (const Widget* under = widgets_.at(pointer);
        under != nullptr && !under->detail.empty() && !LayoutScope::has_finger()) {
        const std::string key = name_of(under->shortcut);
        hint = under->detail + (key.empty() ? "" : " (" + key + ")");
    }
    if (!hint.empty()) {
        const double rise = (bar_margin + dock_cell.y + 25.0) * scale_;
        draw_caption(canvas, {viewport_.x / 2.0, viewport_.y - rise}, hint, body_style(scale_),
                     viewport_.x - 2.0 * bar_margin * scale_);
    }
}

}  // namespace lipout
