#include <lipout/screens/round/caddie.hpp>

#include <lipout/context/loaded_course.hpp>
#include <lipout/saves/practice_file.hpp>
#include <lipout/screens/round/caddie_view.hpp>

#include <fmt/core.h>

#include <array>
#include <string>

namespace lipout {

Requests Caddie::ask(const Round& round, const LoadedCoursePtr& loaded) {
    dismiss();
    left_as_ = setup_.swing();
    const bool has_monitor = context_.link.state == LinkStatus::State::connected;
    const auto take = [this, round, loaded, has_monitor](Result<std::string> file) {
        const std::string shots = file.failed() ? "" : file.get();
        return think(
            round, loaded,
            [=] { return golfer_from(shots, has_monitor, *loaded->baked, loaded->bag); }, 0);
    };
    return {ReadFile{fmt::format("{}/{}", context_.folders.data, practice_file_name),
                     {receiver_, take}}};
}

void Caddie::dismiss() {
    receiver_.cancel();
    display_.reset();
}

Requests Caddie::think(const Round& round, const LoadedCoursePtr& loaded,
                       std::function<Golfer()> golfer, std::size_t pass) {
    static constexpr std::array efforts{1, 3, 8};
    const auto work = [=, golfer = std::move(golfer)] {
        return caddie_display(round, *loaded->baked, golfer(), efforts[pass]);
    };
    return {compute(receiver_, work, [this, round, loaded, pass](CaddieDisplay display) {
        if (!setup_.meter().active && setup_.swing() == left_as_) {
            left_as_ = display.advice.swing;
            setup_.adopt(left_as_);
        }
        display_ = std::move(display);
        const auto same = [known = display_->golfer] { return known; };
        return pass + 1 < efforts.size() ? think(round, loaded, same, pass + 1) : Requests{};
    })};
}

void Caddie::draw(Canvas& canvas, const Camera& camera, const HudLayout& layout,
                  double clock) const {
    if (!is_asked()) {
        return;
    }
    if (display_) {
        draw_advice_on_course(canvas, camera, layout.viewport, *display_);
    }
    draw_caddie_card(canvas, layout,
                     {.display = display_ ? &*display_ : nullptr,
                      .thinking = is_thinking(),
                      .clock = clock,
                      .units = context_.settings.units,
                      .left_handed = context_.settings.left_handed});
}

}  // namespace lipout
