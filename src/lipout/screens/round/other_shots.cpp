#include <lipout/screens/round/other_shots.hpp>

#include <lipout/context/shared_session.hpp>
#include <lipout/scene/markings.hpp>
#include <lipout/shell/labels.hpp>

#include <algorithm>
#include <span>

namespace lipout {
namespace {

std::span<const SharedSession::Tracer> tracers_at(const WindowSeat& seat) {
    return seat.shared() != nullptr ? seat.shared()->tracers()
                                    : std::span<const SharedSession::Tracer>();
}

}  // namespace

std::optional<Vec3> ball_under_way(const WindowSeat& seat, int player) {
    for (const SharedSession::Tracer& tracer : tracers_at(seat)) {
        if (tracer.player == player && tracer.seconds_at_rest() < 0.0) {
            return ball_at(tracer.shot, tracer.time()).position;
        }
    }
    return std::nullopt;
}

std::vector<std::vector<Vec3>> draw_other_shots(Frame& frame, Vec2 viewport, const WindowSeat& seat,
                                                Quality quality) {
    const double scale = ui_scale(viewport);
    std::vector<std::vector<Vec3>> paths;
    for (const SharedSession::Tracer& tracer : tracers_at(seat)) {
        const std::vector<Vec3>& path = paths.emplace_back(
            trace_of(tracer.shot, std::min(tracer.time(), tracer.shot.path.back().time)));
        const double left = std::min(SharedSession::tracer_seconds - tracer.seconds_at_rest(), 1.0);
        const Color color = seat.color_of(tracer.player);
        draw_tracer(frame.overlay, {frame.camera, viewport, quality}, path,
                    faded(color, 0.8 * left));
        const auto head =
            path.empty() ? std::nullopt : project(frame.camera, viewport, path.back());
        if (head && Box2{{}, viewport}.contains(*head)) {
            draw_caption(frame.overlay, *head - Vec2{0.0, 24.0 * scale},
                         seat.shown().setup.players[tracer.player].name,
                         {.size = 13.0 * scale, .color = color}, 160.0 * scale);
        }
    }
    return paths;
}

}  // namespace lipout
