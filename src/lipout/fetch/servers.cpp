#include <lipout/fetch/servers.hpp>

#include <lipout/core/error.hpp>
#include <lipout/fetch/url.hpp>
#include <lipout/formats/text/encoding.hpp>

#include <algorithm>

namespace lipout {

Servers public_servers_or(std::string_view map, std::string_view tiles) {
    return {std::string(map.empty() ? public_map_server : map),
            std::string(tiles.empty() ? public_tile_server : tiles),
            std::string(tiles.empty() ? public_survey_server : "")};
}

bool is_map_server(std::string_view url) {
    const std::string host = host_of(url);
    return !host.empty() && host.find('{') == std::string::npos &&
           std::ranges::all_of(url, [](char each) { return each > ' ' && each <= '~'; });
}

bool is_tile_server(std::string_view url) {
    const auto has = [url](std::string_view mark) {
        return url.find(mark) != std::string_view::npos;
    };
    return is_map_server(url) && has("{z}") && has("{x}") && has("{y}");
}

void check_map_server(std::string_view url, std::string_view where) {
    if (!is_map_server(url)) {
        fail(where, "\"{}\" is no http or https address, such as {}", excerpt(url, 60),
             public_map_server);
    }
}

void check_tile_server(std::string_view url, std::string_view where) {
    if (!is_tile_server(url)) {
        fail(where, "\"{}\" is no http or https address with {{z}}, {{x}} and {{y}}, such as {}",
             excerpt(url, 60), public_tile_server);
    }
}

}  // namespace lipout
