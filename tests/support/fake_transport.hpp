#pragma once

#include <lipout/core/units.hpp>
#include <lipout/fetch/transport.hpp>
#include <lipout/formats/images/image.hpp>

#include <cmath>
#include <cstdio>
#include <deque>
#include <map>
#include <string>
#include <vector>

namespace lipout {

inline constexpr const char* fake_map_server = "http://map.test/api";
inline constexpr const char* fake_tile_server = "http://tiles.test/{z}/{x}/{y}";

/// Servers, a clock and a cache, all in memory. Any query for a map gets the whole of `map`.
class FakeTransport : public Transport {
public:
    HttpResponse get(const HttpRequest& request, const TransferProgress& progress) override {
        progress(0);
        asked.push_back(request.url);
        const bool is_for_map = request.url.find("data=") != std::string::npos;
        if (std::deque<HttpResponse>& first = is_for_map ? map_replies : height_replies;
            !first.empty()) {
            HttpResponse response = first.front();
            first.pop_front();
            return response;
        }
        return is_for_map ? HttpResponse{.body = map} : tile(request.url);
    }

    void sleep(double seconds) override { slept += seconds; }

    std::optional<std::string> cached(const std::string& url, double /*most_age*/) override {
        return cache.contains(url) ? std::optional(cache[url]) : std::nullopt;
    }

    void store(const std::string& url, std::string_view body) override { cache[url] = body; }

    std::string map;
    std::function<double(Vec2 place)> height = [](Vec2 /*place*/) { return 100.0; };
    std::function<bool(int zoom, int column)> has_tile = [](int, int) { return true; };
    std::function<std::string(const Image&)> encode = encode_png;
    int tile_pixels = 64;

    // These are given before any proper answer.
    std::deque<HttpResponse> map_replies;
    std::deque<HttpResponse> height_replies;

    std::vector<std::string> asked;
    std::map<std::string, std::string> cache;
    double slept = 0.0;

private:
    [[nodiscard]] HttpResponse tile(const std::string& url) const {
        int zoom = 0;
        int column = 0;
        int row = 0;
        // NOLINTNEXTLINE(bugprone-unchecked-string-to-number-conversion): they are small.
        if (std::sscanf(url.c_str(), "http://tiles.test/%d/%d/%d", &zoom, &column, &row) != 3 ||
            column < 0 || column >= 1 << zoom || !has_tile(zoom, column)) {
            return {.status = 404};
        }
        Image image(tile_pixels, tile_pixels);
        for (int y = 0; y < tile_pixels; ++y) {
            for (int x = 0; x < tile_pixels; ++x) {
                const Vec2 share =
                    (Vec2(column, row) + (Vec2(x, y) + 0.5) / static_cast<double>(tile_pixels)) /
                    std::exp2(zoom);
                const Vec2 place{360.0 * share.x - 180.0,
                                 std::atan(std::sinh(pi * (1.0 - 2.0 * share.y))) / unit::degree};
                image(x, y) = rgb(
                    static_cast<std::uint32_t>(std::lround(256.0 * (height(place) + 32'768.0))));
            }
        }
        return {.body = encode(image)};
    }
};

}  // namespace lipout
