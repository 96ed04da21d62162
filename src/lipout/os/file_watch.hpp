#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace lipout {

/// Notices when files are saved again. It looks at their times, so it works on any file system and
/// when an editor replaces a file rather than writing into it.
class FileWatch {
public:
    explicit FileWatch(std::vector<std::string> files,
                       std::chrono::milliseconds interval = std::chrono::milliseconds{300});

    /// True once for each change, after the files have been still for an `interval`, so that a file
    /// is not read while it is half written. It may be asked as often as you like.
    [[nodiscard]] bool has_changed();

    [[nodiscard]] const std::vector<std::string>& files() const { return files_; }

private:
    using Times = std::vector<std::optional<std::filesystem::file_time_type>>;

    [[nodiscard]] Times look() const;

    std::vector<std::string> files_;
    std::chrono::milliseconds interval_;
    std::chrono::steady_clock::time_point last_look_ = std::chrono::steady_clock::now();
    Times reported_;
    Times seen_;
};

}  // namespace lipout
