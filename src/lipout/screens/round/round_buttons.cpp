#include <lipout/screens/round/round_buttons.hpp>

#include <lipout/play/format.hpp>
#include <lipout/play/score.hpp>
#include <lipout/presenter/room_hud.hpp>
#include <lipout/screens/round/round_words.hpp>
#include <lipout/shapes/polygon.hpp>
#include <lipout/shell/widget_looks.hpp>

#include <functional>
#include <string>
#include <utility>
#include <vector>

namespace lipout {

Widgets round_buttons(const HudLayout& layout, const Context& context, const WindowSeat& seat,
                      const GameSession& session, const std::function<bool(Action)>& allows) {
    const Round& round = session.round();
    const LoadedCourse& loaded = *session.loaded();
    const auto of = [&context](Action action, std::string label, bool lit = false) {
        return action_button(context, action, std::move(label), lit);
    };
    if (layout.room) {
        return room_buttons(layout);
    }
    Widgets shown(layout.viewport);
    std::vector row{!allows(Action::next_terrain) ? of(Action::editor, "Editor")
                                                  : of(Action::next_terrain, "Terrain"),
                    of(Action::back_to_tee, session.contest() != nullptr ? "Start again"
                                            : round.stations.empty()     ? "Tee"
                                            : round.stations.size() > 1  ? "Next place"
                                                                         : "Again"),
                    of(Action::camera, "Camera"), of(Action::help, "Help"),
                    of(Action::pause, "Pause")};
    std::erase_if(row, [&allows](const Widget& one) { return !allows(*one.action); });
    std::vector sides{of(Action::caddie, "Caddie"),
                      of(Action::retry, format_of(round).is_scored ? "Mulligan" : "Retry"),
                      of(Action::drop, "Drop"), of(Action::replay, "Replay"),
                      of(Action::set_up, "Set up")};
    if (LayoutScope::is_compact()) {  // The pause menu has the rest.
        sides = {of(Action::caddie, "Caddie"), of(Action::camera, "Camera"),
                 of(Action::pause, "Pause")};
        sides.resize(context.touch ? 2 : 3);
        row.clear();
    }
    shown.add_row(std::move(row), layout.top_buttons(), Align::right);
    double top = layout.credit_top(loaded.baked->course.credit);
    for (const Widget& side : sides) {
        if (seat.is_aiming() && allows(*side.action) &&
            (side.action != Action::retry || !format_of(round).is_scored ||
             round.setup.rules.mulligans > 0) &&
            (side.action != Action::set_up || !has_begun(round))) {
            top -= 35.0 * layout.scale;
            shown.add(side, Look::button,
                      box_at({layout.wind.low.x, top},
                             {layout.wind.size().x, button_height * layout.scale}));
        }
    }
    // Their keys still work, and the pause menu has them.
    const double light = context.link.state == LinkStatus::State::off ? 0.0 : 34.0 * layout.scale;
    const Box2 map{layout.map.low, layout.map.high + Vec2{0.0, light}};
    std::erase_if(shown.all(), [&](const Widget& one) {
        return !layout.is_clear(one.box) || overlap(one.box, map);
    });

    const double dial_edge = layout.wind.low.x + layout.wind.size().y;
    shown.add(of(Action::wind_direction, ""), Look::unseen, layout.wind);
    shown.add(of(Action::wind_speed, ""), Look::unseen,
              {{dial_edge, layout.wind.low.y}, layout.wind.high});
    shown.add(of(Action::scorecard, ""), Look::unseen, layout.hole);
    if (seat.stage() == WindowSeat::Stage::choosing) {
        const std::string& owner = round.setup.players[seat.player_in_view()].name;
        shown.add_row(
            {of(Action::aim_left, "Previous"), of(Action::swing, "Take the ball of " + owner, true),
             of(Action::aim_right, "Next")},
            layout.meter.centre() - Vec2{0.0, 20.0 * layout.scale}, Align::centre);
    }
    if (!seat.is_aiming()) {
        return shown;
    }
    add_shot_buttons(shown, context, seat.presenter.setup.swing(),
                     seat.presenter.stance.left_handed, layout);
    if (allows(Action::resume) || (allows(Action::rescale) && !seat.has_hit())) {
        const KeptRound* kept = allows(Action::resume) ? session.keeper().unfinished() : nullptr;
        const Widget offer =
            kept != nullptr ? of(Action::resume,
                                 "Continue your round: " + progress_text(kept->saved.round), true)
                            : of(Action::rescale, rescale_offer(loaded), true);
        shown.add_row({offer}, layout.viewport * Vec2{0.5, 0.28}, Align::centre);
        shown.all().back().box = layout.cleared(shown.all().back().box);
    }
    return shown;
}

}  // namespace lipout
