#include <lipout/screens/round/help.hpp>

#include <lipout/shell/labels.hpp>
#include <lipout/shell/menu.hpp>
#include <lipout/shell/theme.hpp>

#include <memory>
#include <string>
#include <vector>

namespace lipout {
namespace {

struct HelpRow {
    std::string what;
    std::string keys;
    std::string mouse;
};

class HelpPanel : public Panel {
public:
    explicit HelpPanel(const Context& context) : context_(context) {}

    Requests update(const Input& input) override {
        const bool any = (input.press && !input.press->repeat) || input.pointer.left.pressed;
        return any && !input.pressed(Action::screenshot) ? Requests{ClosePanel{}} : Requests{};
    }

    void draw(Canvas& canvas, Vec2 viewport) const override {
        const double scale = ui_scale(viewport);
        const std::vector<HelpRow> table = rows();
        const double pitch = 25.0 * scale;
        const Box2 card =
            box_around(viewport / 2.0,
                       {820.0 * scale, static_cast<double>(table.size()) * pitch + 84.0 * scale});
        canvas.fill_box(card, theme::panel, 16.0 * scale);
        Vec2 pen = card.low + Vec2{26.0, 36.0} * scale;
        canvas.text(pen, "Controls", heading_style(scale, 26.0));
        canvas.text({card.high.x - 26.0 * scale, pen.y}, "Any key closes this page",
                    label_style(scale, Align::right));
        pen.y += 14.0 * scale;
        for (const HelpRow& row : table) {
            pen.y += pitch;
            canvas.text(pen, row.what, body_style(scale));
            canvas.text(pen + Vec2{215.0 * scale, 0.0}, row.keys,
                        {.size = 15.0 * scale, .color = theme::accent});
            canvas.text(pen + Vec2{535.0 * scale, 0.0}, row.mouse,
                        {.size = 15.0 * scale, .color = theme::muted});
        }
    }

private:
    [[nodiscard]] std::vector<HelpRow> rows() const {
        const auto key = [&](Action action) { return context_.key_name(action); };
        const auto both = [&](Action first, Action second) {
            return key(first) + ", " + key(second);
        };
        return {
            {"Aim", both(Action::aim_left, Action::aim_right) + " (Shift: fine)",
             "Drag sideways, or click the map"},
            {"Club", both(Action::longer_club, Action::shorter_club), "Wheel"},
            {"Swing", key(Action::swing) + " three times: start, power, accuracy",
             "Drag down, push up (Easy: release)"},
            {"Hurry the ball", "Hold " + key(Action::swing), "Hold the button"},
            {"Kind of shot, putt's scale", key(Action::shot_kind), "Buttons over the club"},
            {"Draw or fade, high or low", both(Action::shot_curve, Action::shot_height), ""},
            {"Wind speed, direction", both(Action::wind_speed, Action::wind_direction),
             "Click the wind's figure or its dial"},
            {"Camera", key(Action::camera) + "; I, J, K, L orbit; - and = zoom",
             "Right drag orbits; wheel zooms"},
            {"Next terrain, back to the tee", both(Action::next_terrain, Action::back_to_tee),
             "Buttons along the top"},
            {"Ask the caddie", key(Action::caddie), "Button on the right"},
            {"Take a drop, mulligan", both(Action::drop, Action::retry), "Buttons on the right"},
            {"Replay, scorecard", both(Action::replay, Action::scorecard),
             "Click the hole's name for the card"},
            {"Open a file, set up a round", both(Action::open_file, Action::set_up),
             "Drop a file on the window"},
            {"Move tee and cup, editor", both(Action::move_hole, Action::editor),
             "Pause, then This hole"},
            {"Screenshot, full screen", both(Action::screenshot, Action::full_screen), ""},
            {"Pause and settings", key(Action::pause), ""},
        };
    }

    const Context& context_;
};

}  // namespace

Request open_help(const Context& context) {
    if (context.touch) {
        return open_keys("Controls", "",
                         {{"Aim", "Drag sideways, or tap the map"},
                          {"Club", "Longer and Shorter"},
                          {"Swing or putt", "Drag down, push up"},
                          {"Or", "Tap Swing three times"},
                          {"Hurry the ball", "Hold a finger down"},
                          {"Look round", "Drag with two fingers"},
                          {"Scorecard", "Tap the hole's name"}});
    }
    return OpenPanel{std::make_shared<HelpPanel>(context)};
}

}  // namespace lipout
