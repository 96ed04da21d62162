#pragma once

#include <lipout/shell/screen.hpp>

#include <memory>
#include <vector>

namespace lipout {

/// The screens, of which only the top one has ticks, and the panels over them.
class ScreenStack {
public:
    /// What the new screen starts with, or else the question of one that would end.
    Requests enter(const EnterScreen& request);
    void leave();
    void open(std::shared_ptr<Panel> panel);
    void close_panel(bool all);

    /// The window's close button.
    Requests close();

    Requests update(Input input);
    [[nodiscard]] Frame draw(Vec2 viewport, double seconds_since_tick) const;

    /// Null while there is none.
    [[nodiscard]] Screen* top() const { return screens_.empty() ? nullptr : screens_.back().get(); }
    [[nodiscard]] Panel* panel() const { return panels_.empty() ? nullptr : panels_.back().get(); }
    [[nodiscard]] bool is_paused() const { return !panels_.empty(); }
    [[nodiscard]] bool has_unsaved_work() const;

private:
    std::vector<std::shared_ptr<Screen>> screens_;
    std::vector<std::shared_ptr<Panel>> panels_;
    bool screen_is_back_ = false;  ///< It was uncovered since its last tick.
    bool panel_is_new_ = false;
};

}  // namespace lipout
