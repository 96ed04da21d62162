#include <lipout/os/files.hpp>

#include <lipout/core/error.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/os/descriptor.hpp>
#include <lipout/text/strings.hpp>

#include <algorithm>

namespace lipout {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void refuse_size(std::string_view name, std::size_t most_bytes) {
    if (most_bytes < megabyte) {
        fail(name, "is larger than the limit of {} bytes", most_bytes);
    }
    fail(name, "is larger than the limit of {} MB", most_bytes / megabyte);
}

/// The entry of `folder` with this name, or else one that differs from it only in case.
std::optional<fs::path> entry_named(const fs::path& folder, const fs::path& name) {
    std::error_code error;
    if (fs::exists(folder / name, error)) {
        return folder / name;
    }
    for (fs::directory_iterator entry(folder.empty() ? "." : folder, error), end;
         !error && entry != end; entry.increment(error)) {
        if (equal_ignoring_case(entry->path().filename().string(), name.string())) {
            return folder / entry->path().filename();
        }
    }
    return std::nullopt;
}

}  // namespace

std::string read_file(const fs::path& path, std::size_t most_bytes) {
    const Descriptor file = open_to_read(path.string());
    const std::size_t known_size = size_of_file(file.number()).value_or(0);
    if (known_size > most_bytes) {
        refuse_size(path.string(), most_bytes);
    }
    // A pipe has no size and a file may grow, so only a read of nothing marks the end.
    constexpr std::size_t spare = 4096;
    std::string bytes(known_size + spare, '\0');
    std::size_t filled = 0;
    while (filled <= most_bytes) {
        if (filled == bytes.size()) {
            bytes.resize(filled + std::min(filled, most_bytes - filled + 1));
        }
        const std::size_t count =
            read_some(file.number(), std::span(bytes).subspan(filled), path.string());
        if (count == 0) {
            bytes.resize(filled);
            return bytes;
        }
        filled += count;
    }
    refuse_size(path.string(), most_bytes);
}

std::vector<FolderEntry> list_folder(const fs::path& folder) {
    std::vector<FolderEntry> entries = entries_of(folder);
    std::sort(entries.begin(), entries.end(), [](const FolderEntry& a, const FolderEntry& b) {
        if (a.is_folder != b.is_folder) {
            return a.is_folder;
        }
        const int order = lowercase(a.path.string()).compare(lowercase(b.path.string()));
        return order != 0 ? order < 0 : a.path < b.path;
    });
    return entries;
}

std::optional<fs::path> find_file(const fs::path& folder, std::string_view name) {
    // Where names are UTF-16, bytes that are not UTF-8 make no path.
    std::string relative = sizeof(fs::path::value_type) > 1 ? decode_text(name) : std::string(name);
    std::replace(relative.begin(), relative.end(), '\\', '/');
    std::optional<fs::path> found = folder;
    for (const fs::path& step : fs::path(relative)) {
        found = entry_named(*found, step);
        if (!found) {
            return std::nullopt;
        }
    }
    std::error_code error;
    return fs::is_regular_file(*found, error) ? found : std::nullopt;
}

std::optional<fs::file_time_type> modification_time(const fs::path& path) {
    std::error_code error;
    const fs::file_time_type time = fs::last_write_time(path, error);
    return error ? std::nullopt : std::optional(time);
}

}  // namespace lipout
