#include <lipout/shell/screen_stack.hpp>

#include <lipout/shell/theme.hpp>

#include <algorithm>
#include <optional>
#include <utility>

namespace lipout {

Requests ScreenStack::enter(const EnterScreen& request) {
    for (std::size_t index = 0; index < screens_.size() && !request.keep_present; ++index) {
        if (std::optional<Request> question = screens_[index]->question_before(request)) {
            return {std::move(*question)};
        }
    }
    panels_.clear();
    screens_.resize(request.keep_present ? screens_.size() : 0);
    return screens_.emplace_back(request.screen)->start();
}

void ScreenStack::leave() {
    panels_.clear();
    screens_.resize(screens_.empty() ? 0 : screens_.size() - 1);
    screen_is_back_ = true;
}

void ScreenStack::open(std::shared_ptr<Panel> panel) {
    panels_.push_back(std::move(panel));
    panel_is_new_ = true;
}

void ScreenStack::close_panel(bool all) {
    panels_.resize(all || panels_.empty() ? 0 : panels_.size() - 1);
}

Requests ScreenStack::close() {
    // A screen that waits underneath may have a question of its own.
    for (; !screens_.empty(); leave()) {
        Requests requests = screens_.back()->close();
        if (screens_.size() == 1 || requests.size() != 1 ||
            get_host_request<Quit>(requests[0]) == nullptr) {
            return requests;
        }
    }
    return {Quit{}};
}

Requests ScreenStack::update(Input input) {
    Requests requests;
    if (std::exchange(panel_is_new_, false)) {
        input.typed.clear();  // The key that opened the panel.
    }
    input.cancelled = std::exchange(screen_is_back_, false) || input.cancelled;
    if (is_paused()) {
        const auto layout = LayoutScope::of_part(panel()->can_be_compact());
        requests = or_notice([&] { return panels_.back()->update(input); });
        input = {.time = input.time, .viewport = input.viewport, .cancelled = true, .paused = true};
    }
    const auto layout = LayoutScope::of_part(top() != nullptr && top()->can_be_compact());
    return requests +
           or_notice([&] { return screens_.empty() ? Requests{} : top()->update(input); });
}

Frame ScreenStack::draw(Vec2 viewport, double seconds_since_tick) const {
    const auto layout = LayoutScope::of_part(top() != nullptr && top()->can_be_compact());
    Frame frame = screens_.empty() ? Frame{} : top()->draw(viewport, seconds_since_tick);
    if (is_paused()) {
        const auto of_panel = LayoutScope::of_part(panel()->can_be_compact());
        frame.overlay.fill_box(box_at({-1.0, -1.0}, viewport + 2.0), theme::shade);
        panels_.back()->draw(frame.overlay, viewport);
    }
    return frame;
}

bool ScreenStack::has_unsaved_work() const {
    return std::ranges::any_of(screens_, &Screen::has_unsaved_work);
}

}  // namespace lipout
