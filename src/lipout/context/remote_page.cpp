#include <lipout/context/remote_page.hpp>

#include <lipout/shell/labels.hpp>
#include <lipout/shell/menu.hpp>

#include <fmt/format.h>

#include <cmath>
#include <cstdint>
#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace lipout {
namespace {

/// In whole pixels, with the four clear modules round it that a scanner needs.
void draw_qr_code(Canvas& canvas, const Box2& box, const Grid<std::uint8_t>& code) {
    const int count = code.columns();
    const double module = std::floor(box.size().x / (count + 8));
    const Vec2 corner = floor(box.centre() - module * count / 2.0);
    canvas.fill_box(box, rgb(0xffffff));
    std::vector<CanvasVertex> vertices;
    for (int row = 0; row < count; ++row) {
        for (int column = 0; column < count; ++column) {
            for (const Vec2 offset : {Vec2{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}}) {
                if (code(column, row) != 0) {
                    vertices.push_back({.position = corner + (Vec2(column, row) + offset) * module,
                                        .color = rgb(0x000000)});
                }
            }
        }
    }
    canvas.triangles(vertices);
}

class RemotePanel : public Panel {
public:
    explicit RemotePanel(const Context& context) : context_(context) {}

    Requests update(const Input& input) override {
        if (goes_back(input)) {
            return {ClosePanel{}};
        }
        focus_.selected = cycled(focus_.selected, steps_right(input), 2);
        return buttons(input.viewport).respond(input, focus_);
    }

    void draw(Canvas& canvas, Vec2 viewport) const override {
        const double scale = ui_scale(viewport);
        const Box2 sheet = sheet_of(viewport);
        const RemoteStatus& remote = context_.remote;
        canvas.fill_box(sheet, theme::panel, 16.0 * scale);
        Vec2 pen = sheet.low + Vec2{24.0, 38.0} * scale;
        canvas.text(pen, title(), heading_style(scale, 26.0));
        pen.y += 16.0 * scale;
        for (const std::string& line : wrap_text(explanation(), body_style(scale), 380.0 * scale)) {
            pen.y += 22.0 * scale;
            canvas.text(pen, line, body_style(scale));
        }
        if (remote.code) {
            const Box2 box = box_at({sheet.high.x - 364.0 * scale, sheet.low.y + 24.0 * scale},
                                    Vec2{340.0 * scale});
            draw_qr_code(canvas, box, *remote.code);
            canvas.text({box.high.x, box.high.y + 22.0 * scale}, remote.url,
                        label_style(scale, Align::right));
        }
        draw_on_panel(canvas, buttons(viewport), scale);
    }

    [[nodiscard]] std::string title() const override { return "Phone remote"; }

private:
    [[nodiscard]] Box2 sheet_of(Vec2 viewport) const {
        return box_around(
            viewport / 2.0,
            (context_.remote.code ? Vec2{800.0, 410.0} : Vec2{430.0, 290.0}) * ui_scale(viewport));
    }

    [[nodiscard]] std::string explanation() const {
        const RemoteStatus& remote = context_.remote;
        if (remote.url.empty()) {
            return "A phone on the same network can aim, choose a club, ask the caddie, drop, take "
                   "a mulligan and show the card. It needs no app.\n\n"
                   "While the remote is on, Lipout listens on that network, and answers only to "
                   "the link in its code.";
        }
        return fmt::format(
            "{}\n\n{} The link ends when the remote is turned off or the game closes.",
            remote.was_visited ? "A phone has opened it. Others may too."
                               : "Point the phone's camera at the code.",
            remote.is_local ? "Only this computer can reach it now. Start Lipout without --remote "
                              "and --bind to use a phone."
                            : "Anyone on this network who has the link can use it.");
    }

    [[nodiscard]] Widgets buttons(Vec2 viewport) const {
        const bool is_on = !context_.remote.url.empty();
        std::vector shown{request_item("Turn it on", SwitchRemote{true}), closing_item("Back")};
        if (is_on) {
            shown = {closing_item("Back"), request_item("Turn it off", SwitchRemote{false})};
        }
        shown[focus_.selected].lit = true;
        const Box2 sheet = sheet_of(viewport);
        Widgets row(viewport);
        row.add_row(std::move(shown),
                    Vec2{sheet.low.x, sheet.high.y} + Vec2{24.0, -50.0} * ui_scale(viewport),
                    Align::left);
        return row;
    }

    const Context& context_;
    Focus focus_;
};

}  // namespace

Request open_remote_page(const Context& context) {
    return OpenPanel{std::make_shared<RemotePanel>(context)};
}

}  // namespace lipout
