#include <app/net/web_version.hpp>

#include <lipout/core/error.hpp>
#include <lipout/os/files.hpp>
#include <lipout/os/plugin.hpp>
#include <lipout/text/strings.hpp>

#include <fmt/core.h>

#include <array>
#include <utility>

namespace lipout {
namespace {

constexpr auto web_file_types = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{".css", "text/css"},
     {".gz", "application/gzip"},
     {".html", "text/html; charset=utf-8"},
     {".js", "text/javascript; charset=utf-8"},
     {".svg", "image/svg+xml"},
     {".txt", "text/plain; charset=utf-8"}});

}  // namespace

std::optional<WebVersion> WebVersion::find() {
    for (const char* place : {"web", "../share/lipout/web"}) {
        const std::filesystem::path folder = program_folder() / place;
        if (!modification_time(folder / "index.html")) {
            continue;
        }
        WebVersion found;
        for (const FolderEntry& entry : list_folder(folder)) {
            const std::string name = entry.path.filename().string();
            for (const auto& [extension, type] : web_file_types) {
                if (!entry.is_folder && has_extension(name, extension)) {
                    found.files_[name] = {entry.path, type};
                }
            }
        }
        return found;
    }
    return std::nullopt;
}

WebResponse WebVersion::page(const std::string& folder) {
    WebResponse page = file("index.html").value_or(WebResponse{.status = 404});
    constexpr std::string_view head = "<head>";
    if (const std::size_t at = page.body.find(head); at != std::string::npos) {
        page.body.insert(at + head.size(), fmt::format(R"(<base id="round" href="{}/">)", folder));
    }
    return page;
}

std::optional<WebResponse> WebVersion::file(const std::string& name) {
    const auto found = files_.find(name);
    if (found == files_.end()) {
        return std::nullopt;
    }
    File& file = found->second;
    if (!file.bytes) {
        file.bytes = read_file(file.path, 64 * megabyte);
    }
    return WebResponse{.type = file.type, .body = *file.bytes, .may_run_wasm = true};
}

}  // namespace lipout
