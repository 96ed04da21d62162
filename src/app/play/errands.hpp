#pragma once

#include <app/play/monitor_link.hpp>
#include <app/play/venue_loader.hpp>

#include <lipout/game/game.hpp>
#include <lipout/os/output.hpp>
#include <lipout/os/speaker.hpp>

#include <future>
#include <list>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace lipout {

/// The file of `--log`.
class EventLog {
public:
    /// With no path, lines go nowhere. Throws `Error` if the file cannot be appended to.
    explicit EventLog(const std::optional<std::string>& path);

    /// Throws `Error` the first time that a line cannot be written.
    void write(const LogLine& line);

private:
    std::optional<AppendedFile> file_;
};

/// Carries out the game's requests of the world, and gathers the news for its next tick. A request
/// that fails becomes a notice, and the game goes on as it was.
class Errands {
public:
    Errands(Game& game, VenueLoader& loader, EventLog& log, MonitorLink& link);

    void carry_out(const Requests& requests);
    void post(News news);
    [[nodiscard]] std::vector<News> take_news();

    [[nodiscard]] bool quit_asked() const { return quit_asked_; }

    /// The requests that need the renderer, since the last call.
    [[nodiscard]] Requests take_drawing_requests() { return std::exchange(drawing_, {}); }

private:
    void run(const Quit& /*request*/) { quit_asked_ = true; }
    void run(const SaveScreenshot& request) { drawing_.emplace_back(request); }
    void run(const TakePicture& request) { drawing_.emplace_back(request); }
    void run(const PlaySound& request);
    void run(const NowPlaying& request);
    void run(const LogLine& line) { log_.write(line); }
    void run(const OpenVenue& request) { loader_.open(request); }
    void run(const NextVenue& /*request*/) { loader_.open_next(); }
    void run(const ReadFile& request);
    void run(const WriteFile& request);
    void run(const ChangeFile& request);
    void run(const RemoveFile& request);
    void run(const SetFileAside& request);
    void run(const ListFolder& request);
    void run(const Compute& request);
    void run(const TellMonitor& request) { link_.tell(request, game_.context().settings); }

    /// The game answers the other kinds itself.
    template <typename Other>
    void run(const Other& /*request*/) {}

    Game& game_;
    VenueLoader& loader_;
    EventLog& log_;
    MonitorLink& link_;
    Speaker speaker_;
    Requests drawing_;
    std::vector<News> news_;
    std::list<std::future<void>> computing_;
    bool quit_asked_ = false;
};

}  // namespace lipout
