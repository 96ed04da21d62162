#include <lipout/shell/notices.hpp>

#include <lipout/shapes/polygon.hpp>
#include <lipout/shell/labels.hpp>
#include <lipout/shell/theme.hpp>

#include <algorithm>
#include <span>

namespace lipout {

void NoticeBoard::post(Notice notice) {
    constexpr std::size_t most_notices = 3;
    constexpr double letters_read_a_second = 18.0;
    std::erase_if(posted_, [&](const Posted& old) { return old.notice.text == notice.text; });
    if (posted_.size() == most_notices) {
        posted_.erase(posted_.begin());
    }
    const double reading = static_cast<double>(notice.text.size()) / letters_read_a_second;
    const double seconds = (notice.is_problem ? 4.0 : 1.5) + std::min(reading, 10.0);
    posted_.push_back({std::move(notice), seconds});
}

void NoticeBoard::pass_time(double seconds) {
    for (Posted& posted : posted_) {
        posted.seconds_left -= seconds;
    }
    std::erase_if(posted_, [](const Posted& posted) { return posted.seconds_left <= 0.0; });
}

std::vector<std::string> NoticeBoard::texts() const {
    std::vector<std::string> lines(posted_.size());
    std::ranges::transform(posted_, lines.begin(),
                           [](const Posted& one) { return one.notice.text; });
    return lines;
}

NoticeLane usual_lane(Vec2 viewport) {
    const double scale = ui_scale(viewport);
    if (LayoutScope::is_upright(viewport)) {
        return {{viewport.x / 2.0, 112.0 * scale}, 340.0 * scale, scale};
    }
    if (LayoutScope::is_compact()) {  // Between the hole's name and the map.
        return {{viewport.x / 2.0 + 52.0 * scale, 56.0 * scale}, 310.0 * scale, scale};
    }
    return {{viewport.x / 2.0, 56.0 * scale}, 440.0 * scale, scale};
}

void NoticeBoard::draw(Canvas& canvas, const NoticeLane& lane,
                       const std::optional<Box2>& keep_clear) const {
    const double scale = lane.scale;
    const double width = lane.width;
    Vec2 pen = lane.top;
    TextStyle style = body_style(scale, Align::centre);
    if (progress_) {
        const Box2 box = box_at(pen - Vec2{width / 2.0, 0.0}, {width, 50.0 * scale});
        canvas.fill_box(box, theme::panel, 9.0 * scale);
        canvas.text(pen + Vec2{0.0, 17.0 * scale},
                    shorten_text(progress_->stage, style, width - 30.0 * scale), style);
        const Vec2 start = box.low + Vec2{16.0, 36.0} * scale;
        const Vec2 run{width - 32.0 * scale, 0.0};
        canvas.stroke({.points = {start, start + run}, .width = 5.0 * scale}, theme::raised);
        canvas.stroke({.points = {start, start + run * progress_->share}, .width = 5.0 * scale},
                      theme::accent);
        pen.y += 56.0 * scale;
    }
    for (const Posted& posted :
         std::span(posted_).last(std::min(posted_.size(), lane.most_notices))) {
        const double opacity = std::min(1.0, posted.seconds_left / 0.3);
        style.color = faded(posted.notice.is_problem ? theme::problem : theme::text, opacity);
        std::vector<std::string> wrapped = wrap_text(posted.notice.text, style, width);
        wrapped.resize(std::min<std::size_t>(wrapped.size(), 5));
        double widest = 0.0;
        for (const std::string& line : wrapped) {
            widest = std::max(widest, text_width(line, style));
        }
        const Vec2 size{widest + 28.0 * scale,
                        (12.0 + 20.0 * static_cast<double>(wrapped.size())) * scale};
        if (keep_clear && overlap(*keep_clear, box_at(pen - Vec2{size.x / 2.0, 0.0}, size))) {
            pen.y = keep_clear->high.y;
        }
        canvas.fill_box(box_at(pen - Vec2{size.x / 2.0, 0.0}, size), faded(theme::panel, opacity),
                        9.0 * scale);
        for (std::size_t row = 0; row < wrapped.size(); ++row) {
            canvas.text(pen + Vec2{0.0, (16.0 + 20.0 * static_cast<double>(row)) * scale},
                        wrapped[row], style);
        }
        pen.y += size.y + 6.0 * scale;
    }
}

}  // namespace lipout
