#pragma once

#include <lipout/shell/request.hpp>
#include <lipout/view/canvas.hpp>

#include <optional>
#include <string>
#include <vector>

namespace lipout {

struct LoadProgress {
    std::string stage;
    double share = 0.0;  ///< 0 to 1.
};

/// The lines at the top of the window: the last few notices, and how a load is going.
class NoticeBoard {
public:
    void post(Notice notice);
    void set_progress(std::optional<LoadProgress> progress) { progress_ = std::move(progress); }
    void pass_time(double seconds);

    /// A notice that would cover `keep_clear` goes under it.
    void draw(Canvas& canvas, Vec2 viewport, const std::optional<Box2>& keep_clear) const;

private:
    struct Posted {
        Notice notice;
        double seconds_left = 0.0;
    };

    std::vector<Posted> posted_;
    std::optional<LoadProgress> progress_;
};

}  // namespace lipout
