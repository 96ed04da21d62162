#pragma once

#include <lipout/shell/request.hpp>
#include <lipout/view/canvas.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace lipout {

struct LoadProgress {
    std::string stage;
    double share = 0.0;  ///< 0 to 1.
};

/// The strip down the window that notices stand in, in pixels.
struct NoticeLane {
    Vec2 top{};  ///< Its middle.
    double width = 0.0;
    double scale = 1.0;
    std::size_t most_notices = 3;
};

[[nodiscard]] NoticeLane usual_lane(Vec2 viewport);

/// The lines at the top of the window: the last few notices, and how a load is going.
class NoticeBoard {
public:
    void post(Notice notice);
    void set_progress(std::optional<LoadProgress> progress) { progress_ = std::move(progress); }
    void pass_time(double seconds);

    /// A notice that would cover `keep_clear` goes under it.
    void draw(Canvas& canvas, const NoticeLane& lane, const std::optional<Box2>& keep_clear) const;

    [[nodiscard]] std::vector<std::string> texts() const;

private:
    struct Posted {
        Notice notice;
        double seconds_left = 0.0;
    };

    std::vector<Posted> posted_;
    std::optional<LoadProgress> progress_;
};

}  // namespace lipout
