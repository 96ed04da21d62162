#include <app/web/web_transport.hpp>

#include <app/web/curl_get.hpp>
#include <lipout/fetch/downloader.hpp>
#include <lipout/fetch/url.hpp>
#include <lipout/os/files.hpp>

#include <chrono>
#include <cmath>
#include <cstdint>
#include <system_error>
#include <thread>

namespace lipout {
namespace {

/// By the 64-bit FNV-1a hash, so that nothing of a URL, such as a key, is in a name on the disk.
std::string download_name(std::string_view url) {
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const char each : url) {
        hash = (hash ^ static_cast<unsigned char>(each)) * 0x100000001B3;
    }
    return fmt::format("{:016x}.reply", hash);
}

/// In seconds; infinite if there is no such file.
double age_of(const std::filesystem::path& file) {
    const auto time = modification_time(file);
    const auto now = std::filesystem::file_time_type::clock::now();
    return time ? std::chrono::duration<double>(now - *time).count() : HUGE_VAL;
}

void remove_old_downloads(const std::filesystem::path& folder) {
    for (const FolderEntry& entry : list_folder(folder)) {
        if (entry.path.extension() == ".reply" && age_of(entry.path) > 31.0 * seconds_a_day) {
            std::error_code already_gone;
            std::filesystem::remove(entry.path, already_gone);
        }
    }
}

}  // namespace

HttpResponse WebTransport::get(const HttpRequest& request, const TransferProgress& progress) {
    return web_plugin(host_of(request.url))
        .get(request, "Lipout/" LIPOUT_VERSION " (golf course importer)", progress);
}

void WebTransport::sleep(double seconds) {
    std::this_thread::sleep_for(std::chrono::duration<double>(seconds));
}

std::optional<std::string> WebTransport::cached(const std::string& url, double most_age) {
    const std::filesystem::path file = folder_ / download_name(url);
    if (is_fresh_ || age_of(file) > most_age) {
        return std::nullopt;
    }
    try {
        return read_file(file, 256 * megabyte);
    } catch (const Error&) {
        return std::nullopt;
    }
}

void WebTransport::store(const std::string& url, std::string_view body) {
    try {
        make_folders(folder_);
        if (!std::exchange(is_swept_, true)) {
            remove_old_downloads(folder_);
        }
        write_file(folder_ / download_name(url), body);
    } catch (const Error&) {
        // The server is then asked again next time.
    }
}

std::filesystem::path downloads_folder() {
    return cache_folder() / "downloads";
}

}  // namespace lipout
