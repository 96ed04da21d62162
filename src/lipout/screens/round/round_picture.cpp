#include <lipout/screens/round/round_picture.hpp>

#include <lipout/context/shared_session.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/play/format.hpp>
#include <lipout/play/score.hpp>
#include <lipout/presenter/room_hud.hpp>
#include <lipout/scene/cameras.hpp>
#include <lipout/scene/pin.hpp>
#include <lipout/screens/round/other_players.hpp>
#include <lipout/screens/round/other_shots.hpp>
#include <lipout/screens/round/round_words.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cstddef>
#include <vector>

namespace lipout {
namespace {

using SeatStage = WindowSeat::Stage;

std::vector<Vec3> positions_of(const std::vector<Ball>& states) {
    std::vector<Vec3> points(states.size());
    std::ranges::transform(states, points.begin(), &Ball::position);
    return points;
}

/// Partners who share a ball each have it on the card, but it is drawn once.
bool is_partners_copy(const HolePlay& hole, int player, int in_view) {
    const Vec3 place = hole.balls[player].lie.position;
    return place == hole.balls[in_view].lie.position ||
           (player > 0 && place == hole.balls[player - 1].lie.position);
}

int player_shown(const WindowSeat& seat) {
    return seat.presenter.playback() ? seat.presenter.stroke().player : seat.player_in_view();
}

void fill_legends(Hud& hud, const WindowSeat& seat, const Context& context) {
    const Units units = context.settings.units;
    const bool has_monitor = context.has_monitor();
    const Round& round = seat.shown();
    const StrokePresenter& presenter = seat.presenter;
    const ShotSetup& setup = presenter.setup;
    const BakedHole& hole = current_hole(round, presenter.course());
    const bool is_minigolf = presenter.course().course.kind == CourseKind::minigolf;
    hud.hole = {fmt::format("Hole {} · Par {}", hole.number, hole.par),
                fmt::format("{} · {}",
                            distance_figure(round.hole().length_for(round.turn), units,
                                            is_minigolf ? Yardstick::putt : Yardstick::shot)
                                .text(),
                            hole.name.empty() ? presenter.loaded->title() : hole.name)};
    if (!round.stations.empty()) {
        hud.hole = {"Practice",
                    fmt::format("Hole {} · {}", hole.number, presenter.loaded->title())};
    }
    hud.club = club_legend(presenter.bag(), setup.swing(), setup.lie().surface, units);
    if (seat.awaits_clubs()) {
        hud.club.line = spaced(name_of(setup.lie().surface));
    }
    const bool is_on_green =
        seat.stage() == SeatStage::result && is_putting_surface(presenter.stroke().outcome.surface);
    hud.pin = is_hole_over(round)
                  ? Legend{}
                  : pin_legend(presenter.ball_position(), hole.cup, units,
                               yardstick_for(is_on_green ? Club::putter : setup.swing().club));
    hud.standings = standings_of(round, seat.stage() != SeatStage::result && !is_hole_over(round));
    hud.map = &seat.hole_map();
    hud.credit = presenter.course().course.credit;
    // Once the caddie is asked, its card tells the aim.
    if (seat.stage() == SeatStage::setup && !seat.caddie.is_asked()) {
        const bool needs_warning =
            !setup.has_turned() && distance(setup.lie().position, hole.cup) > 1.0;
        hud.aim = !presenter.stance.is_unaided ? aim_text(setup, presenter.bag(), hole.cup, units)
                  : !needs_warning             ? ""
                  : LayoutScope::is_compact()
                      ? "Rough aim: find your own line and pace"
                      : "This aim is only rough: find your own line and pace";
        if (hud.aim.empty() && has_monitor) {
            hud.aim = part_swing_text(setup, presenter.bag(), units);
        }
    } else if (seat.stage() == SeatStage::choosing) {
        hud.standings = balls_on_offer(round, units);
        hud.standing_in_play = seat.player_in_view() - team_of(round.setup, round.turn).front();
        hud.aim = has_monitor ? "Choose a ball, or wait and this one is taken"
                              : "Choose the ball that the team plays on from";
    } else if (seat.stage() == SeatStage::result) {
        hud.banner = seat.moments.banner();
    } else if (seat.stage() == SeatStage::hole_over) {
        hud.banner = hole_result(round);
    } else if (seat.stage() == SeatStage::fly_by) {
        hud.banner =
            hole.name.empty() ? Legend{hud.hole.heading} : Legend{hud.hole.heading, hole.name};
        hud.hint = context.touch ? "A tap skips this" : "Any key skips this";
    } else if (seat.stage() == SeatStage::computer) {
        hud.hint = seat.shared() != nullptr ? seat.shared()->waiting_text()
                                            : round.player().name + " is playing";
    }
    mark_absent(hud, seat);
}

/// A large field does not fit, so only those round the player in view are listed.
void shorten_standings(Hud& hud, int players) {
    constexpr int most = 8;
    if (players <= most || std::ssize(hud.standings) < players) {
        return;
    }
    const int first = std::clamp(hud.standing_in_play - most / 2, 0, players - most);
    hud.standings.erase(hud.standings.begin() + first + most, hud.standings.begin() + players);
    hud.standings.erase(hud.standings.begin(), hud.standings.begin() + first);
    hud.standing_in_play -= first;
}

/// What only the window says: under the ball at address, on its way, and where it stops.
void fill_for_stroke(Hud& hud, const WindowSeat& seat, const Context& context) {
    const StrokePresenter& presenter = seat.presenter;
    const Round& round = seat.shown();
    const Stroke& stroke = presenter.stroke();
    const Swing& swing = presenter.setup.swing();
    hud.map = &seat.map();
    hud.map_shows_heights =
        presenter.close_map() != nullptr && assists_for(round.setup.rules.difficulty).slope_grid;
    hud.banner_size = 1.0 + 0.15 * seat.moments.size();
    if (!hud.banner.heading.empty() || (seat.awaits_clubs() && seat.is_aiming())) {
        hud.meter.reset();
    }
    const auto whose = [&] { return round.setup.players[stroke.player].name + " · "; };
    if (seat.stage() == SeatStage::setup && swing.club != Club::putter &&
        round.setup.rules.lie_effects) {
        hud.slopes =
            slope_notes(presenter.setup.lie().normal, swing.heading, presenter.stance.left_handed);
    } else if (seat.stage() == SeatStage::setup && hud.map_shows_heights &&
               swing.club == Club::putter) {
        hud.slopes = {
            break_note(presenter.course().world, presenter.ball_position(), round.hole().cup)};
    } else if (seat.stage() == SeatStage::flight) {
        hud.pin.line = "to the pin";
        hud.hint = seat.is_watching()
                       ? fmt::format("{}{} · {} skips", whose(), name_of(stroke.club),
                                     context.touch ? "a tap" : "any key")
                       : "Hold " + context.key_name(Action::swing) + " to hurry the ball";
    } else if (seat.stage() == SeatStage::result && hud.banner.heading.empty() &&
               round.hole().strokes.back().ruling == Ruling::play_on) {
        hud.aim = (round.setup.players.size() > 1 ? whose() : "") +
                  stroke_caption(round.hole(), stroke, context.settings.units);
    }
}

/// The wind is the one that the next stroke starts in, or that the ball is in.
void fill_golf_figures(Hud& hud, const WindowSeat& seat, int player, const Air& air, Units units) {
    const Round& round = seat.shown();
    const std::optional<Playback>& playback = seat.presenter.playback();
    const bool follows_clock = !seat.presenter.course().world.movers().empty();
    hud.wind = wind_at(air, playback        ? playback->ball().time
                            : follows_clock ? seat.presenter.clock
                                            : next_stroke_time(round));
    const Stroke* last = last_stroke_of(player, round.hole());
    const bool is_stale = last != nullptr && last->club != Club::putter &&
                          seat.stage() == SeatStage::setup &&
                          seat.presenter.setup.swing().club == Club::putter;
    if (last != nullptr && !is_stale && seat.stage() != SeatStage::flight &&
        !seat.presenter.setup.meter().active) {
        hud.tiles = shot_tiles(*last, units);
        hud.tiles_heading = tiles_heading(round, *last);
    }
}

std::size_t standings_in_room(const Round& round) {
    Hud hud{.standings = standings_of(round, false)};
    shorten_standings(hud, static_cast<int>(round.setup.players.size()));
    return round.setup.players.size() > 1 ? hud.standings.size() : 0;
}

/// Changes the HUD's words for someone who is away from the keys.
void fill_for_room(Hud& hud, const WindowSeat& seat) {
    const Round& round = seat.shown();
    const bool is_over = seat.stage() == SeatStage::result || is_hole_over(round);
    hud.standing_in_play = player_shown(seat);
    hud.hole = turn_legend(round, hud.standing_in_play, !is_over);
    hud.color = seat.color_of(hud.standing_in_play);
    if (seat.stage() == SeatStage::choosing) {
        hud.standing_in_play -= team_of(round.setup, round.turn).front();
    }
    if (const ShotSetup& setup = seat.presenter.setup; setup.swing().club == Club::putter) {
        hud.club.line = "From the " + spaced(name_of(setup.lie().surface));
    }
    hud.hint = seat.stage() == SeatStage::computer ? hud.hint : "";
    hud.aim = seat.caddie.is_asked() ? seat.caddie.advice(seat.presenter.clock) : hud.aim;
    hud.delivery = seat.shots.last() ? seat.shots.last()->club : ClubData{};
}

}  // namespace

Hud hud_for_remote(const WindowSeat& seat, const Air& air, const Context& context) {
    Hud hud{.marks = {.cup = seat.shown().hole().cup}};
    fill_legends(hud, seat, context);
    if (seat.presenter.course().course.kind != CourseKind::minigolf) {
        fill_golf_figures(hud, seat, player_shown(seat), air, context.settings.units);
    }
    hud.banner = seat.stage() == SeatStage::card ? Legend{result_shown(seat)} : hud.banner;
    fill_for_room(hud, seat);
    hud.tiles =
        seat.shots.last() ? known_tiles(seat.shots.last(), context.settings.units) : hud.tiles;
    return hud;
}

std::optional<Box2> flag_to_keep_clear(const WindowSeat& seat, Vec2 viewport, Quality quality) {
    // Panels that dodged the flag under a moving camera would jump about.
    if (seat.stage() != SeatStage::setup && seat.stage() != SeatStage::computer) {
        return std::nullopt;
    }
    const BakedCourse& course = seat.presenter.course();
    return pin_in_picture(course, current_hole(seat.shown(), course),
                          {seat.presenter.view(viewport), viewport, quality},
                          seat.presenter.scene_state(1.0, {}).flagstick_in);
}

std::optional<Box2> part_to_keep_clear(const WindowSeat& seat, Vec2 viewport,
                                       const Context& context) {
    const bool has_banner =
        seat.stage() == SeatStage::fly_by || seat.stage() == SeatStage::hole_over ||
        (seat.stage() == SeatStage::result && !seat.moments.banner().heading.empty());
    return has_banner && !context.has_monitor()
               ? HudLayout(viewport).banner()
               : flag_to_keep_clear(seat, viewport, context.quality);
}

HudLayout round_layout(const WindowSeat& seat, Vec2 viewport, const Context& context,
                       std::size_t board_lines) {
    const std::optional<Box2> flag = flag_to_keep_clear(seat, viewport, context.quality);
    if (context.has_monitor()) {
        // While the camera moves, the panels stay as they were at address.
        const CameraSubject ball = seat.presenter.subject();
        const Camera view = flag ? seat.presenter.view(viewport)
                                 : room_camera(address_camera(seat.presenter.course(), ball.ball,
                                                              ball.heading, ball.reach),
                                               viewport, context.settings.room);
        const bool has_figures = seat.shots.last() && seat.stage() != SeatStage::choosing;
        return room_layout(viewport, context.settings.room,
                           {flag, project(view, viewport, ball.ball),
                            standings_in_room(seat.shown()) + board_lines,
                            has_figures && has_delivery(seat.shots.last()->club), has_figures});
    }
    HudLayout layout(viewport);
    layout.keep_clear = flag;
    if (board_lines > 0) {
        const double top = layout.hole.high.y + 36.0 * layout.scale;  // Past one player's line.
        const double height = (22.0 * static_cast<double>(board_lines) + 8.0) * layout.scale;
        layout.board =
            layout.cleared(box_at({layout.hole.low.x, top}, {layout.hole.size().x, height}));
    }
    // With room for all the buttons on the right, so that it keeps its size as they come and go.
    const double buttons = LayoutScope::is_compact()           ? (context.touch ? 2.0 : 3.0)
                           : format_of(seat.shown()).is_scored ? 3.0
                                                               : 4.0;
    const double floor = layout.credit_top(seat.presenter.course().course.credit);
    layout.fit_map(floor - 35.0 * buttons * layout.scale);
    return layout;
}

Frame draw_round(const WindowSeat& seat, const Air& air, Hud hud, const HudLayout& layout,
                 const Context& context, double seconds_since_tick) {
    const StrokePresenter& presenter = seat.presenter;
    const HolePlay& hole = seat.shown().hole();
    const double share = presenter.share_of_tick(seconds_since_tick);
    if (seat.moments.reel) {
        return seat.moments.reel->draw(layout.viewport, share);
    }
    const int player = player_shown(seat);
    SceneState state = presenter.scene_state(share, air, seat.color_of(player));
    for (int other = 0; other < std::ssize(hole.balls); ++other) {
        if (const std::optional<Vec3> flying = ball_under_way(seat, other)) {
            state.balls.push_back({.position = *flying, .color = seat.color_of(other)});
        } else if (const PlayerBall& ball = hole.balls[other];
                   other != player && ball.is_in_play() && ball.strokes > 0 &&
                   !is_partners_copy(hole, other, player)) {
            state.balls.push_back({.position = ball.lie.position, .color = seat.color_of(other)});
        }
    }
    Frame frame = presenter.frame(layout.viewport, share, state);
    if (seat.stage() == SeatStage::card || seat.shows_card()) {
        return frame;
    }
    std::vector<std::vector<Vec3>> paths =
        draw_other_shots(frame, layout.viewport, seat, context.quality);
    hud.standing_in_play = player;
    presenter.fill(hud, frame, seat.stage() == SeatStage::setup, seconds_since_tick);
    const std::string title = hud.hole.heading;  // Of a challenge.
    fill_legends(hud, seat, context);
    fill_for_stroke(hud, seat, context);
    if (!title.empty()) {
        hud.hole.heading = title;
        hud.standings.resize(1);
    }
    if (presenter.course().course.kind != CourseKind::minigolf) {
        fill_golf_figures(hud, seat, player, air, context.settings.units);
    }
    if (seat.stage() == SeatStage::setup) {
        presenter.draw_aids(frame, layout.viewport);
        seat.caddie.draw(frame.overlay, frame.camera, layout, state.clock);
    }
    draw_celebration(frame.overlay, layout.viewport, seat.moments.size(),
                     presenter.seconds_in_phase());
    paths.push_back(state.tracer);
    for (const Stroke& stroke : hole.strokes) {
        if (stroke.counts_for(player)) {
            paths.push_back(positions_of(stroke.sketch));
        }
    }
    hud.marks.paths.assign(paths.begin(), paths.end());
    if (layout.room) {
        fill_for_room(hud, seat);
        if (hole.balls.size() == 1) {
            hud.standings.clear();  // Their places are a board's.
        }
        hud.tiles =
            tiles_of(seat.shots.last(), context.settings.room.tiles, context.settings.units);

        if (!hud.tiles.empty() && hole.balls.size() > 1) {
            hud.tiles.front().label.insert(
                0, excerpt(seat.shown().setup.players[seat.shots.last_player()].name, 7) + ": ");
        }
    }
    shorten_standings(hud, static_cast<int>(hole.balls.size()));
    if (seat.shared() != nullptr && !seat.shared()->trouble_text().empty()) {
        hud.aim = seat.shared()->trouble_text();
    }
    (layout.room ? draw_room_hud : draw_hud)(frame.overlay, layout, hud, context);
    return frame;
}

}  // namespace lipout
