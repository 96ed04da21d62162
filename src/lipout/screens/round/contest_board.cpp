#include <lipout/screens/round/contest_board.hpp>

#include <lipout/shell/labels.hpp>

#include <algorithm>
#include <cstddef>

namespace lipout {
namespace {

/// Its text grows with the height of `box`.
void draw_board_line(Canvas& canvas, const Box2& box, const BoardLine& line) {
    const double scale = box.size().y / 22.0;
    TextStyle style{.size = 14.0 * scale,
                    .color = line.kind == BoardLine::Kind::own       ? theme::accent
                             : line.kind == BoardLine::Kind::heading ? theme::text
                                                                     : theme::muted,
                    .weight = line.kind == BoardLine::Kind::plain ? Weight::regular : Weight::bold};
    Vec2 pen{box.low.x + 12.0 * scale, box.centre().y};
    if (line.disc) {
        canvas.fill_disc(pen + Vec2{6.0 * scale, 0.0}, 6.0 * scale, *line.disc);
        pen.x += 20.0 * scale;
    } else if (!line.place.empty()) {
        canvas.text(pen, line.place, style);
        pen.x += 34.0 * scale;
    }
    const double right = box.high.x - 12.0 * scale;
    const double taken = line.figure.empty() ? 0.0 : text_width(line.figure, style) + 6.0 * scale;
    canvas.text(pen, shorten_text(line.text, style, right - taken - pen.x), style);
    style.align = Align::right;
    canvas.text({right, pen.y}, line.figure, style);
}

}  // namespace

void draw_board(Canvas& canvas, const HudLayout& layout, const Board& board) {
    if (layout.room) {
        const std::vector<Box2>& boxes = layout.room->standings;
        for (std::size_t index = 0; index < std::min(boxes.size(), board.lines.size()); ++index) {
            if (!boxes[index].empty()) {
                draw_strip(canvas, boxes[index], layout.scale);
                draw_board_line(canvas, boxes[index], board.lines[index]);
            }
        }
        return;
    }
    draw_strip(canvas, layout.board, layout.scale);
    const double margin = 4.0 * layout.scale;
    const Vec2 size{layout.board.size().x, (layout.board.size().y - 2.0 * margin) /
                                               static_cast<double>(board.lines.size())};
    Vec2 corner = layout.board.low + Vec2{0.0, margin};
    for (const BoardLine& line : board.lines) {
        draw_board_line(canvas, box_at(corner, size), line);
        corner.y += size.y;
    }
}

}  // namespace lipout
