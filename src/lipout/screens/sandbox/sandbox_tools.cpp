#include <lipout/screens/sandbox/sandbox_tools.hpp>

#include <lipout/formats/images/sprite_file.hpp>
#include <lipout/shell/labels.hpp>
#include <lipout/shell/request.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>
#include <vector>

namespace lipout {
namespace {

// Sizes as shares of the window's height, so that new things suit any scene.
constexpr double thrown_ball_radius = 0.014;
constexpr double dropped_picture_size = 0.22;

constexpr double throw_speed_per_length = 5.0;  ///< 1/s; tuned by feel.

bool is_ball(const SandboxBody& body) {
    return body.ball_radius > 0.0;
}

}  // namespace

void SandboxTools::open(SandboxScene scene) {
    sandbox_ = Sandbox(scene);
    const SandboxView whole = view_of(scene);
    view_ = {whole.centre, whole.height, view_.viewport};
    start_ = std::move(scene);
    pen_.cancel();
}

Requests SandboxTools::respond(const Input& input, const Widgets& toolbars) {
    view_.viewport = input.viewport;
    pointer_ = input.pointer.position;
    pointer_is_free_ = toolbars.at(pointer_) == nullptr;
    if (input.pressed(Key::escape) && !pen_.points().empty()) {
        pen_.cancel();
        return {};
    }
    if (std::optional<Requests> response = toolbars.respond(input)) {
        return std::move(*response);
    }
    move_view(input.pointer);
    use_tool(input);
    return {};
}

void SandboxTools::add(SandboxBody body) {
    const std::vector<SandboxBody>& bodies = start_.bodies;
    const auto oldest_ball = std::ranges::find_if(bodies, is_ball);
    if (bodies.size() == most_sandbox_bodies && oldest_ball != bodies.end()) {
        remove(oldest_ball - bodies.begin());
    }
    sandbox_.add(body);
    revision_ += is_ball(body) ? 0 : 1;
    start_.bodies.push_back(std::move(body));
}

void SandboxTools::remove(std::size_t index) {
    revision_ += is_ball(start_.bodies[index]) ? 0 : 1;
    sandbox_.remove(index);
    start_.bodies.erase(start_.bodies.begin() + static_cast<std::ptrdiff_t>(index));
}

void SandboxTools::pass_time() {
    sandbox_.step();
    for (std::size_t i = start_.bodies.size(); i-- > 0;) {
        if (sandbox_.is_lost(i) && is_ball(start_.bodies[i])) {
            remove(i);
        }
    }
}

void SandboxTools::add_picture(const std::string& bytes, const std::string& path) {
    SandboxBody body = picture_body(decode_sprite(bytes, path), dropped_picture_size * view_.height,
                                    stem_of(path));
    const Vec2 size = view_.viewport;
    body.position = view_.to_scene({std::clamp(pointer_.x, 0.25 * size.x, 0.75 * size.x), 0.0});
    body.color = next_color();
    add(std::move(body));
}

void SandboxTools::move_view(const Pointer& pointer) {
    if (pointer.right.down || pointer.middle.down) {
        view_.centre -= pointer.motion / view_.zoom();
    }
    if (pointer.wheel != 0.0) {
        const Vec2 pivot = view_.to_scene(pointer.position);
        const double metre = start_.units_per_metre;
        view_.height =
            std::clamp(view_.height * std::pow(0.87, pointer.wheel), metre, 500.0 * metre);
        view_.centre += pivot - view_.to_scene(pointer.position);
    }
}

PenPlace SandboxTools::pen_place() const {
    const Vec2 point = view_.to_scene(pointer_);
    return {point, point, view_.height / 70.0, pointer_is_free_};
}

Rod SandboxTools::rod_through(DrawnLine line) const {
    const bool closed = (line.closed || rod_closed_) && line.points.size() > 2;
    const Rod rod{std::move(line.points), rod_width_ * view_.height / 720.0, closed};
    return rod_smooth_ ? smoothed(rod) : rod;
}

Color SandboxTools::next_color() const {
    static constexpr std::array colors{rgb(0x8E5BD9), rgb(0xF07B3F), rgb(0x1FA8A0), rgb(0xE5484D),
                                       rgb(0x3E8EDE), rgb(0xE85D9E), rgb(0xF2A93B)};
    return rod_fixed_ ? rgb(0x3F9B55) : colors[revision_ % colors.size()];
}

void SandboxTools::throw_ball(Vec2 from, Vec2 towards) {
    add({.name = "ball",
         .ball_radius = thrown_ball_radius * view_.height,
         .position = from,
         .velocity = throw_speed_per_length * (towards - from)});
}

void SandboxTools::use_tool(const Input& input) {
    const PenPlace place = pen_place();
    const PointerButton& button = input.pointer.left;
    const bool pressed = button.pressed && place.is_free;
    if (tool_ == Tool::draw) {
        if (std::optional<DrawnLine> line = pen_.update(input, place)) {
            add({.name = fmt::format("rod {}", revision_ + 1),
                 .fixed = rod_fixed_,
                 .rods = {rod_through(std::move(*line))},
                 .color = next_color()});
        }
    } else if (tool_ == Tool::ball && pressed) {
        throw_from_ = place.exact;
    } else if (pressed) {
        const std::optional<std::size_t> touched = sandbox_.body_near(place.exact, place.reach);
        if (tool_ == Tool::move && touched) {
            sandbox_.grab(*touched, place.exact);
        } else if (tool_ == Tool::erase && touched) {
            remove(*touched);
        }
    }
    if (button.down) {
        sandbox_.pull_towards(place.exact);
        return;
    }
    sandbox_.let_go();
    if (const std::optional<Vec2> from = std::exchange(throw_from_, {}); from && button.released) {
        throw_ball(*from, place.exact);
    }
}

void SandboxTools::draw_tool(Canvas& canvas, const SandboxView& view) const {
    const double scale = ui_scale(view.viewport);
    if (!pen_.points().empty()) {
        canvas.stroke(view.to_pixels(rod_through({pen_.ahead(pen_place())})),
                      faded(next_color(), 0.7));
        canvas.fill_disc(view.to_pixel(pen_.points().front()), 5.0 * scale, theme::panel);
    }
    if (const std::optional<Vec2> anchor = throw_from_ ? throw_from_ : sandbox_.held_point()) {
        canvas.stroke({{view.to_pixel(*anchor), pointer_}, 2.0 * scale}, theme::strip);
        canvas.fill_disc(pointer_, 4.0 * scale, theme::panel);
    }
    if (throw_from_) {
        draw_sandbox_ball(canvas, view.to_pixel(*throw_from_), thrown_ball_radius * view.viewport.y,
                          0.0);
    }
}

void SandboxTools::add_to(Toolbars& toolbars, const std::function<Requests()>& choose_picture) {
    const auto take = [this](Tool which) {
        return quietly([this, which] {
            tool_ = which;
            pen_.cancel();
        });
    };
    std::vector dock{
        button("Draw", {letter('1')}, "Draw a rod", take(Tool::draw)),
        button("Move", {letter('2')}, "Drag bodies about", take(Tool::move)),
        button("Ball", {letter('3')}, "Throw golf balls", take(Tool::ball)),
        button("Erase", {letter('4')}, "Take bodies away", take(Tool::erase)),
        button("Picture", {letter('5')},
               "Let a picture fall in. You can also drop one on the window", choose_picture)};
    constexpr std::array icons{Icon::pencil, Icon::arrow, Icon::ball, Icon::cross, Icon::picture};
    for (std::size_t index = 0; index < dock.size(); ++index) {
        dock[index].icon = icons[index];
        dock[index].lit = index == static_cast<std::size_t>(tool_);
    }
    toolbars.add_dock(std::move(dock));
    if (tool_ == Tool::draw) {
        toolbars.add_card(rod_card(), Align::right);
    }
    toolbars.set_hint(hint());
}

Card SandboxTools::rod_card() {
    const auto widen = [this](int step) { rod_width_ = std::clamp(rod_width_ + 2 * step, 2, 60); };
    return {"Rod",
            {dial("Width", std::to_string(rod_width_), quietly(widen)),
             flag_dial("Ends", rod_closed_, "Open", "Closed"),
             flag_dial("Bends", rod_smooth_, "Sharp", "Smooth"),
             flag_dial("Body", rod_fixed_, "Falls", "Fixed")}};
}

std::string SandboxTools::hint() const {
    const std::array hints{
        for_pointer("Drag to draw a rod, or click its points one by one",
                    "Drag to draw a rod, or tap its points one by one"),
        for_pointer("Drag a body. The right button moves the view, and the wheel zooms",
                    "Drag a body. Two fingers move the view, and pinch to zoom"),
        "Press, drag the way that the ball should fly, and let go",
        for_pointer("Click a body to take it away", "Tap a body to take it away")};
    return pen_.points().empty() ? hints[static_cast<std::size_t>(tool_)] : pen_.hint();
}

}  // namespace lipout
