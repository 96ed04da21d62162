#pragma once

#include <lipout/fetch/transport.hpp>

#include <filesystem>
#include <utility>

namespace lipout {

/// The real network and clock, and a cache with a file for each URL in a `folder` of its own. Files
/// that are over a month old are removed from it.
class WebTransport : public Transport {
public:
    /// With `is_fresh`, nothing is taken from the cache.
    explicit WebTransport(std::filesystem::path folder, bool is_fresh = false)
        : folder_(std::move(folder)), is_fresh_(is_fresh) {}

    /// Throws `Error` if the plug-in cannot be loaded.
    [[nodiscard]] HttpResponse get(const HttpRequest& request,
                                   const TransferProgress& progress) override;
    void sleep(double seconds) override;
    [[nodiscard]] std::optional<std::string> cached(const std::string& url,
                                                    double most_age) override;
    void store(const std::string& url, std::string_view body) override;

private:
    std::filesystem::path folder_;
    bool is_fresh_;
    bool is_swept_ = false;
};

/// Where the downloads of the command line and the game are kept.
[[nodiscard]] std::filesystem::path downloads_folder();

}  // namespace lipout
