#include <lipout/screens/range/range_picture.hpp>

#include <lipout/presenter/room_hud.hpp>
#include <lipout/screens/range/charts.hpp>
#include <lipout/text/strings.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace lipout {
namespace {

Legend headline(const RangeTee& tee, Units units) {
    if (tee.drill()) {
        return tee.drill()->headline();
    }
    if (tee.pin_game()) {
        const std::optional<double> best = tee.book.practice().best_pin_game;
        std::string line = best ? "Best " + distance_figure(*best, units).text() : "No best yet";
        if (!tee.pin_game()->misses.empty()) {
            line = distance_figure(tee.pin_game()->score(), units).text() + " so far · " + line;
        }
        return {fmt::format("Ball {} of {}", tee.pin_game()->misses.size() + 1, PinGame::balls),
                line};
    }
    const std::size_t count = tee.book.practice().shots.size();
    return {tee.profile().name == Profile{}.name ? "Range" : "Range · " + tee.profile().name,
            !tee.book.is_open()
                ? "Reading your shots…"
                : count_text(count, "shot") + (tee.book.is_saved() ? " kept" : ", not saved")};
}

}  // namespace

HudLayout RangePicture::layout_for(Vec2 viewport) const {
    if (!context.has_monitor() || page != RangePage::tee) {
        return HudLayout(viewport);
    }
    const Camera view = tee.presenter.view(viewport);
    const std::optional<Vec2> pin = project(view, viewport, tee.target_point());
    const Vec2 size = Vec2{60.0, 90.0} * ui_scale(viewport);
    return room_layout(viewport, context.settings.room,
                       {.pin = pin ? std::optional(box_around(*pin - Vec2{0.0, 0.4 * size.y}, size))
                                   : std::nullopt,
                        .ball = project(view, viewport, tee.presenter.setup.lie().position),
                        .has_delivery = tee.report() && has_delivery(tee.report()->club)});
}

Hud RangePicture::hud() const {
    const Units units = context.settings.units;
    const StrokePresenter& presenter = tee.presenter;
    const Swing& swing = presenter.setup.swing();
    Hud hud{.hole = headline(tee, units), .wind = tee.book.practice().weather.air().wind};
    if (page != RangePage::tee) {
        return hud;
    }
    const auto record = std::ranges::find(tee.records, name_of(swing.club), &ClubRecord::club);
    hud.club = {
        std::string(name_of(swing.club)),
        distance_figure(presenter.bag().meter_length(swing), units, yardstick_for(swing.club))
            .text()};
    if (record != tee.records.end() && swing.kind == SwingKind::full) {
        hud.club.line =
            (context.has_monitor() ? "Yours carry " : hud.club.line + " · yours carry ") +
            distance_figure(record->carry, units).text();
    }
    if (!tee.drill() || tee.drill()->next_ball().metres) {
        hud.pin = {
            distance_figure(length(plan(tee.target_point() - presenter.setup.lie().position)),
                            units, yardstick_for(swing.club))
                .text(),
            "to the target"};
    }
    hud.marks.cup = tee.target_point();
    hud.map = &map;
    for (const TracedShot& shot : tee.recent) {
        hud.marks.paths.emplace_back(shot.path);
    }
    hud.teaches_controls =
        tee.book.is_open() && tee.recent.empty() && presenter.phase() == StrokePhase::setup;
    const std::string next_key = context.key_name(next_ball_key);
    if (!tee.to_fly.empty()) {
        hud.hint = fmt::format("{} · {} more to fly{}", tee.in_air().club, tee.to_fly.size(),
                               context.touch ? "" : " · " + next_key + " stops");
    } else if (presenter.phase() == StrokePhase::flight && !context.has_monitor()) {
        hud.hint = fmt::format("Hold {} to hurry the ball{}", context.key_name(Action::swing),
                               tee.may_swing_early() ? ", or swing again"
                               : context.touch       ? ""
                                                     : ", or " + next_key + " for the next");
    }
    // It stands over the target, and a golfer at a monitor has no key to send it away.
    constexpr double seconds_to_read = 6.0;
    const bool is_read = context.has_monitor() && (tee.drill() || tee.pin_game()) &&
                         presenter.seconds_in_phase() > seconds_to_read;
    hud.banner = presenter.setup.meter().active || is_read ? Legend{} : tee.banner;
    return hud;
}

void RangePicture::draw_field(Frame& frame, Vec2 viewport) const {
    Canvas& canvas = frame.overlay;
    const Camera& camera = frame.camera;
    const Units units = context.settings.units;
    const double scale = ui_scale(viewport);
    draw_distance_marks(canvas, camera, viewport, tee.presenter.course().holes, units);
    if (page == RangePage::sliders) {
        sliders.draw_flights(canvas, camera, viewport);
    } else {
        double opacity = tee.presenter.phase() == StrokePhase::flight ? 0.45 : 0.9;
        for (std::size_t index = tee.recent.size(); index-- > 0;) {
            const std::vector<Vec3>& path = tee.recent[index].path;
            draw_world_line(canvas, camera, viewport, path, opacity > 0.5 ? 3.0 : 1.8,
                            faded(theme::tracer, opacity));
            if (const std::optional<Vec2> end = project(camera, viewport, path.back())) {
                canvas.fill_disc(*end, 2.0 * scale, theme::text);
            }
            opacity = std::min(0.45, 0.88 * opacity);
        }
    }
    if (page == RangePage::tee && tee.presenter.phase() == StrokePhase::setup) {
        tee.presenter.draw_aids(frame, viewport);
    }
    if (tee.drill()) {
        tee.drill()->draw_target(canvas, camera, viewport,
                                 tee.presenter.course().holes.front().tee);
        return;
    }
    for (int index = static_cast<int>(tee.presenter.course().holes.size()); index-- > 0;) {
        const BakedHole& target = tee.presenter.course().holes[index];
        draw_target_sign(canvas, target_sign(camera, viewport, target), target,
                         index == tee.target(), units, scale);
    }
}

void RangePicture::draw_page(Canvas& canvas, const HudLayout& layout) const {
    const Units units = context.settings.units;
    const double scale = layout.scale;
    const Box2 area{{layout.hole.low.x, layout.hole.high.y + 8.0 * scale}, layout.pin.high};
    if (page == RangePage::clubs) {
        draw_club_charts(canvas, area,
                         {tee.records, name_of(tee.presenter.setup.swing().club), units}, scale);
    } else if (page == RangePage::sliders) {
        sliders.draw(canvas, area, layout.viewport, context);
    } else if (tee.presenter.phase() == StrokePhase::flight) {
        draw_tile_column(canvas, area.low, launch_tiles(tee.in_air().launch, units), scale);
    } else if (!tee.recent.empty()) {
        const ShotRow& row = tee.recent.back().row;
        draw_tile_column(canvas, area.low, launch_tiles(row.launch, units), scale);
        draw_tile_column(canvas, area.low + Vec2{120.0 * scale, 0.0}, flight_tiles(row, units),
                         scale);
    }
}

Frame RangePicture::draw(const HudLayout& layout, Widgets buttons, Vec2 pointer,
                         double seconds_since_tick) const {
    const Vec2 viewport = layout.viewport;
    const StrokePresenter& presenter = tee.presenter;
    const double share = presenter.share_of_tick(seconds_since_tick);
    SceneState state =
        presenter.scene_state(share, tee.book.practice().weather.air(), tee.profile().color);
    state.beacon = false;
    Frame frame = presenter.frame(viewport, share, state);

    if (page != RangePage::clubs) {
        draw_field(frame, viewport);
    }
    Hud shown = hud();
    const bool is_at_ball =
        presenter.phase() == StrokePhase::setup || presenter.setup.meter().active;
    presenter.fill(shown, frame, page == RangePage::tee && is_at_ball, seconds_since_tick);
    shown.marks.paths.emplace_back(state.tracer);
    shown.buttons = std::move(buttons);
    shown.pointer = pointer;
    shown.marks.cup = tee.target_point();
    if (layout.room) {
        shown.tiles = tiles_of(tee.report(), context.settings.room.tiles, context.settings.units);
        shown.delivery = tee.report() ? tee.report()->club : ClubData{};
        draw_room_hud(frame.overlay, layout, shown, context);
    } else {
        draw_hud(frame.overlay, layout, shown, context);
        draw_page(frame.overlay, layout);
    }
    return frame;
}

}  // namespace lipout
