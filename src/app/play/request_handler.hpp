#pragma once

#include <app/play/course_loader.hpp>
#include <app/play/course_rater.hpp>
#include <app/play/services.hpp>
#include <lipout/os/output.hpp>

#include <functional>
#include <future>
#include <list>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace lipout {

struct HostOptions {
    std::string source;  ///< What the command line names, if it is a course, a file or a folder.
    OpenOptions open;
    std::optional<std::string> log;
    std::optional<std::string> bind;
    std::optional<int> listen;
    std::optional<HostAndPort> connect;  ///< To a monitor that is the server.
    std::optional<int> remote;           ///< Its port.
};

/// What only a window can do.
class Devices {
public:
    virtual ~Devices() = default;
    virtual void play(Sound sound, double gain) = 0;
    virtual void copy(const std::string& /*text*/) {}  ///< To the clipboard, if there is one.
    [[nodiscard]] virtual Image picture(const Frame& frame, glm::ivec2 size) = 0;
};

/// Carries out the game's requests of the world, and gathers the replies for its next tick. A
/// request that fails is reported on standard error too, and the game goes on as it was.
class RequestHandler {
public:
    /// Throws `Error` if it cannot open the log, or listen where it is told to.
    RequestHandler(const HostOptions& options, Executor& executor, const Settings& settings)
        : RequestHandler(options, executor, settings, desktop_services(options, executor)) {}
    RequestHandler(const HostOptions& options, Executor& executor, const Settings& settings,
                   std::unique_ptr<HostServices> services);
    RequestHandler(const RequestHandler&) = delete;
    RequestHandler& operator=(const RequestHandler&) = delete;
    ~RequestHandler();

    void carry_out(const HostRequests& requests, Devices& devices);

    /// All but what the window knows.
    [[nodiscard]] FromHost poll();

    [[nodiscard]] bool quit_asked() const { return quit_asked_; }
    [[nodiscard]] CourseLoader& loader() { return loader_; }

private:
    // One for each kind of `HostRequest`.
    void handle(const Quit& /*request*/) { quit_asked_ = true; }
    void handle(const LogLine& line);
    void handle(const PlaySound& request) {
        devices_->play(request.sound, request.loudness * settings_.volume);
    }
    void handle(const ReadFile& request);
    void handle(const WriteFile& request);
    void handle(const ChangeFile& request);
    void handle(const AppendToFile& request);
    void handle(const RemoveFile& request);
    void handle(const SetFileAside& request);
    void handle(const ListFolder& request);
    void handle(const OpenCourse& request) { loader_.open(request); }
    void handle(const NextCourse& request) { loader_.open_next(request.reply_to); }
    void handle(const NowPlaying& request);
    void handle(const RateCourse& request) { rater_.rate(request); }
    void handle(const Compute& request) { computing_.push_back(executor_.run(request.work)); }
    void handle(const RunJob& request);
    void handle(const TellMonitor& request) { services_->tell(request); }
    void handle(const SwitchRemote& request);
    void handle(const ShowOnRemote& request) { services_->show(request); }
    void handle(const Connect& request);
    void handle(const CopyText& request) { devices_->copy(request.text); }
    void handle(const UploadFile& request) { services_->upload(request); }
    void handle(const DownloadFile& request);
    void handle(const TakePicture& request);
    void handle(const SaveScreenshot& request);

    template <typename Value, typename Work>
    void answer(const ReplyTo<Value>& reply_to, const Work& work) {
        replies_.push_back(reply_to(reported<Value>(work)));
    }

    /// For a request that has no reply but the notice that `work` returns, if it is not empty.
    void tell(const std::function<Notice()>& work);

    Executor& executor_;
    const Settings& settings_;
    Devices* devices_ = nullptr;  ///< During `carry_out`.
    std::optional<AppendedFile> log_;
    CourseLoader loader_;
    CourseRater rater_;
    std::unique_ptr<HostServices> services_;
    std::vector<Reply> replies_;
    std::list<std::future<Reply>> computing_;
    std::vector<std::weak_ptr<JobStatus>> jobs_;
    Receiver receiver_;
    bool quit_asked_ = false;
};

}  // namespace lipout
