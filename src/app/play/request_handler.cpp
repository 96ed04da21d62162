#include <app/play/request_handler.hpp>

#include <app/play/replies.hpp>
#include <app/stored_profiles.hpp>
#include <lipout/formats/images/image.hpp>
#include <lipout/os/files.hpp>
#include <lipout/shell/job.hpp>
#include <lipout/shell/stored.hpp>

#include <fmt/core.h>

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <utility>
#include <variant>

namespace lipout {
namespace {

void protect_if_newer(const std::string& path, const std::optional<FileVersion>& kind) {
    if (std::error_code unknown; kind && std::filesystem::is_regular_file(path, unknown)) {
        std::string head(stated_version_bytes, '\0');
        head.resize(read_some(open_to_read(path).number(), head, path));
        protect_newer_file(*kind, head, path);
    }
}

std::uint64_t microseconds_since_1970() {
    return std::chrono::system_clock::now().time_since_epoch() / std::chrono::microseconds{1};
}

void make_folder_for(const std::string& path) {
    make_folders(std::filesystem::path(absolute_path(path)).parent_path());
}

}  // namespace

RequestHandler::RequestHandler(const HostOptions& options, Executor& executor,
                               const Settings& settings, std::unique_ptr<HostServices> services)
    : executor_(executor),
      settings_(settings),
      log_(options.log),
      loader_(options.source, options.open, executor),
      rater_(executor),
      services_(std::move(services)) {}

// Each future waits for its work as it goes, so long work must first be told to stop.
RequestHandler::~RequestHandler() {
    for (const std::weak_ptr<JobStatus>& job : jobs_) {
        if (const std::shared_ptr<JobStatus> status = job.lock()) {
            status->cancel();
        }
    }
}

void RequestHandler::carry_out(const HostRequests& requests, Devices& devices) {
    devices_ = &devices;
    for (const HostRequest& request : requests) {
        std::visit([this](const auto& kind) { handle(kind); }, request);
    }
}

FromHost RequestHandler::poll() {
    FromHost host{
        .replies = std::exchange(replies_, {}), .today = today(), .now = microseconds_since_1970()};
    computing_.remove_if(
        [&](std::future<Reply>& work) { return take_if_ready(work, host.replies); });
    loader_.poll(host);
    rater_.poll(host.replies);
    services_->poll(settings_, host);
    return host;
}

void RequestHandler::tell(const std::function<Notice()>& work) {
    answer(ReplyTo<Notice>(receiver_,
                           [](const Notice& notice) {
                               return notice.text.empty() ? Requests{} : Requests{notice};
                           }),
           work);
}

void RequestHandler::handle(const LogLine& line) {
    try {
        if (log_) {
            log_->append(line.json + '\n');
        }
    } catch (const Error& problem) {
        log_.reset();
        tell([&]() -> Notice { fail("the log stops here", "{}", problem.what()); });
    }
}

void RequestHandler::handle(const NowPlaying& request) {
    loader_.watch(request);
    handle(log_event("terrain", "name", request.loaded->name));
}

void RequestHandler::handle(const RunJob& request) {
    std::erase_if(jobs_, std::mem_fn(&std::weak_ptr<JobStatus>::expired));
    jobs_.push_back(request.status);
    computing_.push_back(executor_.run([this, request] { return services_->run(request); }));
}

void RequestHandler::handle(const ReadFile& request) {
    answer(request.reply_to, [&] {
        if (!modification_time(request.path)) {
            throw MissingFileError(request.path + ": no such file");
        }
        return read_file(request.path, request.most_bytes);
    });
}

void RequestHandler::handle(const WriteFile& request) {
    answer(request.reply_to, [&] {
        make_folder_for(request.path);
        protect_if_newer(request.path, request.kind);
        write_file(request.path, request.bytes);
        if (request.is_named_by_player) {
            services_->download(request.path);
        }
        return Written{};
    });
}

void RequestHandler::handle(const ChangeFile& request) {
    answer(request.reply_to, [&] {
        bool is_written = false;
        make_folder_for(request.path);
        change_file(request.path, largest_game_file,
                    [&](const std::optional<std::string>& present) {
                        std::optional<std::string> bytes = request.change(present);
                        is_written = bytes.has_value();
                        return bytes;
                    });
        return is_written;
    });
}

void RequestHandler::handle(const AppendToFile& request) {
    answer(request.reply_to, [&] {
        make_folder_for(request.path);
        protect_if_newer(request.path, request.kind);
        append_lines(request.path, request.header, request.lines);
        return Written{};
    });
}

void RequestHandler::handle(const SwitchRemote& request) {
    tell([&] {
        services_->switch_remote(request.on);
        return Notice{};
    });
}

void RequestHandler::handle(const Connect& request) {
    computing_.push_back(executor_.run([this, request] {
        return request.reply_to(reported<std::shared_ptr<Connection>>(
            [&] { return services_->connect(*request.meeting); }));
    }));
}

void RequestHandler::handle(const RemoveFile& request) {
    tell([&] {
        protect_if_newer(request.path, request.kind);
        std::error_code already_gone;
        std::filesystem::remove(request.path, already_gone);
        return Notice{};
    });
}

void RequestHandler::handle(const SetFileAside& request) {
    tell([&] {
        std::string aside = request.path + ".damaged";
        for (int number = 2; modification_time(aside); ++number) {
            aside = fmt::format("{}.damaged{}", request.path, number);
        }
        std::error_code problem;
        std::filesystem::rename(request.path, aside, problem);
        if (problem) {
            fail(request.reason, "it could not be set aside: {}", problem.message());
        }
        return Notice{fmt::format("{}. It is kept as {}", request.reason, aside), true};
    });
}

void RequestHandler::handle(const ListFolder& request) {
    answer(request.reply_to, [&] {
        Listing listing;
        if (modification_time(request.path)) {
            for (const FolderEntry& entry : list_folder(request.path)) {
                listing.push_back(
                    {entry.path.filename().string(), entry.is_folder, can_open(entry.path)});
            }
        }
        return listing;
    });
}

void RequestHandler::handle(const DownloadFile& request) {
    tell([&] {
        services_->download(request.path);
        return Notice{};
    });
}

void RequestHandler::handle(const TakePicture& request) {
    answer(request.reply_to, [&] { return devices_->picture(*request.frame, request.size); });
}

void RequestHandler::handle(const SaveScreenshot& request) {
    tell([&] {
        std::string path;
        for (int number = 1; path.empty() || modification_time(path); ++number) {
            path = fmt::format("{}/lipout-{:03}.png", request.folder, number);
        }
        make_folder_for(path);
        write_file(path, encode_png(request.picture));
        services_->download(path);
        return Notice{"Saved " + path, false, true};
    });
}

}  // namespace lipout
