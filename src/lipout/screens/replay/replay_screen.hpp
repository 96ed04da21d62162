#pragma once

#include <lipout/context/navigator.hpp>
#include <lipout/presenter/stroke_presenter.hpp>

#include <utility>
#include <vector>

namespace lipout {

/// Shows the strokes of a round again, at any speed and from any camera.
class ReplayScreen : public Screen {
public:
    /// Throws `Error` if no stroke has been played.
    ReplayScreen(const Context& context, LoadedCoursePtr loaded, Round round, ReplayStart start);

    Requests update(const Input& input) override;
    [[nodiscard]] Frame draw(Vec2 viewport, double seconds_since_tick) const override;

    [[nodiscard]] const Playback& playback() const { return *presenter_.playback(); }

private:
    void show(int place);
    [[nodiscard]] Widgets buttons(Vec2 viewport) const;

    const Context& context_;
    Round round_;
    std::vector<std::pair<const HolePlay*, const Stroke*>> strokes_;  ///< Of `round_`, in order.
    StrokePresenter presenter_;
    int place_ = 0;
    int speed_ = 0;
    bool held_ = false;
    Vec2 pointer_{-1.0};
};

}  // namespace lipout
