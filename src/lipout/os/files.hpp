#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lipout {

inline constexpr std::size_t megabyte = std::size_t{1} << 20;

/// All the bytes of a file or a pipe. Throws `Error`, naming the file, if it is missing, is a
/// folder, cannot be read or holds more than `most_bytes`.
[[nodiscard]] std::string read_file(const std::filesystem::path& path, std::size_t most_bytes);

/// Replaces the file in one step, so that a failure (an `Error`) leaves the old one as it was.
/// The file and its folder are synced. A link is followed and permissions are kept. A device or
/// pipe, such as /dev/stdout, is written to directly; standard output may throw `OutputClosed`.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// From what a file holds, or none if it is missing, to what it shall hold, or none to leave it.
using FileChange = std::function<std::optional<std::string>(const std::optional<std::string>&)>;

/// Reads and then writes a file, while any other `change_file` in its folder waits, in this process
/// or another. Throws as `read_file`, `change` and `write_file` do.
void change_file(const std::filesystem::path& path, std::size_t most_bytes,
                 const FileChange& change);

/// Adds whole lines to a file, which begins with `header` if it is new, and syncs it. They start on
/// a line of their own, whatever was cut off before. It waits for `change_file`. Throws `Error`.
void append_lines(const std::filesystem::path& path, std::string_view header,
                  std::string_view lines);

/// Throws the `Error` that `write_file` would for a folder, or for a new file with no folder to
/// take it, so that no long work is done in vain.
void check_place_to_write(const std::filesystem::path& path);

/// Makes a folder and those above it, unless they exist. Throws `Error`.
void make_folders(const std::filesystem::path& folder);

struct FolderEntry {
    std::filesystem::path path;
    bool is_folder = false;
    std::uintmax_t bytes = 0;  ///< 0 for a folder.
};

/// Where a chain of symbolic links ends, which need not exist yet; any other path as it is.
[[nodiscard]] std::filesystem::path end_of_links(const std::filesystem::path& path);

/// From the root, with / between its names.
[[nodiscard]] std::string absolute_path(const std::filesystem::path& path);

/// What `list_folder` gives, in the system's order. On Windows "/" holds the drives.
[[nodiscard]] std::vector<FolderEntry> entries_of(const std::filesystem::path& folder);

/// Folders and then files, each by name whatever its case, without hidden ones. Throws `Error`.
[[nodiscard]] std::vector<FolderEntry> list_folder(const std::filesystem::path& folder);

/// The file called `name` (a relative path, with / or \) in `folder`. As on the systems where most
/// models are made, letter case matters only when it tells two files apart.
[[nodiscard]] std::optional<std::filesystem::path> find_file(const std::filesystem::path& folder,
                                                             std::string_view name);

/// None if there is no such file.
[[nodiscard]] std::optional<std::filesystem::file_time_type> modification_time(
    const std::filesystem::path& path);

/// The user's own; the working folder if `HOME` is not set.
[[nodiscard]] std::filesystem::path home_folder();

/// Where this system keeps its fonts for Chinese, Japanese and Korean. Any may be missing.
[[nodiscard]] std::vector<std::filesystem::path> east_asian_font_files();

// Where Lipout keeps its own files, by the XDG Base Directory rules. They may not exist yet.
// On Windows they lie in the folders of application data, unless an XDG variable is set.
[[nodiscard]] std::filesystem::path config_folder();  ///< ~/.config/lipout: settings
[[nodiscard]] std::filesystem::path data_folder();    ///< ~/.local/share/lipout: courses, rounds
[[nodiscard]] std::filesystem::path state_folder();   ///< ~/.local/state/lipout: logs, recovery
[[nodiscard]] std::filesystem::path cache_folder();   ///< ~/.cache/lipout: downloads

}  // namespace lipout
