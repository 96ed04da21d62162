#pragma once

#include <lipout/game/game.hpp>
#include <lipout/screens/round/round_screen.hpp>
#include <lipout/shell/input_queue.hpp>
#include <support/fake_transport.hpp>
#include <support/inline_executor.hpp>

#include <map>
#include <string>
#include <type_traits>

namespace lipout {

/// A `Game` with scripted hands on it, and a disk that is only a map. Its host has no threads, and
/// answers in the next tick. With LIPOUT_LATE_REPLIES set, it has threads and answers late, in any
/// order. Each step of the script ends once every answer has come.
class ScriptedPlayer {
public:
    explicit ScriptedPlayer(std::map<std::string, std::string> disk = {});

    void play(LoadedCoursePtr loaded);
    void enter(std::shared_ptr<Screen> screen);
    void ask(Request request);
    void hit(const std::vector<Launch>& shots);  ///< From a launch monitor, in one tick.
    void hit(const Launch& shot) { hit(std::vector{shot}); }
    void send_club_data(const ClubData& club);  ///< For the last shot.
    void command(const std::string& line);      ///< From a phone.
    void drop(const std::vector<std::string>& paths);
    void change_on_disk(const LoadedCoursePtr& loaded);  ///< Of the course in play.
    void close_window();

    template <typename Value>
    void answer(const ReplyTo<Value>& reply_to,
                const std::type_identity_t<std::function<Value()>>& work) {
        post(reply_to, work);
        wait(tick_seconds);
    }

    /// Lets time pass in frames of `frame_seconds`, as the main loop does.
    void wait(double seconds);

    /// Returns false if `done` is still false after `most_seconds`.
    bool wait_until(const std::function<bool()>& done, double most_seconds = 120.0);

    /// Queues an event `delay` seconds from now.
    void send(DeviceEvent event, double delay = 0.0);

    // Each of these takes a few ticks.
    void hold(Key key);
    void let_go(Key key);
    void tap(Key key);
    void type(const std::string& text);
    void move_to(Vec2 pixel);
    void press_at(Vec2 pixel, MouseButton button = MouseButton::left);
    void release(MouseButton button = MouseButton::left);
    void drag(Vec2 from, Vec2 to, MouseButton button = MouseButton::left);

    /// Clicks the last text on the screen that holds `words`. The test fails if there is none.
    void click(std::string_view words);

    /// Three presses of Space, with the third `late` seconds past the mark.
    void swing(double power, double late = 0.0);

    /// In a round: swings at `share` of the suggested power, and waits until a swing may start
    /// again or the card is shown.
    void play_stroke(double share = 1.0);

    [[nodiscard]] Frame frame() const;

    /// Every text on the screen, one to a line.
    [[nodiscard]] std::string screen() const;

    /// The same with spaces between, in which to find a sentence that is wrapped.
    [[nodiscard]] std::string words() const;

    template <typename Kind>
    [[nodiscard]] std::vector<Kind> asked() const {
        std::vector<Kind> found;
        for (const HostRequest& request : requests) {
            if (const auto* one = std::get_if<Kind>(&request)) {
                found.push_back(*one);
            }
        }
        return found;
    }

    /// As the disk has it, for the profile with this id.
    [[nodiscard]] Practice practice(int profile = 0) const;

    /// The lines of the log with this `event`.
    [[nodiscard]] std::vector<std::string> logged(std::string_view event) const;

    template <typename Kind>
    [[nodiscard]] const Kind& top() const {
        return dynamic_cast<const Kind&>(*game.screen());
    }

    // Of the round on top.
    [[nodiscard]] const WindowSeat& seat() const { return top<RoundScreen>().seat(); }
    [[nodiscard]] const ShotSetup& setup() const { return seat().presenter.setup; }
    [[nodiscard]] Vec3 ball() const { return seat().presenter.ball_position(); }
    bool wait_for(WindowSeat::Stage stage) {
        return wait_until([&] { return seat().stage() == stage; });
    }

    Game game;
    std::map<std::string, std::string> files;  ///< By path.
    FakeTransport web;
    bool holds_jobs = false;  ///< A `RunJob` is noted, but not run.
    bool disk_is_full = false;
    bool opens_courses = true;   ///< The built-in ones, which takes a while.
    bool rates_courses = true;   ///< By their length.
    bool holds_replies = false;  ///< None comes while this is set.
    std::string today = "2026-05-31";
    bool touch = false;  ///< As in `FromHost`, and so is the next.
    bool is_small = false;
    LinkStatus link;
    RemoteStatus remote;
    HostRequests requests;  ///< All that the game has passed on.
    Vec2 viewport{1280.0, 720.0};
    double frame_seconds = tick_seconds;

private:
    struct Pending {
        std::future<Reply> reply;
        long due = 0;  ///< In ticks.
    };

    template <typename Value>
    void post(const ReplyTo<Value>& reply_to,
              const std::type_identity_t<std::function<Value()>>& work) {
        post(InlineExecutor().run([&] { return reply_to(Result<Value>(work)); }));
    }

    void post(std::future<Reply> reply);
    void pass(double seconds);
    void tick();
    void carry_out(const HostRequests& more);
    void handle(const HostRequest& request);
    void protect(const std::string& path, const std::optional<FileVersion>& kind);
    Written write_file(const WriteFile& request);
    bool change_file(const ChangeFile& request);
    [[nodiscard]] Listing list(const std::string& folder) const;

    InputQueue queue_;
    FromHost next_;
    std::vector<Pending> pending_;
    Rng lateness_{17};
    double now_ = 0.0;
    long ticks_ = 0;
};

/// A built-in course, by name.
[[nodiscard]] LoadedCoursePtr loaded_builtin(const std::string& name);

/// One hole across a level square `metres` wide at a `height`, all of one surface. The tee is in
/// the middle and the cup `hole_length` to its north.
[[nodiscard]] LoadedCoursePtr level_course(double metres, double hole_length,
                                           SurfaceId surface = SurfaceId::fairway,
                                           double height = 0.0);

}  // namespace lipout
