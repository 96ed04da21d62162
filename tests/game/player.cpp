#include <game/player.hpp>

#include <lipout/core/error.hpp>
#include <lipout/course/terrain.hpp>
#include <lipout/formats/courses/builtin.hpp>
#include <lipout/screens/round/round_screen.hpp>
#include <lipout/shell/stored.hpp>
#include <support/sanitizers.hpp>

#include <gtest/gtest.h>
#ifdef __GLIBC__
#include <pthread.h>
#endif

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <iterator>
#include <lipout/saves/practice_file.hpp>
#include <lipout/saves/profiles_file.hpp>
#include <memory>
#include <string>
#include <string_view>
#include <thread>
#include <utility>
#include <variant>

namespace lipout {
namespace {

constexpr double moment = 3.0 * tick_seconds;

const bool replies_are_late = std::getenv("LIPOUT_LATE_REPLIES") != nullptr;

#ifdef __GLIBC__
/// No thread can have a stack this large, so whatever tries to start one finds that it cannot.
void forbid_threads() {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, std::size_t{1} << 60);
    pthread_setattr_default_np(&attributes);
    pthread_attr_destroy(&attributes);
    EXPECT_THROW(std::thread([] {}).join(), std::system_error);
}
#endif

}  // namespace

ScriptedPlayer::ScriptedPlayer(std::map<std::string, std::string> disk)
    : game({.quality = Quality::low,
            .folders = {"/config", "/data", "/state", "/home", "/home/me"}}),
      files(std::move(disk)) {
#if defined(__GLIBC__) && !defined(LIPOUT_SANITIZED)
    if (!replies_are_late) {
        forbid_threads();
    }
#endif
    carry_out(game.start([] { return Requests{}; }));
    wait(tick_seconds);
}

void ScriptedPlayer::play(LoadedCoursePtr loaded) {
    const Request open = game.context().navigator->open("", nullptr);
    post(get_host_request<OpenCourse>(open)->reply_to, [&] { return loaded; });
    wait(moment);
}

void ScriptedPlayer::enter(std::shared_ptr<Screen> screen) {
    ask(EnterScreen{std::move(screen)});
}

void ScriptedPlayer::ask(Request request) {
    carry_out(game.carry_out({std::move(request)}));
    wait(moment);
}

void ScriptedPlayer::hit(const std::vector<Launch>& shots) {
    for (const Launch& launch : shots) {
        next_.monitor_shots.push_back({launch});
    }
    wait(moment);
}

void ScriptedPlayer::send_club_data(const ClubData& club) {
    next_.monitor_shots.push_back({.club = club});
    wait(moment);
}

void ScriptedPlayer::command(const std::string& line) {
    next_.remote_commands = {line};
    wait(moment);
}

Practice ScriptedPlayer::practice(int profile) const {
    const auto file = [&](std::string_view name) {
        const auto found = files.find(profile_path("/data", profile, name));
        return found == files.end() ? "" : found->second;
    };
    const std::string old = file(range_file_name);
    return parse_shot_log(file(shot_log_name), "",
                          old.empty() ? Practice{} : parse_range_file(old, ""))
        .practice;
}

void ScriptedPlayer::drop(const std::vector<std::string>& paths) {
    next_.dropped_files = paths;
    wait(moment);
}

void ScriptedPlayer::change_on_disk(const LoadedCoursePtr& loaded) {
    answer(asked<NowPlaying>().back().on_change, [&] { return loaded; });
}

void ScriptedPlayer::close_window() {
    carry_out(game.close());
    wait(moment);
}

void ScriptedPlayer::wait(double seconds) {
    pass(seconds);
    while (!pending_.empty() && !holds_replies) {
        pass(frame_seconds);
    }
}

void ScriptedPlayer::pass(double seconds) {
    for (const double until = now_ + seconds; now_ < until;) {
        now_ += frame_seconds;
        while (static_cast<double>(ticks_ + 1) * tick_seconds <= now_) {
            tick();
        }
    }
}

void ScriptedPlayer::tick() {
    ++ticks_;
    FromHost host = std::exchange(next_, {});
    host.link = link;
    host.touch = touch;
    host.is_small = is_small;
    host.today = today;
    static std::uint64_t microseconds = 1'780'000'000'000'000;  // It runs on from game to game.
    host.now = microseconds += 8333;
    host.remote = remote;
    std::ranges::stable_sort(pending_, {}, &Pending::due);
    while (!holds_replies && !pending_.empty() && pending_.front().due <= ticks_) {
        host.replies.push_back(pending_.front().reply.get());
        pending_.erase(pending_.begin());
    }
    const double time = static_cast<double>(ticks_) * tick_seconds;
    carry_out(game.update(queue_.take(time, viewport, game.context().settings.bindings),
                          std::move(host)));
}

bool ScriptedPlayer::wait_until(const std::function<bool()>& done, double most_seconds) {
    for (const double until = now_ + most_seconds; now_ < until && !done();) {
        pass(frame_seconds);
    }
    return done();
}

void ScriptedPlayer::post(std::future<Reply> reply) {
    pending_.push_back(
        {std::move(reply), ticks_ + (replies_are_late ? 2 + lateness_.below(12) : 0)});
}

void ScriptedPlayer::carry_out(const HostRequests& more) {
    for (const HostRequest& request : more) {
        handle(request);
        requests.push_back(request);
    }
}

void ScriptedPlayer::handle(const HostRequest& request) {
    if (const auto* slow = std::get_if<Compute>(&request)) {
        post(replies_are_late ? ThreadExecutor().run(slow->work)
                              : InlineExecutor().run(slow->work));
    } else if (const auto* job = std::get_if<RunJob>(&request); job && !holds_jobs) {
        post(InlineExecutor().run([&] { return job->work(web); }));
    } else if (const auto* write = std::get_if<WriteFile>(&request)) {
        post(write->reply_to, [&] { return write_file(*write); });
    } else if (const auto* change = std::get_if<ChangeFile>(&request)) {
        post(change->reply_to, [&] { return change_file(*change); });
    } else if (const auto* more = std::get_if<AppendToFile>(&request)) {
        post(more->reply_to, [&] {
            const std::string& start =
                files.contains(more->path) ? files[more->path] : more->header;
            return write_file({more->path, start + more->lines, more->kind});
        });
    } else if (const auto* read = std::get_if<ReadFile>(&request)) {
        post(read->reply_to, [&] {
            return files.contains(read->path) ? files[read->path]
                                              : throw MissingFileError("no such file");
        });
    } else if (const auto* picture = std::get_if<TakePicture>(&request)) {
        post(picture->reply_to, [&] { return Image(picture->size.x, picture->size.y); });
    } else if (const auto* rate = std::get_if<RateCourse>(&request); rate && rates_courses) {
        post(rate->reply_to,
             [&] { return std::make_shared<const CourseRating>(rating_by_length(*rate->course)); });
    } else if (const auto* remove = std::get_if<RemoveFile>(&request)) {
        post(ReplyTo<bool>(), [&] {
            protect(remove->path, remove->kind);
            return files.erase(remove->path) > 0;
        });
    } else if (const auto* aside = std::get_if<SetFileAside>(&request)) {
        files[aside->path + ".damaged"] = files[aside->path];
        files.erase(aside->path);
    } else if (const auto* folder = std::get_if<ListFolder>(&request)) {
        post(folder->reply_to, [&] { return list(folder->path); });
    } else if (const auto* open = std::get_if<OpenCourse>(&request);
               open != nullptr && opens_courses && builtin_course(open->source)) {
        post(open->reply_to, [&] { return loaded_builtin(open->source); });
    }
}

Listing ScriptedPlayer::list(const std::string& folder) const {
    Listing listing;
    for (const auto& file : files) {
        const std::filesystem::path path = file.first;
        if (path.parent_path() == folder) {
            listing.push_back({path.filename().string(), false,
                               path.extension() == ".obj" || path.extension() == ".lipout"});
        } else if (folder == "/" && path.parent_path().parent_path() == folder && listing.empty()) {
            listing.push_back({path.parent_path().filename().string(), true});
        }
    }
    return listing;
}

void ScriptedPlayer::protect(const std::string& path, const std::optional<FileVersion>& kind) {
    if (kind && files.contains(path)) {
        protect_newer_file(*kind, files[path], path);
    }
}

Written ScriptedPlayer::write_file(const WriteFile& request) {
    if (disk_is_full) {
        fail(request.path, "the disk is full");
    }
    protect(request.path, request.kind);
    files[request.path] = request.bytes;
    return {};
}

bool ScriptedPlayer::change_file(const ChangeFile& request) {
    const auto present =
        files.contains(request.path) ? std::optional(files[request.path]) : std::nullopt;
    const std::optional<std::string> bytes = request.change(present);
    if (bytes) {
        write_file({request.path, *bytes});
    }
    return bytes.has_value();
}

void ScriptedPlayer::send(DeviceEvent event, double delay) {
    event.time = now_ + delay;
    queue_.push(std::move(event));
}

void ScriptedPlayer::hold(Key key) {
    send({.kind = DeviceEvent::Kind::key_down, .key = key});
    wait(moment);
}

void ScriptedPlayer::let_go(Key key) {
    send({.kind = DeviceEvent::Kind::key_up, .key = key});
    wait(moment);
}

void ScriptedPlayer::tap(Key key) {
    hold(key);
    let_go(key);
}

void ScriptedPlayer::type(const std::string& text) {
    send({.kind = DeviceEvent::Kind::text, .text = text});
    wait(moment);
}

void ScriptedPlayer::move_to(Vec2 pixel) {
    send({.kind = DeviceEvent::Kind::move, .place = pixel / viewport});
    wait(moment);
}

void ScriptedPlayer::press_at(Vec2 pixel, MouseButton button) {
    move_to(pixel);
    send({.kind = DeviceEvent::Kind::button_down, .button = button});
    wait(moment);
}

void ScriptedPlayer::release(MouseButton button) {
    send({.kind = DeviceEvent::Kind::button_up, .button = button});
    wait(moment);
}

void ScriptedPlayer::drag(Vec2 from, Vec2 to, MouseButton button) {
    press_at(from, button);
    for (int step = 1; step <= 8; ++step) {
        move_to(mix(from, to, step / 8.0));
    }
    release(button);
}

void ScriptedPlayer::click(std::string_view words) {
    const Frame shown = frame();
    const auto& labels = shown.overlay.labels();
    const auto label = std::find_if(labels.rbegin(), labels.rend(), [&](const auto& one) {
        return one.text.find(words) != std::string::npos;
    });
    ASSERT_NE(label, labels.rend()) << "no \"" << words << "\" among\n" << screen();
    press_at(label->box.centre());
    release();
}

void ScriptedPlayer::swing(double power, double late) {
    const double second = power * TimedSwing::rise_seconds;
    const double third = second + TimedSwing::return_seconds + late;
    for (const double delay : {0.0, second, third}) {
        send({.kind = DeviceEvent::Kind::key_down, .key = Key::space}, delay);
        send({.kind = DeviceEvent::Kind::key_up, .key = Key::space}, delay);
    }
    wait(third + moment);
}

void ScriptedPlayer::play_stroke(double share) {
    swing(std::min(1.0, share * setup().swing().power));
    ASSERT_TRUE(
        wait_until([&] { return seat().stage() == WindowSeat::Stage::setup || game.is_paused(); }));
}

Frame ScriptedPlayer::frame() const {
    return game.draw(viewport, 0.0);
}

std::string ScriptedPlayer::screen() const {
    const Frame shown = frame();
    std::string text;
    for (const auto& label : shown.overlay.labels()) {
        text += label.text + '\n';
    }
    return text;
}

std::string ScriptedPlayer::words() const {
    std::string text = screen();
    std::ranges::replace(text, '\n', ' ');
    return text;
}

std::vector<std::string> ScriptedPlayer::logged(std::string_view event) const {
    const std::string start = "{\"event\":\"" + std::string(event) + '"';
    std::vector<std::string> lines;
    for (const HostRequest& request : requests) {
        const auto* line = std::get_if<LogLine>(&request);
        if (line != nullptr && line->json.starts_with(start)) {
            lines.push_back(line->json);
        }
    }
    return lines;
}

LoadedCoursePtr loaded_builtin(const std::string& name) {
    static std::map<std::string, std::shared_ptr<LoadedCourse>> made;
    std::shared_ptr<LoadedCourse>& loaded = made[name];
    if (!loaded) {
        loaded = std::make_shared<LoadedCourse>(prepare_course(
            std::make_shared<BakedCourse>(bake(builtin_course(name).value())), name));
        loaded->source = name;
    }
    return loaded;
}

LoadedCoursePtr level_course(double metres, double hole_length, SurfaceId surface, double height) {
    const HeightField field{Grid<float>(2, 2, static_cast<float>(height)), Vec2{-metres / 2.0},
                            Vec2{metres}};
    const Course course{
        .name = "Level",
        .terrain = Terrain{.parts = {{.mesh = terrain_mesh(field), .surface = surface}}},
        .holes = {{.par = 3, .tee = Spot{}, .pins = {{.position = {0.0, -hole_length}}}}}};
    return std::make_shared<LoadedCourse>(
        prepare_course(std::make_shared<BakedCourse>(bake(course)), "level"));
}

}  // namespace lipout
