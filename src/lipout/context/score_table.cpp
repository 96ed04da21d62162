#include <lipout/context/score_table.hpp>

#include <lipout/shell/labels.hpp>
#include <lipout/shell/screen.hpp>
#include <lipout/shell/widgets.hpp>

#include <algorithm>
#include <memory>
#include <utility>

namespace lipout {
namespace {

// In layout units.
constexpr double score_margin = 22.0;
constexpr double score_head = 100.0;
constexpr double score_divider = 16.0;

/// Of each column's right edge from the last one's, and then of the first one's left edge.
std::vector<double> figure_offsets(const ScoreTable& table, double scale) {
    std::vector<double> offsets{0.0};
    for (std::size_t column = table.headings.size(); column-- > 0;) {
        double width = text_width(table.headings[column], label_style(scale));
        for (const ScoreRow& row : table.rows) {
            width = std::max(width, text_width(row.figures[column], heading_style(scale, 14.0)));
        }
        offsets.push_back(offsets.back() + std::max(width + 14.0 * scale, 46.0 * scale));
    }
    return offsets;
}

void draw_score_row(Canvas& canvas, const Box2& box, const ScoreRow& row,
                    const std::vector<double>& offsets, TextStyle style, double scale) {
    const double y = box.centre().y;
    const double left = box.low.x + (row.place.empty() ? 8.0 : 52.0) * scale;
    const double right = box.high.x - 8.0 * scale;
    canvas.text({box.low.x + 8.0 * scale, y}, row.place, style);
    canvas.text({left, y}, shorten_text(row.name, style, right - offsets.back() - left), style);
    style.align = Align::right;
    for (std::size_t column = 0; column < row.figures.size(); ++column) {
        const std::size_t from_right = row.figures.size() - 1 - column;
        style.weight = from_right == 0 ? Weight::bold : style.weight;
        canvas.text({right - offsets[from_right], y}, row.figures[column], style);
    }
}

void draw_divider(Canvas& canvas, const Box2& box, const std::string& name, double scale) {
    const TextStyle style{11.0 * scale, theme::accent, Align::centre, Weight::bold};
    const Vec2 line{(box.size().x - text_width(name, style)) / 2.0 - 8.0 * scale, scale};
    canvas.text(box.centre(), name, style);
    for (const double left : {box.low.x, box.high.x - line.x}) {
        canvas.fill_box(box_at({left, box.centre().y}, line), faded(theme::accent, 0.6));
    }
}

class ScoreTablePanel : public Panel {
public:
    explicit ScoreTablePanel(ScoreTable table) : table_(std::move(table)) {}

    Requests update(const Input& input) override {
        return goes_back(input) || confirms(input) || input.pointer.left.pressed
                   ? Requests{ClosePanel{}}
                   : Requests{};
    }

    void draw(Canvas& canvas, Vec2 viewport) const override {
        const double scale = ui_scale(viewport);
        draw_score_table(canvas, {Vec2{12.0 * scale}, viewport - 12.0 * scale}, table_, scale);
    }

    [[nodiscard]] std::string title() const override { return table_.title; }
    [[nodiscard]] bool can_be_compact() const override { return true; }

private:
    ScoreTable table_;
};

}  // namespace

void draw_score_table(Canvas& canvas, const Box2& room, const ScoreTable& table, double scale) {
    const auto rows = static_cast<double>(table.rows.size());
    const auto dividers = static_cast<double>(std::ranges::count_if(
        table.rows, [](const ScoreRow& row) { return !row.divider.empty(); }));
    const double fixed = (score_head + dividers * score_divider + 14.0) * scale;
    const double pitch = std::min((room.size().y - fixed) / std::max(rows, 1.0), 26.0 * scale);
    const Box2 sheet =
        box_around(room.centre(), {std::min(room.size().x, 580.0 * scale), fixed + rows * pitch});
    const double width = sheet.size().x - 2.0 * score_margin * scale;
    canvas.fill_box(sheet, theme::panel, 16.0 * scale);
    Vec2 pen = sheet.low + Vec2{score_margin, 32.0} * scale;
    const TextStyle heading = heading_style(scale, 22.0);
    canvas.text(pen, shorten_text(table.title, heading, width), heading);
    canvas.text(pen + Vec2{0.0, 26.0 * scale}, shorten_text(table.line, label_style(scale), width),
                label_style(scale));

    const std::vector<double> offsets = figure_offsets(table, scale);
    pen.y = sheet.low.y + score_head * scale;
    draw_score_row(canvas, box_at(pen - Vec2{0.0, 24.0 * scale}, {width, 24.0 * scale}),
                   {.figures = table.headings}, offsets, label_style(scale), scale);
    bool is_striped = true;
    for (const ScoreRow& row : table.rows) {
        if (!row.divider.empty()) {
            draw_divider(canvas, box_at(pen, {width, score_divider * scale}), row.divider, scale);
            pen.y += score_divider * scale;
        }
        const Box2 box = box_at(pen, {width, pitch});
        if (row.is_own || is_striped) {
            canvas.fill_box(box, row.is_own ? theme::accent : faded(theme::text, 0.04),
                            4.0 * scale);
        }
        draw_score_row(canvas, box, row, offsets,
                       {14.0 * scale, row.is_own ? theme::on_accent : theme::text, Align::left,
                        row.is_own ? Weight::bold : Weight::regular},
                       scale);
        is_striped = !is_striped;
        pen.y += pitch;
    }
}

void draw_table_beside_menu(Canvas& canvas, Vec2 viewport, const ScoreTable& table) {
    const double scale = ui_scale(viewport);
    draw_score_table(canvas, {Vec2{418.0, 12.0} * scale, viewport - Vec2{32.0, 12.0} * scale},
                     table, scale);
}

Request open_score_table(ScoreTable table) {
    return OpenPanel{std::make_shared<ScoreTablePanel>(std::move(table))};
}

}  // namespace lipout
