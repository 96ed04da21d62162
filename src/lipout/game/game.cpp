#include <lipout/game/game.hpp>

#include <lipout/context/shared_session.hpp>
#include <lipout/formats/monitor/message.hpp>
#include <lipout/formats/text/json.hpp>
#include <lipout/play/score.hpp>
#include <lipout/presenter/room_hud.hpp>
#include <lipout/screens/career/challenges_screen.hpp>
#include <lipout/screens/career/daily_screen.hpp>
#include <lipout/screens/career/season_screen.hpp>
#include <lipout/screens/editor/editor_screen.hpp>
#include <lipout/screens/green/green_screen.hpp>
#include <lipout/screens/hole_mover/ball_placer.hpp>
#include <lipout/screens/hole_mover/hole_mover.hpp>
#include <lipout/screens/lobby/lobby_screen.hpp>
#include <lipout/screens/new_course/add_course.hpp>
#include <lipout/screens/new_course/design_pages.hpp>
#include <lipout/screens/range/range_screen.hpp>
#include <lipout/screens/replay/replay_screen.hpp>
#include <lipout/screens/round/round_screen.hpp>
#include <lipout/screens/sandbox/sandbox_screen.hpp>
#include <lipout/screens/setup/profile_pages.hpp>
#include <lipout/screens/setup/round_setup.hpp>
#include <lipout/screens/stats/stats_panel.hpp>
#include <lipout/screens/title/title_screen.hpp>
#include <lipout/shell/file_browser.hpp>
#include <lipout/shell/stored.hpp>
#include <lipout/text/paths.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <array>
#include <utility>
#include <variant>

namespace lipout {
namespace {

template <typename Kind>
std::shared_ptr<Screen> make_screen(const Context& context) {
    return std::make_shared<Kind>(context);
}

std::shared_ptr<Screen> make_range(const Context& context) {
    return std::make_shared<RangeScreen>(context, range_course());
}

}  // namespace

std::span<const NamedScreen> named_screens() {
    static constexpr auto table = std::to_array<NamedScreen>({
        {"range", "Range", "Targets, every figure of each shot, and your clubs' gaps", make_range},
        {"practice-green", "Practice green",
         "Putts, chips and bunker shots, one place after another", make_screen<GreenScreen>},
        {"editor", "Editor", "Make a course of your own", make_screen<EditorScreen>},
        {"sandbox", "Sandbox", "Draw rods, drop pictures and watch them fall",
         make_screen<SandboxScreen>},
        {"season", "Season", "Five events against the computer's field, with promotion at stake",
         make_season_screen, season_status},
        {"daily", "Round of the day", "The same holes, pins and wind for everyone today",
         make_daily_screen, daily_status},
        {"challenges", "Challenges", "Short tests of each shot, for bronze, silver and gold",
         make_challenges_screen, challenges_status},
    });
    return table;
}

HostRequests Game::start(std::function<Requests()> first) {
    const auto parse = [this](const std::string& bytes) -> Requests {
        const ReadSettings read = parse_settings(bytes, settings_path());
        context_.settings = read.settings;
        if (read.faults.empty()) {
            return {};
        }
        return {Notice{
            fmt::format("{}: {}. Only {} reset", settings_path(), fmt::join(read.faults, "; "),
                        read.faults.size() == 1 ? "that is" : "those are"),
            true}};
    };
    return carry_out({read_stored(receiver_, settings_path(), parse,
                                  [this, first = std::move(first)](bool /*may_write*/) {
                                      return Requests{profiles_.load(first)};
                                  })});
}

HostRequests Game::update(Input input, FromHost host) {
    context_.link = std::move(host.link);
    context_.quality = host.quality;
    context_.today = std::move(host.today);
    context_.now = host.now;
    context_.remote = std::move(host.remote);
    context_.touch = input.pointer.is_finger = host.touch;
    is_small_ = host.is_small;
    const auto layout = LayoutScope::of_display(is_small_, context_.touch);
    notices_.set_progress(std::move(host.progress));
    notices_.pass_time(tick_seconds);
    for (const Reply& reply : host.replies) {
        handle_all(or_notice(reply));
    }
    for (const std::string& path : host.dropped_files) {
        handle_all(or_notice([&] { return take_file(path); }));
    }
    for (const MonitorShot& shot : host.monitor_shots) {
        handle_all(take_shot(shot));
    }
    for (const std::string& line : host.remote_commands) {
        handle_all(take_command(line));
    }
    std::erase_if(sessions_, std::mem_fn(&std::weak_ptr<GameSession>::expired));
    Requests requests = use_keys(input);
    for (const std::weak_ptr<GameSession>& session : sessions_) {
        append(requests, or_notice([&] { return session.lock()->tick(tick_seconds); }));
    }
    handle_all(requests + stack_.update(std::move(input)));
    return carry_out(update_remote());
}

Requests Game::use_keys(const Input& input) {
    context_.gamepad = input.press ? is_gamepad(input.press->key) : context_.gamepad;
    context_.gamepad = context_.gamepad && !context_.touch;  // Buttons on a screen act as its own.
    if (input.pressed(Action::screenshot)) {
        const auto save = [this](Image picture) {
            return Requests{
                SaveScreenshot{std::move(picture), context_.folders.data + "/screenshots"}};
        };
        return {TakePicture{
            std::make_shared<Frame>(draw(input.viewport, 0.0)), input.viewport, {receiver_, save}}};
    }
    if (input.pressed(Action::full_screen)) {
        return {ChangeSettings{
            [](Settings& settings) { settings.full_screen = !settings.full_screen; }}};
    }
    return {};
}

Requests Game::take_file(const std::string& path) {
    const std::optional<Requests> taken =
        screen() == nullptr ? std::nullopt : stack_.top()->take_file(path);
    if (taken || !context_.in_browser) {
        return taken ? *taken : Requests{open(path, nullptr)};
    }
    // A browser has made a copy, which would stay in the pickers.
    const auto opened = [path, play = then_play()](Result<LoadedCoursePtr> loaded) {
        const Requests tidying = loaded.failed() ? Requests{RemoveFile{path}} : Requests{};
        return tidying + or_notice(play(std::move(loaded)));
    };
    return {OpenCourse{path, {opening_, opened}, nullptr, true}};
}

Requests Game::take_shot(const MonitorShot& shot) {
    const bool is_mirrored = context_.settings.mirror_monitor;
    Requests requests;
    try {
        if (shot.launch) {
            took_last_shot_ = false;
            if (screen() == nullptr) {
                throw Error("no ball is in play");
            }
            requests = stack_.top()->take_shot(is_mirrored ? mirrored(*shot.launch) : *shot.launch,
                                               is_paused());
            took_last_shot_ = true;
        }
    } catch (const Error& objection) {
        return {Notice{fmt::format("That shot was not played: {}", objection.what()), true}};
    }
    if (took_last_shot_ && !shot.club.is_empty()) {
        append(requests,
               stack_.top()->take_club_data(is_mirrored ? mirrored(shot.club) : shot.club));
    }
    return requests;
}

// Whoever holds the phone is away from the keyboard, so an open menu gives way.
Requests Game::take_command(const std::string& line) {
    ticks_to_remote_ = 0;
    try {
        return screen() == nullptr
                   ? Requests{}
                   : Requests{ClosePanel{.all = true}} + stack_.top()->take_command(line);
    } catch (const Error& objection) {
        return {Notice{fmt::format("That could not be done: {}", objection.what()), true}};
    }
}

Requests Game::update_remote() {
    constexpr int ticks_between = 15;
    if (context_.remote.url.empty() || screen() == nullptr || --ticks_to_remote_ > 0) {
        return {};
    }
    ticks_to_remote_ = ticks_between;
    ShowOnRemote view = screen()->remote_view();
    view.json = fmt::format(R"({{"has_monitor":{},"notices":{},"play":{}}})",
                            context_.has_monitor(), dump_json(notices_.texts()), view.json);
    return {std::move(view)};
}

Frame Game::draw(Vec2 viewport, double seconds_since_tick) const {
    viewport = max(viewport, Vec2{1.0});
    const auto layout = LayoutScope::of_display(is_small_, context_.touch);
    Frame frame = stack_.draw(viewport, seconds_since_tick);
    const auto of_notices = LayoutScope::of_part(true);
    const bool shows_screen = !is_paused() && screen() != nullptr;
    const bool is_room = shows_screen && context_.has_monitor() && screen()->suits_room();
    notices_.draw(frame.overlay,
                  is_room ? room_lane(viewport, context_.settings.room) : usual_lane(viewport),
                  shows_screen ? screen()->keep_clear(viewport) : std::nullopt);
    return frame;
}

HostRequests Game::carry_out(const Requests& requests) {
    handle_all(requests);
    return std::exchange(outward_, {});
}

void Game::handle_all(const Requests& requests) {
    bool screen_changed = false;
    for (const Request& request : requests) {
        // A panel refers to the screen that asked for it, which may be gone by now.
        if (!screen_changed || !std::holds_alternative<OpenPanel>(request)) {
            std::visit([this](const auto& kind) { handle(kind); }, request);
        }
        screen_changed = screen_changed || std::holds_alternative<EnterScreen>(request) ||
                         std::holds_alternative<LeaveScreen>(request);
    }
}

void Game::handle(const Notice& notice) {
    Notice shown = notice;
    if (context_.in_browser) {  // Its folders are none of the device's.
        shown.text = without_folders(notice.text, normal_folder(context_.folders.home + "/..")) +
                     (notice.ends_in_download ? ", which was downloaded" : "");
    }
    notices_.post(std::move(shown));
}

void Game::handle(const ChooseFile& choice) {
    handle_all(
        open_file_browser(choice, context_.folders.home, browsed_folder_, context_.in_browser));
}

void Game::handle(const ChangeSettings& request) {
    request.change(context_.settings);
    handle(WriteFile{settings_path(), write_settings(context_.settings), settings_format});
}

void Game::handle(const EnterScreen& request) {
    handle_all(or_notice([&] { return stack_.enter(request); }));
}

void Game::handle(const LeaveScreen& /*request*/) {
    stack_.leave();
    if (screen() == nullptr) {
        handle(EnterScreen{make_title(context_)});
    }
}

void Game::handle(const OpenPanel& request) {
    stack_.open(request.panel);
    if (const std::string title = request.panel->title(); !title.empty()) {
        handle(log_event("menu", "title", title));
    }
}

Request Game::play(LoadedCoursePtr loaded, Round round, Arrival arrival, KeptAs kept) {
    const auto session = std::make_shared<LocalSession>(context_, std::move(loaded),
                                                        std::move(round), std::move(kept));
    sessions_.push_back(session);
    return EnterScreen{std::make_shared<RoundScreen>(context_, session, arrival),
                       arrival == Arrival::playtest};
}

std::shared_ptr<Contest> Game::contest_of(const KeptRound& kept) const {
    const std::string file = file_name_of(kept.path);
    const std::shared_ptr<Contest> event = event_contest_of(context_, kept.saved.round, file);
    return event ? event : daily_contest_of(context_, kept.saved.round, file);
}

Request Game::watch(LoadedCoursePtr loaded, Round round, ReplayStart start) {
    return EnterScreen{
        std::make_shared<ReplayScreen>(context_, std::move(loaded), std::move(round), start), true};
}

Request Game::edit(const LoadedCourse& loaded, int hole) {
    return EnterScreen{std::make_shared<EditorScreen>(context_, loaded, hole), true};
}

Request Game::move_hole(LoadedCoursePtr loaded, int hole) {
    return EnterScreen{std::make_shared<HoleMover>(context_, std::move(loaded), hole), true};
}

Request Game::place_ball(LoadedCoursePtr loaded, const Round& round) {
    return EnterScreen{std::make_shared<BallPlacer>(context_, std::move(loaded), round), true};
}

Request Game::set_up(LoadedCoursePtr loaded) {
    return open_round_setup(context_, std::move(loaded));
}

Request Game::set_up_to_host(LoadedCoursePtr loaded) {
    return open_round_setup(context_, std::move(loaded), true);
}

Request Game::meet(Meeting meeting) {
    return EnterScreen{make_lobby(context_, std::move(meeting))};
}

Request Game::play_on(std::shared_ptr<SharedSession> session) {
    sessions_.push_back(session);
    const Arrival arrival = has_begun(session->round()) ? Arrival::on_the_tee : Arrival::fly_by;
    return EnterScreen{std::make_shared<RoundScreen>(context_, std::move(session), arrival)};
}

Request Game::choose_profile() {
    return open_profiles(context_);
}

Request Game::show_statistics(int profile) {
    return open_statistics(context_, profile);
}

Request Game::add_course(Request way_back) {
    return open_add_course({context_, {std::move(way_back)}});
}

Request Game::design_anew(Request way_back) {
    return open_design_page({context_, {std::move(way_back)}});
}

Request Game::design_on(LoadedCoursePtr terrain) {
    return design_on_terrain({context_}, terrain);
}

Request Game::open(std::string source, std::shared_ptr<const TerrainReading> reading) {
    return OpenCourse{std::move(source), then_play(), std::move(reading), true};
}

Request Game::browse() {
    const auto chosen = [this](const std::string& path) { return Requests{open(path, nullptr)}; };
    return ChooseFile{"Open a terrain or a course", {receiver_, chosen}};
}

ReplyTo<LoadedCoursePtr> Game::then_play() {
    opening_.cancel();
    const auto tee_off = [this](const LoadedCoursePtr& loaded) {
        if (stack_.has_unsaved_work()) {
            fail(loaded->name, "it was not opened, for you have changes that are not saved");
        }
        return Requests{
            new_round(context_, *loaded, usual_setup(context_, *loaded), Arrival::opened)};
    };
    return {opening_, tee_off};
}

}  // namespace lipout
