#include <lipout/screens/range/range_screen.hpp>

#include <lipout/context/navigator.hpp>
#include <lipout/context/remote_page.hpp>
#include <lipout/context/settings_menu.hpp>
#include <lipout/presenter/remote_view.hpp>
#include <lipout/presenter/room_hud.hpp>
#include <lipout/protocol/command_lines.hpp>
#include <lipout/screens/range/session_pages.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <memory>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace lipout {
namespace {

// The range borrows the keys of a round's actions that it has no use for.
constexpr Action next_target_key = Action::next_terrain;
constexpr Action sliders_key = Action::editor;
constexpr Action clubs_key = Action::scorecard;
constexpr Action pin_game_key = Action::replay;

Request range_help(const Context& context) {
    if (context.touch) {
        return open_keys("Controls", "",
                         {{"Aim", "Drag sideways, or tap a sign"},
                          {"Club", "Longer and Shorter"},
                          {"Swing", "Drag down, push up"},
                          {"Or", "Tap Swing three times"},
                          {"Kind, curve, height", "Tap them, over the club"}});
    }
    const auto key = [&context](Action action) { return context.key_name(action); };
    const auto both = [&key](Action one, Action other) { return key(one) + ", " + key(other); };
    return open_keys("Controls",
                     "Or use the mouse: drag sideways to aim, turn the wheel for a club, drag down "
                     "and release to swing, and click a target's sign.",
                     {{"Aim", both(Action::aim_left, Action::aim_right)},
                      {"Club", both(Action::longer_club, Action::shorter_club)},
                      {"Swing: start, power, accuracy", key(Action::swing)},
                      {"Kind, curve, height", key(Action::shot_kind) + ", " +
                                                  both(Action::shot_curve, Action::shot_height)},
                      {"Next ball at once", key(next_ball_key)},
                      {"Forget the last shot", key(Action::retry)},
                      {"Wind speed, direction", both(Action::wind_speed, Action::wind_direction)},
                      {"Fly an export", key(Action::open_file)}});
}

const Profile& next_profile(const Profiles& profiles) {
    return profiles.all[(&profiles.active() - profiles.all.data() + 1) % profiles.all.size()];
}

}  // namespace

RangeScreen::RangeScreen(const Context& context, LoadedCoursePtr range)
    : context_(context),
      tee_(context, std::move(range)),
      files_(context, tee_),
      sliders_(course()),
      map_(hud_map(tee_.presenter.loaded->scene, tee_.target())) {}

Requests RangeScreen::update(const Input& input) {
    if (context_.profiles.active().id != tee_.profile().id) {
        return {EnterScreen{std::make_shared<RangeScreen>(context_, tee_.presenter.loaded)}};
    }
    ShotSetup& setup = tee_.presenter.setup;
    tee_.presenter.paused = input.paused;
    pointer_ = input.pointer.position;
    if (input.paused) {
        setup.abandon_swing();
        return {};
    }
    const Club club_before = setup.swing().club;
    bool pointer_is_free = page_ == RangePage::tee;
    Requests requests = input.pointer.left.pressed ? click(input, pointer_is_free)
                        : input.action()           ? act(*input.action())
                                                   : Requests{};
    const bool is_at_ball = tee_.presenter.phase() == StrokePhase::setup;
    if (page_ == RangePage::sliders) {
        // Like a shot from a file, it is not the player's own, and gives way to one that is.
        sliders_.update(input, tee_.next_shot(ShotSource::file));
        tee_.book.set_weather(sliders_.shot().weather);
        append(requests,
               is_at_ball && input.pressed(Action::swing) ? tee_.fly(sliders_.shot()) : Requests{});
    } else if (page_ == RangePage::clubs && is_at_ball && input.press && input.press->action) {
        setup.choose(tee_.presenter.bag(), *input.press->action);
    }
    append(requests, tee_.update(input, page_ == RangePage::tee, pointer_is_free));
    return requests +
           (club_before == setup.swing().club ? Requests{} : Requests{tee_.monitor_message(false)});
}

Requests RangeScreen::take_shot(const Launch& launch, bool /*paused*/) {
    return tee_.hit(launch, ShotSource::monitor,
                    tee_.presenter.setup.swing().kind == SwingKind::full);
}

ShowOnRemote RangeScreen::remote_view() const {
    RemotePage page{.may_aim = page_ == RangePage::tee};
    if (tee_.drill()) {
        page.actions.push_back(
            remote_action("Give up", "give_up", "The drill ends, and its shots are kept."));
    } else {
        page.actions = {remote_action("Next target", "target"),
                        remote_action("Skills test", "skills_test"),
                        remote_action("Wedge drill", "wedge_drill")};
    }
    if (tee_.can_take_back()) {
        page.actions.push_back(remote_action("Forget the last shot", "mulligan"));
    }
    if (const Profile& next = next_profile(context_.profiles); next.id != tee_.profile().id) {
        page.actions.push_back(remote_action("Hand over to " + next.name, "hand_over"));
    }
    Hud shown = picture().hud();
    shown.tiles = known_tiles(tee_.report(), context_.settings.units);
    return remote_json(shown, tee_.presenter, page, context_.settings.units);
}

Requests RangeScreen::take_command(const std::string& line) {
    constexpr std::string_view where = "the remote";
    const std::string verb = verb_of(line, where);
    if (verb == "hand_over") {
        return hand_over(next_profile(context_.profiles).id);
    }
    if (verb == "target" || verb == "next") {
        return act(verb == "target" ? next_target_key : next_ball_key);
    }
    if (verb == "skills_test" || verb == "wedge_drill" || verb == "give_up") {
        return verb == "give_up" ? tee_.start_drill({}) : start_drill(verb == "skills_test");
    }
    const RoundCommand command = parse_command(line, where, {}, {});
    if (std::holds_alternative<Mulligan>(command)) {
        return tee_.take_back();
    }
    if (const auto* choice = std::get_if<ChooseClub>(&command)) {
        tee_.presenter.setup.take_club(tee_.presenter.bag(), choice->club);
    } else if (const auto* aim = std::get_if<Aim>(&command)) {
        tee_.presenter.aim_at(aim->at);
    } else {
        throw Error("that is for a round, and this is the range");
    }
    return {tee_.monitor_message(false)};
}

Frame RangeScreen::draw(Vec2 viewport, double seconds_since_tick) const {
    const HudLayout layout = picture().layout_for(viewport);
    return picture().draw(layout, buttons(layout), pointer_, seconds_since_tick);
}

Requests RangeScreen::start_drill(bool is_test) {
    const Requests saving = page_ == RangePage::tee ? Requests{} : turn_to(RangePage::tee);
    return saving +
           tee_.start_drill(is_test ? skills_test() : wedge_drill(tee_.profile().left_out));
}

Widgets RangeScreen::buttons(const HudLayout& layout) const {
    if (layout.room) {
        return room_buttons(layout);
    }
    Widgets shown(layout.viewport);
    shown.add_row({action_button(context_, next_target_key, "Target"),
                   action_button(context_, sliders_key, "Sliders", page_ == RangePage::sliders),
                   action_button(context_, clubs_key, "Clubs", page_ == RangePage::clubs),
                   action_button(context_, pin_game_key, "Pin game", tee_.pin_game().has_value()),
                   action_button(context_, Action::camera, "Camera"),
                   action_button(context_, Action::pause, "Menu")},
                  layout.top_buttons(), Align::right);
    shown.add({.action = sliders_key}, Look::unseen, layout.wind);
    if (page_ == RangePage::tee && tee_.presenter.phase() == StrokePhase::setup) {
        add_shot_buttons(shown, context_, tee_.presenter.setup.swing(),
                         tee_.presenter.stance.left_handed, layout);
    }
    return shown;
}

std::optional<int> RangeScreen::target_at(Vec2 point, Vec2 viewport) const {
    for (const BakedHole& target : course().holes) {
        if (target_sign(tee_.presenter.view(viewport), viewport, target).contains(point)) {
            return target.number - 1;
        }
    }
    return std::nullopt;
}

Requests RangeScreen::click(const Input& input, bool& pointer_is_free) {
    const HudLayout layout = picture().layout_for(input.viewport);
    ShotSetup& setup = tee_.presenter.setup;
    const bool is_aiming = tee_.presenter.phase() == StrokePhase::setup && !setup.meter().active;
    const std::optional<Action> action = buttons(layout).action_asked(input);
    const std::optional<int> target = target_at(pointer_, layout.viewport);
    pointer_is_free = pointer_is_free && !action && !target && !layout.map.contains(pointer_);
    if (action) {
        if (is_aiming) {
            setup.choose(tee_.presenter.bag(), *action);
        }
        return act(*action);
    }
    if (pointer_is_free || !is_aiming || page_ != RangePage::tee) {
        return {};
    }
    if (layout.map.contains(pointer_)) {
        const Vec2 spot = map_.plan_from_picture((pointer_ - layout.map.low) / layout.map.size());
        setup.aim_at(tee_.presenter.bag(), at_height(spot, 0.0));
    } else if (!tee_.pin_game() && !tee_.drill()) {
        tee_.choose_target(*target);
    }
    return {tee_.monitor_message(false)};
}

Requests RangeScreen::act(Action action) {
    constexpr double wind_step = 5.0 * unit::mph;
    RangeWeather weather = practice().weather;
    switch (action) {
        case next_target_key:
            if (tee_.pin_game() || tee_.drill()) {
                return {Notice{fmt::format("The {} chooses the targets",
                                           tee_.drill() ? "drill" : "pin game")}};
            }
            tee_.choose_target(cycled(tee_.target(), 1, static_cast<int>(course().holes.size())));
            return {tee_.monitor_message(false)};
        case sliders_key:
            return turn_to(RangePage::sliders);
        case clubs_key:
            return turn_to(RangePage::clubs);
        case pin_game_key: {
            const Requests saving = tee_.pin_game() ? Requests{} : turn_to(RangePage::tee);
            return saving + tee_.toggle_pin_game();
        }
        case next_ball_key:
            return tee_.skip();
        case Action::retry:
            return tee_.take_back();
        case Action::camera:
            return {Notice{"Camera: " + tee_.presenter.camera.next_view()}};
        case Action::wind_speed:
            weather.wind_speed =
                std::fmod(std::floor(weather.wind_speed / wind_step + 1.01), 6.0) * wind_step;
            tee_.book.set_weather(weather);
            return tee_.book.save();
        case Action::wind_direction:
            weather.wind_from = std::remainder(weather.wind_from + pi / 4.0, 2.0 * pi);
            tee_.book.set_weather(weather);
            return tee_.book.save();
        case Action::open_file:
            return {files_.choose_import()};
        case Action::help:
            return {range_help(context_)};
        case Action::pause:
            return page_ != RangePage::tee ? turn_to(RangePage::tee)
                                           : Requests{open_menu([this] { return pause_page(); })};
        default:
            return {};
    }
}

Requests RangeScreen::turn_to(RangePage page) {
    page_ = page == page_ ? RangePage::tee : page;
    tee_.banner = {};
    tee_.presenter.setup.abandon_swing();
    if (page_ == RangePage::sliders) {
        Swing straight = tee_.presenter.setup.swing();
        straight.heading = 0.0;
        PracticeShot shot = tee_.next_shot(ShotSource::file);
        shot.launch = tee_.recent.empty()
                          ? tee_.presenter.bag().launch(straight, range_lie(course()))
                          : tee_.recent.back().row.launch;
        sliders_.open(std::move(shot));
    } else if (page_ == RangePage::clubs) {
        tee_.update_records();
    }
    return tee_.book.save();
}

/// `update` then opens the range anew.
Requests RangeScreen::hand_over(int profile) {
    return tee_.book.save() +
           Requests{ChangeProfiles{[profile](Profiles& profiles) { profiles.active_id = profile; }},
                    ClosePanel{}};
}

MenuPage RangeScreen::practice_page() {
    const auto item = [](const char* label, const char* detail, std::function<Requests()> start) {
        Widget row = final_item(label, std::move(start));
        row.detail = detail;
        return row;
    };
    MenuPage page{
        .title = "Games and drills",
        .items = {
            item("Skills test", "Thirty balls from 60 yards to a drive, scored by strokes gained.",
                 [this] { return start_drill(true); }),
            item("Wedge drill", "Half, three-quarter and full swings, for your wedge matrix.",
                 [this] { return start_drill(false); }),
            item(tee_.pin_game() ? "Give up the pin game" : "Pin game",
                 "Six balls, scored by their distance from the pin.",
                 [this] { return act(pin_game_key); }),
            closing_item("Back")}};
    if (tee_.drill()) {
        page.items.insert(page.items.begin(),
                          item("Give up this one", "", [this] { return tee_.start_drill({}); }));
    }
    return page;
}

MenuPage RangeScreen::pause_page() {
    const auto item = [this](const char* label, Action action) {
        return closing_item(
            label, [this, action] { return act(action); },
            context_.touch ? "" : name_of(context_.settings.bindings.key_for(action)));
    };
    MenuPage page{
        .title = "Range",
        .items = {
            closing_item("Resume"), item("Next target", next_target_key),
            item("Sliders", sliders_key), item("Clubs", clubs_key),
            request_item("Games and drills…", open_menu([this] { return practice_page(); })),
            button("Sessions…", {}, "", [this] { return Requests{open_sessions(context_, tee_)}; }),
            button("Statistics…", {}, "",
                   [this] {
                       return Requests{context_.navigator->show_statistics(tee_.profile().id)};
                   }),
            item("Fly an export", Action::open_file)}};
    for (const Profile& other : context_.profiles.all) {
        if (other.id != tee_.profile().id) {
            page.items.push_back(button("Hand over to " + other.name, {}, "",
                                        [this, id = other.id] { return hand_over(id); }));
        }
    }
    std::ranges::move(files_.menu_items(), std::back_inserter(page.items));
    if (!context_.in_browser) {
        page.items.push_back(request_item("Phone remote…", open_remote_page(context_)));
    }
    page.items.insert(page.items.end(),
                      {request_item("Settings", open_settings(context_)),
                       item("Help", Action::help), request_item("Leave the range", LeaveScreen{})});
    return page;
}

}  // namespace lipout
