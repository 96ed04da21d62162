#pragma once

#include <lipout/presenter/highlights.hpp>
#include <lipout/presenter/stroke_presenter.hpp>

#include <cstddef>
#include <string>
#include <vector>

namespace lipout {

/// Shows some strokes of a round one after another, as television would: the swing from the front,
/// and then the ball coming to a camera by the place where it stops.
class ShotReel {
public:
    /// There must be a clip. Each is headed by the `title`.
    ShotReel(const Context& context, LoadedCoursePtr loaded, Round round, std::vector<Clip> clips,
             std::string title);

    /// One tick. Returns its sounds.
    Requests update(Vec2 viewport);

    [[nodiscard]] bool is_over() const { return place_ == clips_.size(); }
    [[nodiscard]] Frame draw(Vec2 viewport, double share) const;

private:
    Requests begin_clip();
    [[nodiscard]] double pace() const;
    void follow(Vec2 viewport);

    const Context& context_;
    Round round_;
    std::vector<Clip> clips_;
    std::string title_;
    std::size_t place_ = 0;
    StrokePresenter presenter_;
};

}  // namespace lipout
