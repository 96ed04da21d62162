#include <lipout/screens/round/pause_menu.hpp>

#include <lipout/context/navigator.hpp>
#include <lipout/context/remote_page.hpp>
#include <lipout/context/settings_menu.hpp>
#include <lipout/context/shared_session.hpp>
#include <lipout/shell/menu.hpp>

#include <fmt/core.h>

#include <initializer_list>
#include <string>

namespace lipout {
namespace {

void add_actions(MenuPage& page, const PausedRound& paused, std::initializer_list<Action> wanted) {
    for (const Action action : wanted) {
        if (paused.allows(action)) {
            page.items.push_back(final_item(
                std::string(info_of(action).label),
                [act = paused.act, action] { return act(action); },
                paused.context.key_name(action)));
        }
    }
}

MenuPage this_hole_page(const PausedRound& paused) {
    const Context& context = paused.context;
    GameSession& session = paused.session;
    MenuPage page{.title = fmt::format("Hole {}", session.round().hole().number)};
    add_actions(page, paused, {Action::drop, Action::retry, Action::back_to_tee});
    if (paused.seat.stage() == WindowSeat::Stage::setup) {
        page.items.push_back(final_item(
            "Pick up and go on", [&seat = paused.seat] { return seat.interrupt(PickUp{}); }));
    }
    if (paused.allows(Action::move_hole)) {
        const int hole = session.round().hole().index;
        page.items.push_back(final_item("Practise from any place", [&context, &session] {
            return Requests{context.navigator->place_ball(session.loaded(), session.round())};
        }));
        page.items.push_back(final_item("Practise round this green", [&context, &session, hole] {
            return Requests{
                short_game_practice(context, session.loaded(), hole, session.round().setup)};
        }));
    }
    add_actions(page, paused,
                {Action::wind_speed, Action::wind_direction, Action::move_hole, Action::rescale,
                 Action::editor});
    page.items.push_back(closing_item("Back"));
    return page;
}

MenuPage paused_page(const PausedRound& paused) {
    const Context& context = paused.context;
    GameSession& session = paused.session;
    MenuPage page{.title = "Paused", .items = {closing_item("Resume")}};
    if (paused.is_playtest) {
        page.items.push_back(request_item("Back to the editor", LeaveScreen{}));
    }
    add_actions(page, paused, {Action::resume, Action::scorecard, Action::replay});
    paused.contest.add_items(page.items);
    if (SharedSession* shared = session.shared()) {
        page.text = "The others play on.";
        page.items.push_back(request_item("Players…", shared->open_players()));
    }
    page.items.push_back(
        request_item("This hole…", open_menu([paused] { return this_hole_page(paused); })));
    if (session.loaded()->baked->course.terrain && paused.allows(Action::set_up)) {
        page.items.push_back(final_item("Design a course on this ground", [&context, &session] {
            return Requests{context.navigator->design_on(session.loaded())};
        }));
    }
    add_actions(page, paused,
                {Action::set_up, Action::next_terrain, Action::open_file, Action::help});
    if (!context.in_browser) {
        page.items.push_back(request_item("Phone remote…", open_remote_page(context)));
    }
    page.items.push_back(request_item("Settings…", open_settings(context)));
    if (!paused.is_playtest) {
        page.items.push_back(
            final_item("Title screen", [leave = paused.leave] { return leave(LeaveScreen{}); }));
        if (!context.in_browser) {
            page.items.push_back(
                final_item("Quit", [leave = paused.leave] { return leave(Quit{}); }));
        }
    }
    return page;
}

}  // namespace

Request open_pause_menu(const PausedRound& paused) {
    return open_menu([paused] { return paused_page(paused); });
}

}  // namespace lipout
