#pragma once

#include <lipout/context/local_session.hpp>
#include <lipout/context/navigator.hpp>
#include <lipout/context/profile_store.hpp>
#include <lipout/play/club_data.hpp>
#include <lipout/shell/notices.hpp>
#include <lipout/shell/screen_stack.hpp>

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace lipout {

struct MonitorShot {
    std::optional<Launch> launch;  ///< With its heading from the line of aim. None if only the club
                                   ///< data of the last shot has come.
    ClubData club;
};

/// What the host has for one tick, other than from the player's hands.
struct FromHost {
    std::vector<Reply> replies;
    std::vector<std::string> dropped_files;
    std::vector<MonitorShot> monitor_shots;
    LinkStatus link;
    std::optional<LoadProgress> progress;
    Quality quality = Quality::low;    ///< The one that is drawn in.
    std::optional<std::string> today;  ///< As 2026-05-31.
    std::uint64_t now = 0;             ///< Microseconds since 1970.
    RemoteStatus remote;
    std::vector<std::string> remote_commands;
    bool touch = false;     ///< The pointer is a finger.
    bool is_small = false;  ///< The display is like a phone's.
};

[[nodiscard]] std::span<const NamedScreen> named_screens();

using HostRequests = std::vector<HostRequest>;

/// The whole game as a map from `Input` to `Frame`: the sessions, the screens, the panels and the
/// notices. It answers the requests that concern only those, and passes on the rest.
class Game : private Navigator {
public:
    explicit Game(Context context) : context_(std::move(context)) { context_.navigator = this; }

    /// Asks for the settings and the profiles, and makes the `first` requests once they are known.
    HostRequests start(std::function<Requests()> first);

    /// One fixed tick.
    HostRequests update(Input input, FromHost host);
    [[nodiscard]] Frame draw(Vec2 viewport, double seconds_since_tick) const;

    /// Acts as if a screen had made these requests.
    HostRequests carry_out(const Requests& requests);

    /// The window's close button.
    HostRequests close() { return carry_out(stack_.close()); }

    [[nodiscard]] const Context& context() const { return context_; }
    [[nodiscard]] const Screen* screen() const { return stack_.top(); }
    [[nodiscard]] const Panel* panel() const { return stack_.panel(); }
    [[nodiscard]] bool is_paused() const { return stack_.is_paused(); }
    [[nodiscard]] bool has_unsaved_work() const { return stack_.has_unsaved_work(); }

private:
    Request play(LoadedCoursePtr loaded, Round round, Arrival arrival, KeptAs kept) override;
    [[nodiscard]] std::shared_ptr<Contest> contest_of(const KeptRound& kept) const override;
    Request watch(LoadedCoursePtr loaded, Round round, ReplayStart start) override;
    Request edit(const LoadedCourse& loaded, int hole) override;
    Request move_hole(LoadedCoursePtr loaded, int hole) override;
    Request place_ball(LoadedCoursePtr loaded, const Round& round) override;
    Request set_up(LoadedCoursePtr loaded) override;
    Request set_up_to_host(LoadedCoursePtr loaded) override;
    Request meet(Meeting meeting) override;
    Request play_on(std::shared_ptr<SharedSession> session) override;
    Request choose_profile() override;
    Request show_statistics(int profile) override;
    Request add_course(Request way_back) override;
    Request design_anew(Request way_back) override;
    Request design_on(LoadedCoursePtr terrain) override;
    Request open(std::string source, std::shared_ptr<const TerrainReading> reading) override;
    Request open_next() override { return NextCourse{then_play()}; }
    Request browse() override;
    [[nodiscard]] std::span<const NamedScreen> others() const override { return named_screens(); }

    ReplyTo<LoadedCoursePtr> then_play();
    Requests take_file(const std::string& path);
    Requests take_shot(const MonitorShot& shot);
    Requests take_command(const std::string& line);
    Requests update_remote();
    Requests use_keys(const Input& input);
    void handle_all(const Requests& requests);
    [[nodiscard]] std::string settings_path() const {
        return context_.folders.config + "/settings.json";
    }

    // One for each kind of `Request`.
    void handle(const HostRequest& request) { outward_.push_back(request); }
    void handle(const Notice& notice);
    void handle(const ChooseFile& choice);
    void handle(const ChangeSettings& request);
    void handle(const ChangeProfiles& request) { handle_all(profiles_.change(request)); }
    void handle(const EnterScreen& request);
    void handle(const LeaveScreen& request);
    void handle(const OpenPanel& request);
    void handle(const ClosePanel& request) { stack_.close_panel(request.all); }

    Context context_;
    ProfileStore profiles_{context_};
    std::vector<std::weak_ptr<GameSession>> sessions_;  ///< Each lasts as long as its screen.
    ScreenStack stack_;
    NoticeBoard notices_;
    std::string browsed_folder_ = context_.folders.working;
    HostRequests outward_;
    bool took_last_shot_ = false;
    bool is_small_ = false;
    int ticks_to_remote_ = 0;  ///< Until the phone is next brought up to date.
    Receiver receiver_;
    Receiver opening_;  ///< The last course that was asked for is the one that is played.
};

}  // namespace lipout
