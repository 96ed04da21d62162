#include <lipout/shell/pen.hpp>

#include <lipout/shapes/clipping.hpp>
#include <lipout/shapes/polygon.hpp>
#include <lipout/shell/labels.hpp>

namespace lipout {

std::optional<DrawnLine> DrawingPen::update(const Input& input, const PenPlace& place) {
    const PointerButton& button = input.pointer.left;
    if (button.pressed && place.is_free) {
        if (would_close(place)) {
            return finish(true, false);
        }
        if (!points_.empty() && (distance(place.exact, points_.back()) < place.reach ||
                                 place.snapped == points_.back())) {
            return finish(false, false);
        }
        tracing_ = points_.empty();
        points_.push_back(place.snapped);
    } else if (tracing_ && (button.down || button.released)) {
        if (distance(place.exact, points_.back()) > 1.5 * place.reach) {
            points_.push_back(place.exact);
        }
        if (button.released) {
            return end_trace(place);
        }
    } else if (tracing_) {
        cancel();
    } else if (input.pressed(Key::enter) || input.pressed(Key::pad_a)) {
        return finish(false, false);
    } else if (input.repeated(Key::backspace) && !points_.empty()) {
        points_.pop_back();
    }
    return std::nullopt;
}

std::vector<Vec2> DrawingPen::ahead(const PenPlace& place) const {
    std::vector<Vec2> points = points_;
    if (!points.empty()) {
        const Vec2 next = tracing_ ? place.exact : place.snapped;
        points.push_back(would_close(place) ? points_.front() : next);
    }
    return points;
}

const char* DrawingPen::hint() const {
    if (tracing_) {
        return "Let go to finish. End where you began to close the line";
    }
    return points_.size() < 3
               ? next_point_hint()
               : for_pointer("Click the first point to close the line, or press Enter to end it",
                             "Tap the first point to close the line, or OK to end it");
}

const char* next_point_hint() {
    return for_pointer(
        "Click the next point. Enter ends the line, and Backspace takes a point back",
        "Tap the next point. OK ends the line");
}

bool DrawingPen::would_close(const PenPlace& place) const {
    const double reach = tracing_ ? 2.5 * place.reach : place.reach;
    return points_.size() >= (tracing_ ? 6 : 3) &&
           (distance(place.exact, points_.front()) < reach || place.snapped == points_.front());
}

std::optional<DrawnLine> DrawingPen::finish(bool closed, bool freehand) {
    std::vector<Vec2> points = without_repeats(points_, closed);
    cancel();
    if (points.size() < 2) {
        return std::nullopt;
    }
    const bool is_ring = closed && points.size() > 2;
    return DrawnLine{std::move(points), is_ring, freehand};
}

std::optional<DrawnLine> DrawingPen::end_trace(const PenPlace& place) {
    if (points_.size() == 1) {
        tracing_ = false;
        return std::nullopt;
    }
    const bool closed = would_close(place);
    points_.back() = closed ? points_.front() : place.snapped;
    points_ = simplified_line(std::move(points_), 0.3 * place.reach);
    return finish(closed, true);
}

}  // namespace lipout
