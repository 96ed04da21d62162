#pragma once

#include <lipout/core/color.hpp>
#include <lipout/core/vec.hpp>
#include <lipout/formats/text/file_version.hpp>
#include <lipout/shell/reply.hpp>
#include <lipout/shell/sound.hpp>

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

namespace lipout {

class JobStatus;
class Panel;
class Screen;
class Transport;
struct BakedCourse;
struct Connection;
struct CourseRating;
struct Frame;
struct LoadedCourse;
struct Meeting;
struct Profiles;
struct Settings;
struct TerrainReading;

using LoadedCoursePtr = std::shared_ptr<const LoadedCourse>;
using RatingPtr = std::shared_ptr<const CourseRating>;

// What the game asks of its host. Paths are UTF-8. The host works on files in the order asked.

struct Quit {};

/// One JSON object for the file of `--log`.
struct LogLine {
    std::string json;
};

/// An event with one other key.
[[nodiscard]] LogLine log_event(std::string_view event, std::string_view key,
                                std::string_view text);

struct PlaySound {
    Sound sound = Sound::click;
    double loudness = 1.0;  ///< 0 to 1.
};

inline constexpr std::size_t largest_game_file = std::size_t{256} << 20;  ///< Bytes.

struct ReadFile {
    std::string path;
    ReplyTo<std::string> reply_to;
    std::size_t most_bytes = largest_game_file;  ///< A larger file is refused unread.
};

struct Written {};

/// Atomic; makes the folders on the way.
struct WriteFile {
    std::string path;
    std::string bytes;
    std::optional<FileVersion> kind;  ///< A file of a newer version is left, and the request fails.
    ReplyTo<Written> reply_to;
    bool is_named_by_player = false;  ///< A browser then also offers it as a download.
};

/// For a file that another game may write too. In one step, `change` is given what it holds (none
/// if it is missing) and returns what it shall hold (none to leave it).
struct ChangeFile {
    std::string path;
    std::function<std::optional<std::string>(const std::optional<std::string>&)> change;
    ReplyTo<bool> reply_to;  ///< Whether it was written.
};

/// Whole lines, for the end of a file that another game may add to as well.
struct AppendToFile {
    std::string path;
    std::string lines;
    std::string header;  ///< For a new file.
    FileVersion kind;    ///< As for `WriteFile`.
    ReplyTo<Written> reply_to;
};

struct RemoveFile {
    std::string path;
    std::optional<FileVersion> kind;  ///< As for `WriteFile`.
};

/// Renames a file that could not be understood, so that nothing overwrites it, and says so.
struct SetFileAside {
    std::string path;
    std::string reason;
};

struct ListedFile {
    std::string name;
    bool is_folder = false;
    bool is_playable = false;  ///< Its name is that of a course, a terrain or a map.
};

using Listing = std::vector<ListedFile>;

/// A missing folder is listed as empty.
struct ListFolder {
    std::string path;
    ReplyTo<Listing> reply_to;
};

/// Loads a built-in course or a file in the background.
struct OpenCourse {
    std::string source;
    ReplyTo<LoadedCoursePtr> reply_to;
    std::shared_ptr<const TerrainReading> reading;  ///< Null for the usual way.
    bool replaces = false;  ///< It is to be played, so any earlier one that was is never answered.
};

/// The same, for whatever follows the course in play.
struct NextCourse {
    ReplyTo<LoadedCoursePtr> reply_to;
};

/// Says what is being played, for the log, the next course and the watch on its files.
struct NowPlaying {
    LoadedCoursePtr loaded;
    ReplyTo<LoadedCoursePtr> on_change;  ///< Answered each time that they change on disk.
};

/// Answered at once if the rating was kept. A request for another course cancels it, unanswered.
struct RateCourse {
    std::shared_ptr<const BakedCourse> course;
    ReplyTo<RatingPtr> reply_to;
};

/// Runs on the host's executor: see `compute`.
struct Compute {
    std::function<Reply()> work;
};

/// The same for long work, which may use the network: see `open_job`. A host that ends cancels it.
struct RunJob {
    std::function<Reply(Transport&)> work;
    std::shared_ptr<JobStatus> status;
};

/// Tells a launch monitor what the player holds, and whether a shot may come.
struct TellMonitor {
    std::string club_code;
    double distance_to_target = 0.0;  ///< Metres.
    bool ready = false;               ///< False when only the club changed.
    bool round_ended = false;
    bool left_handed = false;
};

/// Starts the server of the phone remote, with a new secret, or stops it.
struct SwitchRemote {
    bool on = false;
};

/// What the remote's page shows from now on.
struct ShowOnRemote {
    std::string json;
    std::shared_ptr<const Image> map;  ///< May be null.
};

/// Opens the way to a round with others, after starting its server if it is to be hosted here. Both
/// last as long as the `Connection`.
struct Connect {
    std::shared_ptr<const Meeting> meeting;
    ReplyTo<std::shared_ptr<Connection>> reply_to;
};

/// Puts it on the clipboard.
struct CopyText {
    std::string text;
};

// Only a browser does these two, for its files are not among those of the device.

/// Takes in a file of the device, and gives its new path. There is no reply if the player backs
/// out.
struct UploadFile {
    std::string extensions;  ///< As in `ChooseFile`.
    ReplyTo<std::string> reply_to;
};

struct DownloadFile {
    std::string path;
};

/// Draws a frame into memory.
struct TakePicture {
    std::shared_ptr<const Frame> frame;
    glm::ivec2 size{};
    ReplyTo<Image> reply_to;
};

/// As a PNG in `folder`, under a name that is free.
struct SaveScreenshot {
    Image picture;
    std::string folder;
};

using HostRequest =
    std::variant<Quit, LogLine, PlaySound, ReadFile, WriteFile, ChangeFile, AppendToFile,
                 RemoveFile, SetFileAside, ListFolder, OpenCourse, NextCourse, NowPlaying,
                 RateCourse, Compute, RunJob, TellMonitor, SwitchRemote, ShowOnRemote, Connect,
                 CopyText, UploadFile, DownloadFile, TakePicture, SaveScreenshot>;

// What the game answers itself.

/// A line shown to the player for a few seconds.
struct Notice {
    std::string text;
    bool is_problem = false;
    bool ends_in_download = false;  ///< It ends with a file that a browser has downloaded.
};

/// Opens the file browser. There is no reply if the player backs out.
struct ChooseFile {
    std::string title;
    ReplyTo<std::string> reply_to;
    std::string extensions;               ///< As in ".png .jpg"; one for saving, none for courses.
    std::optional<std::string> new_name;  ///< For saving: the name to offer.
    std::string folder;                   ///< Where to start; empty for where the last file was.
};

struct ChangeSettings {
    std::function<void(Settings&)> change;
};

/// It is made again on what the file holds, which another game may have changed.
struct ChangeProfiles {
    std::function<void(Profiles&)> change;
};

/// The present screen ends, unless `keep_present` holds it, with no ticks, until `LeaveScreen`.
struct EnterScreen {
    std::shared_ptr<Screen> screen;
    bool keep_present = false;
};

/// Returns to the screen that is kept under the present one, or else to the title.
struct LeaveScreen {};

struct OpenPanel {
    std::shared_ptr<Panel> panel;
};

struct ClosePanel {
    bool all = false;
};

/// Whoever carries these out visits them with no catch-all, so a kind with no handler cannot
/// compile.
struct Request : std::variant<HostRequest, Notice, ChooseFile, ChangeSettings, ChangeProfiles,
                              EnterScreen, LeaveScreen, OpenPanel, ClosePanel> {
    using variant::variant;

    // Out of line, because a variant's own double the time to compile each file that uses it.
    Request(const Request& other);
    Request(Request&& other) noexcept;
    Request& operator=(const Request& other);
    Request& operator=(Request&& other) noexcept;
    ~Request();
};

/// Null unless the request is one of this `Kind`.
template <typename Kind>
[[nodiscard]] const Kind* get_host_request(const Request& request) {
    return std::get_if<Kind>(std::get_if<HostRequest>(&request));
}

void append(Requests& requests, Requests more);

/// `first`, and then `second`.
[[nodiscard]] Requests operator+(Requests first, Requests second);

/// The requests of `work`, or a notice of the `Error` that it throws. One step of a tick can then
/// fail without the loss of the others' requests.
[[nodiscard]] Requests or_notice(const std::function<Requests()>& work);

/// For a callback that asks for nothing.
template <typename Work>
[[nodiscard]] auto quietly(Work work) {
    return [work = std::move(work)]<typename... Arguments>(Arguments&&... arguments)
               -> std::enable_if_t<std::is_invocable_v<Work, Arguments...>, Requests> {
        work(std::forward<Arguments>(arguments)...);
        return {};
    };
}

/// Slow `work`, which must own or share all that it reads. `then` is as for `ReplyTo`.
template <typename Work, typename Then>
[[nodiscard]] Request compute(Receiver& receiver, Work work, Then then) {
    using Value = std::invoke_result_t<Work>;
    return Compute{[work = std::move(work), reply_to = ReplyTo<Value>(receiver, std::move(then))] {
        return reply_to(Result<Value>(std::cref(work)));
    }};
}

}  // namespace lipout
