#include <app/play/course_loader.hpp>

#include <app/play/replies.hpp>

#include <lipout/core/pause.hpp>
#include <lipout/formats/courses/builtin.hpp>
#include <lipout/os/files.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <filesystem>
#include <mutex>
#include <new>
#include <span>
#include <string_view>
#include <system_error>
#include <utility>

namespace lipout {
namespace {

LoadedCoursePtr load_course(const std::string& source, const OpenOptions& options,
                            const Progress& progress) {
    OpenedCourse opened = open_course(source, options, stretch_of(progress, 0.0, 0.85));
    print_warnings(opened);
    report_progress(progress, "Making the scenery", 0.85);
    LoadedCourse loaded = prepare_course(opened.baked, opened.name);
    loaded.source = opened.source;
    for (const std::filesystem::path& file : opened.files) {
        loaded.files.push_back(file.string());
    }
    loaded.reading = {options.terrain, options.surface};
    loaded.suggested_scale = opened.facts ? opened.facts->suggested_scale : std::nullopt;
    loaded.warnings = std::move(opened.warnings);
    if (opened.is_map && !loaded.warnings.empty()) {
        // A map has too many repairs for the screen.
        loaded.warnings = {fmt::format("{}: {}. `lipout inspect` lists what was mended",
                                       opened.course->name, opened.course->description)};
    }
    loaded.origin = opened.origin;
    return std::make_shared<const LoadedCourse>(std::move(loaded));
}

}  // namespace

struct CourseLoader::Status {
    const std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now();
    std::atomic<bool> cancelled = false;
    std::mutex mutex;
    LoadProgress progress{"Opening"};  ///< Guarded by `mutex`.
};

CourseLoader::CourseLoader(const std::string& source, OpenOptions options, Executor& executor)
    : executor_(executor), options_(std::move(options)) {
    std::error_code unknown;
    const auto is_named = [&](const BuiltinCourse& course) { return course.name == source; };
    const std::span<const BuiltinCourse> builtins = builtin_courses();
    const auto builtin = std::find_if(builtins.begin(), builtins.end(), is_named);
    if (builtin != builtins.end()) {
        place_ = static_cast<std::size_t>(builtin - builtins.begin());
    } else if (std::filesystem::is_directory(source, unknown)) {
        for (const std::filesystem::path& file : openable_files(source)) {
            cycle_.push_back(absolute_path(file));
        }
    } else if (!source.empty()) {
        cycle_.push_back(std::filesystem::exists(source, unknown) ? absolute_path(source) : source);
    }
    named_count_ = cycle_.size();
    for (const BuiltinCourse& course : builtins) {
        cycle_.emplace_back(course.name);
    }
}

CourseLoader::~CourseLoader() {
    for (const Load& load : loads_) {
        load.status->cancelled = true;
    }
}

OpenOptions CourseLoader::options_for(const Load& load) const {
    const OpenCourse& request = load.request;
    const auto files = std::span(cycle_).first(named_count_);
    const bool named = std::any_of(files.begin(), files.end(), [&](const std::string& file) {
        std::error_code unknown;
        return std::filesystem::equivalent(file, request.source, unknown);
    });
    OpenOptions options = named ? options_ : OpenOptions{};
    if (request.reading) {
        options.terrain = request.reading->terrain;
        options.surface = request.reading->surface;
    }
    std::vector<std::string> tiles = load.heights;
    for (std::string& file : tiles) {
        file = absolute_path(file);
    }
    if (!tiles.empty() && is_map_on_disk(request.source)) {
        options.terrain.elevation = tiles.front();
        tiles.erase(tiles.begin());
    }
    if (!load.heights.empty()) {
        options.terrain.tiles = tiles.empty() ? std::nullopt : std::optional(tiles);
    }
    return options;
}

LoadedCoursePtr CourseLoader::open_first() {
    return load_course(cycle_[place_], options_, {});
}

/// Files that are dropped together come one after the other, in any order. A map takes the heights
/// that come before or after it. Height maps are joined only if they come in one tick, since one
/// that follows another is otherwise meant to replace it.
void CourseLoader::join_to_last(Load& load) const {
    const Load& before = loads_.back();
    std::string& source = load.request.source;
    if (is_map_on_disk(source) && is_height_map_file(before.request.source)) {
        load.heights = before.heights;
        load.heights.insert(load.heights.begin(), before.request.source);
    } else if (is_height_map_file(source) && !load.request.reading &&
               (is_map_on_disk(before.request.source) ||
                (just_asked_ && is_height_map_file(before.request.source)))) {
        load.heights = just_asked_ ? before.heights : std::vector<std::string>{};
        load.heights.push_back(std::exchange(source, before.request.source));
    }
}

void CourseLoader::open(OpenCourse request) {
    Load load{.request = std::move(request), .status = std::make_shared<Status>()};
    if (load.request.replaces && !loads_.empty() && loads_.back().request.replaces) {
        join_to_last(load);
    }
    just_asked_ = true;
    for (const Load& earlier : loads_) {
        earlier.status->cancelled =
            earlier.status->cancelled || (load.request.replaces && earlier.request.replaces);
    }
    const Progress progress = [status = load.status](std::string_view stage, double share) {
        pause_point();
        if (status->cancelled) {
            throw MissingFileError("cancelled");  // It is never reported, and `poll` drops it.
        }
        const std::scoped_lock lock(status->mutex);
        status->progress = {std::string(stage), share};
    };
    load.reply = executor_.run([request = load.request, options = options_for(load), progress] {
        return request.reply_to(reported<LoadedCoursePtr>(
            [&] { return load_course(request.source, options, progress); }));
    });
    loads_.push_back(std::move(load));
}

void CourseLoader::open_next(const ReplyTo<LoadedCoursePtr>& reply_to) {
    place_ = (place_ + 1) % cycle_.size();
    open({.source = cycle_[place_], .reply_to = reply_to, .replaces = true});
}

void CourseLoader::watch(const NowPlaying& playing) {
    const LoadedCourse& loaded = *playing.loaded;
    // After a reload the old watch goes on, so that a save made meanwhile is not missed.
    if (!watch_ || watch_->files() != loaded.files) {
        watch_.emplace(loaded.files);
    }
    reload_ = {loaded.source, playing.on_change, std::make_shared<TerrainReading>(loaded.reading)};
    const auto found = std::find(cycle_.begin(), cycle_.end(), loaded.source);
    if (found != cycle_.end() && loads_.empty()) {
        place_ = static_cast<std::size_t>(found - cycle_.begin());
    }
}

void CourseLoader::poll(FromHost& host) {
    constexpr std::chrono::milliseconds unnoticed{150};
    if (watch_ && loads_.empty() && watch_->has_changed()) {
        open(reload_);
    }
    just_asked_ = false;
    std::vector<Reply> dropped;
    loads_.remove_if([&](Load& load) {
        return take_if_ready(load.reply, load.status->cancelled ? dropped : host.replies);
    });
    for (const Load& load : loads_) {
        const bool for_play = load.request.replaces || load.request.reading;
        if (for_play && !load.status->cancelled &&
            std::chrono::steady_clock::now() - load.status->start > unnoticed) {
            const std::scoped_lock lock(load.status->mutex);
            host.progress = load.status->progress;
        }
    }
}

}  // namespace lipout
