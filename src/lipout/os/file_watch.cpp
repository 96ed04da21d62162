#include <lipout/os/file_watch.hpp>

#include <lipout/os/files.hpp>

#include <utility>

namespace lipout {

FileWatch::FileWatch(std::vector<std::string> files, std::chrono::milliseconds interval)
    : files_(std::move(files)), interval_(interval), reported_(look()), seen_(reported_) {}

FileWatch::Times FileWatch::look() const {
    Times times;
    times.reserve(files_.size());
    for (const std::string& file : files_) {
        times.push_back(modification_time(file));
    }
    return times;
}

bool FileWatch::has_changed() {
    const auto now = std::chrono::steady_clock::now();
    if (now - last_look_ < interval_) {
        return false;
    }
    last_look_ = now;
    const Times before = std::exchange(seen_, look());
    if (seen_ != before || seen_ == reported_) {
        return false;
    }
    reported_ = seen_;
    return true;
}

}  // namespace lipout
